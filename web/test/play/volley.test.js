import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellsOf, fiveShips, salvo } from '../support/games.js';
import { engine, openTab, setDate, settle, site, tabWith } from '../support/site.js';
import { open } from '../support/stored.js';

const { Arrangement } = await site('arrange/arrangement.js');
const { chooseRules } = await site('arrange/setup.js');
const { readRecord, scoresOf } = await site('storage/record.js');
const { announcement, headline } = await site('play/salvo.sentences.js');
const { declinedLines } = await site('play/one-player.sentences.js');

const kind = { slot: 'battle', counts: { mode: 'battle' } };
const play = (tab) => open(tab, kind).match;

test('a cell is aimed at and taken back, in any tab, and only a full volley is fired', (t) => {
  setDate(t, '2026-12-29');
  const tab = tabWith({ battle: salvo('hard') });
  const [one, two] = [play(tab), play(openTab(tab.storage))];
  one.choose('j 10, b2 and c 3');
  two.choose('B2');
  assert.deepEqual([one.fireVolley().code, one.chosen], ['volley-short', ['J10', 'C3']]);
  assert.deepEqual([one.choose('a1 k4').code, one.choose('a1 a2 a3 a4').code], ['invalid-cell', 'volley-over']);
  one.choose('a1 a2 a3');
  assert.deepEqual([one.fireVolley(), two.fireVolley().code], [undefined, 'volley-short']);
  assert.deepEqual(
    two.state.log.map(({ cell }) => cell),
    ['A1', 'A2', 'A3', 'C3', 'J10'],
  );
  assert.deepEqual([two.chosen, two.choose('J10').code], [[], 'fired-at']);
});

test('aims made while the computer fires stay, and a hint then aims a whole volley', async (t) => {
  setDate(t, '2026-12-29');
  const match = play(tabWith({ battle: salvo('hard', ['J1 J2 J3 J4 J5']) }));
  match.choose('B1 B2');
  match.askHint();
  await settle();
  assert.deepEqual([match.state.turn, match.chosen], ['computer', ['B1', 'B2']]);
  t.mock.timers.tick(1000);
  await settle();
  assert.deepEqual([match.state.turn, match.chosen.length, match.game.help], ['player', match.state.volley, ['hints']]);
});

test('a won Salvo battle counts in the record, and gives no aim', async (t) => {
  setDate(t, '2026-12-29');
  const tab = tabWith({ battle: salvo('easy') });
  const match = play(tab);
  const cells = cellsOf(`${fiveShips} J1 J2 J3 J4`);
  while (!match.state.winner) {
    match.choose(cells.splice(0, match.state.volley).join(' '));
    match.fireVolley();
    t.mock.timers.tick(1000);
    await settle();
  }
  assert.deepEqual([scoresOf(readRecord(tab.store))[0].wins, tab.store.read('aims')], [1, null]);
});

test('one sentence sums up a volley, and the next has a shot fewer for each ship lost', () => {
  const { save } = salvo('friend', ['I1 I2 G1 G2 G3']);
  const state = engine.state(save);
  const view = { rules: engine.rules(state.rules), state, names: ['Ana', 'Leo'] };
  const line = 'Ana hit 5 of 5, sinking a cruiser and a destroyer.';
  assert.deepEqual(headline(view, { isPassing: false }), { title: 'Leo aims 3 shots', line });
  assert.equal(announcement(view, 'shot'), `${line} Hit: G1, G2, G3, I1 and I2. Leo aims 3 shots.`);
});

test('ships of one kind are counted', () => {
  const state = engine.state(salvo('friend', ['E1 E2 G1 G2 J1', 'J1 J2 J3 J4 J5', 'E3 G3 J2 J3 J4']).save);
  const view = { rules: engine.rules(state.rules), state, names: ['Ana', 'Leo'] };
  assert.equal(headline(view, { isPassing: false }).line, 'Ana hit 2 of 5, sinking two cruisers.');
});

test('an invitation does not take Salvo from the Battle tab', () => {
  const tab = tabWith({});
  chooseRules(tab, 'setup', '6x6/3-2/apart/salvo');
  const setupOf = (slot) => new Arrangement(tab, slot, () => {}, AbortSignal.abort()).setup;
  assert.deepEqual(
    ['hiding/first', 'hiding/invitation'].map(setupOf).map(({ rules, house }) => [engine.rules(rules).turn, house]),
    [
      ['salvo', '6x6/3-2/apart/salvo'],
      ['again', undefined],
    ],
  );
});

test('too many typed cells are counted, and none is aimed at', () => {
  const { match } = open(tabWith({ battle: salvo('hard') }), kind);
  const causeOf = (text) => declinedLines(match.choose(text)).cause;
  assert.equal(causeOf('a1 a2 a3 a4 a5 a6'), 'This volley takes 5 shots, and you typed 6.');
  match.choose('a1 a2');
  assert.equal(causeOf('a2 a3 a4 a5 a6'), 'This volley takes 5 shots. You have aimed 2, and typed 4 more.');
  match.choose('a3 a4 a5');
  assert.match(causeOf('a6'), /Tap an aim to take it back/);
});
