import assert from 'node:assert/strict';
import { test } from 'node:test';
import { beforeALoss } from '../support/games.js';
import { MemoryStorage, openTab, setDate, settle, site, tabWith } from '../support/site.js';
import { battle, classic, fleet, mini, open as openKind } from '../support/stored.js';

const { scoresOf } = await site('storage/record.js');
const { createSlowCall } = await site('engine/worker-client.js');

const open = (tab, slot) => openKind(tab, { slot, counts: { mode: slot } });

async function wait(t, milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += 100) {
    t.mock.timers.tick(100);
    await settle();
  }
}

const shooters = ({ state }) => state.log.map(({ by }) => by);

test('a shot is stored, then reported', () => {
  const tab = tabWith({ mini: mini() });
  const { match, events } = open(tab, 'mini');
  assert.equal(match.choose(' c1.'), undefined);
  assert.equal(tab.storage.slot('mini').save, mini(['C1']).save);
  assert.deepEqual(events, ['shot']);
});

test('a declined shot changes nothing, and says why', (t) => {
  setDate(t, '2027-01-05');
  const tab = tabWith({ battle: battle(['C10', 'B7']) });
  const turn = open(tab, 'battle');
  assert.equal(turn.match.choose('e5').code, 'not-your-turn');

  const { match, events } = open(tabWith({ battle: battle(['C10']) }), 'battle');
  const codes = ['k1', 'c10', 'b9'].map((cell) => match.choose(cell).code);
  assert.deepEqual(codes, ['invalid-cell', 'already-shot', 'ruled-out']);
  assert.deepEqual([...events, ...turn.events], []);
});

test('the computer fires after a pause, until it misses', async (t) => {
  setDate(t, '2027-01-05');
  const { match } = open(tabWith({ battle: battle() }), 'battle');
  match.choose('B7');
  await wait(t, 200);
  assert.deepEqual(shooters(match), ['player']);
  await wait(t, 100);
  assert.deepEqual(shooters(match), ['player', 'computer']);
  await wait(t, 20_000);
  assert.equal(match.state.turn, 'player');
  assert.equal(match.state.log.at(-1).result, 'miss');
});

test('a closed match leaves no timer and takes no answer', async (t) => {
  setDate(t, '2027-01-05');
  const tab = tabWith({ battle: { ...battle(['B7']), odds: true } });
  const { events, close } = open(tab, 'battle');
  close();
  await wait(t, 5000);
  assert.deepEqual(events, []);
  assert.equal(tab.engine.state(tab.storage.slot('battle').save).log.length, 1);
});

test('of two tabs on the computer’s turn, one fires and the other follows', async (t) => {
  setDate(t, '2027-01-05');
  const storage = new MemoryStorage().fill({ battle: battle(['B7']) });
  const [first, second] = [open(openTab(storage), 'battle'), open(openTab(storage), 'battle')];
  await wait(t, 300);
  assert.deepEqual([first.events, second.events], [['shot'], ['elsewhere']]);
  assert.deepEqual(second.match.state, first.match.state);
});

test('two tabs that cannot yet see each other’s writes write the same', async (t) => {
  setDate(t, '2027-01-05');
  const score = { mode: 'mini', rules: 'mini', level: 'solo', tallies: { one: [1, 0] }, best: 3 };
  const record = { version: 4, scores: [score], days: [], puzzleDays: [], counted: [] };
  for (const game of [battle(['B7']), battle(['J1']), battle(['E5']), beforeALoss()]) {
    const tabs = [1, 2].map(() => tabWith({ battle: game, record, 'local/browser': { version: 3, id: 'one' } }));
    tabs.forEach((tab) => open(tab, 'battle'));
    await wait(t, 10_000);
    assert.notEqual(tabs[0].storage.slot('battle').save, game.save);
    assert.deepEqual(tabs[0].storage.texts, tabs[1].storage.texts);
  }
});

test('a tab takes over a turn that another has left', async (t) => {
  setDate(t, '2027-01-05');
  const storage = new MemoryStorage().fill({ battle: battle() });
  const idleTab = openTab(storage);
  const [playing, idle] = [open(openTab(storage), 'battle'), open(idleTab, 'battle')];
  playing.match.choose('B7');
  playing.close();
  idleTab.store.changedElsewhere(null);
  await wait(t, 1900);
  assert.deepEqual(shooters(idle.match), ['player']);
  await wait(t, 100);
  assert.deepEqual(shooters(idle.match), ['player', 'computer']);
});

test('a game that another tab has replaced is neither played nor replaced again', () => {
  const tab = tabWith({ mini: mini() });
  const { match, events } = open(tab, 'mini');
  const other = mini(['B2']);
  tab.storage.fill({ mini: other });
  match.choose('A1');
  match.replace(null);
  assert.deepEqual(tab.storage.slot('mini'), other);
  assert.deepEqual(events, ['gone', 'gone']);
});

test('a move builds on storage even if the tab was never told of a change', () => {
  const before = mini();
  const tab = tabWith({ mini: before });
  const { match } = open(tab, 'mini');
  tab.storage.fill({ mini: { ...mini(['B2']), id: before.id } });
  match.choose('C1');
  assert.equal(tab.storage.slot('mini').save, mini(['B2', 'C1']).save);
});

test('odds and a hint for a board that has changed are dropped', async () => {
  const { match, events } = open(tabWith({ mini: mini() }), 'mini');
  match.toggleOdds();
  match.askHint();
  match.choose('C1');
  assert.equal(match.counted, false);
  await settle();
  assert.deepEqual(events, ['odds', 'other', 'shot', 'counted']);
  assert.deepEqual([match.counted, match.hint, match.odds.cells[0][1]], [true, null, 0]);
});

test('odds are counted again for another board with as many shots', async () => {
  const game = { ...mini(['B2']), odds: true };
  const tab = tabWith({ mini: game });
  const { match } = open(tab, 'mini');
  await settle();
  tab.storage.fill({ mini: { ...mini(['A1']), id: game.id, odds: true } });
  tab.store.changedElsewhere(null);
  await settle();
  assert.equal(match.odds.cells[0][0], 0);
});

test('the last shot counts the game once, and opening it counts nothing', (t) => {
  setDate(t, '2027-01-05');
  const nearlyWon = battle(fleet.flat().slice(1));
  const tab = tabWith({ battle: nearlyWon });
  open(tab, 'battle').match.choose('A1');
  assert.equal(tab.storage.slot('battle').ended, '2027-01-05');
  open(tab, 'battle');
  tab.storage.fill({ battle: nearlyWon });
  open(tab, 'battle').match.choose('A1');
  assert.deepEqual(scoresOf(tab.storage.slot('record')), [
    { mode: 'battle', rules: classic, level: 'normal', wins: 1, losses: 0, best: 20 },
  ]);
});

test('slow calls run in the page until a late worker has started', async (t) => {
  setDate(t, '2027-01-05');
  const { signal } = new AbortController();
  let start;
  const count = createSlowCall(() => 'page', new Promise((resolve) => (start = resolve)));
  const early = count(['odds'], signal);
  await wait(t, 3200);
  assert.equal(await early, 'page');
  start(() => 'worker');
  await settle();
  assert.equal(await count(['odds'], signal), 'worker');
});
