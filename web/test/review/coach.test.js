// What the coach keeps of a finished game, and what it compares it with.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine, site, tabWith } from '../support/site.js';

const { aimsUnder, workOutAims } = await site('review/aims.js');
const { storedGame } = await site('storage/games.js');
const { Match } = await site('play/match.js');
const { hardScore } = await site('review/verdicts.js');

const rules = engine.rules('8x8').spelling;
const fleet = engine.readFleet(rules, 'A1-A2-A3-A4 C1-C2-C3 E1-E2-E3 G1-G2-G3 A7-A8 C7-C8 E7-E8');
const played = (cells) => cells.reduce(engine.shoot, engine.newGame({ rules, opponent: 'easy', enemyFleet: fleet }));

test('the hard computer’s score for a fleet is always the same', async () => {
  const { signal } = new AbortController();
  const score = (cells) => hardScore(engine, played(cells), signal);
  assert.equal(await score(fleet.flat()), await score(fleet.flat().reverse()));
});

test('the record keeps the aim of unaided games only', async () => {
  const tab = tabWith({});
  const [last, ...others] = fleet.flat();
  for (const help of [[], ['hints'], ['odds']]) {
    tab.store.write('battle', { ...storedGame(engine, played(others)), help });
    const match = new Match(tab, { slot: 'battle' }, { onChange() {}, onGone() {} }, new AbortController().signal);
    match.choose(last);
    assert.equal(match.state.winner, 'player');
  }
  assert.deepEqual(aimsUnder(tab.store, rules), [undefined]);
  await workOutAims(tab);
  assert.deepEqual(
    aimsUnder(tab.store, rules).map((aim) => typeof aim),
    ['number'],
  );
});

test('a good try has a reason that names its own cell', async () => {
  const { signal } = new AbortController();
  const rules = engine.rules('five-ships').spelling;
  const enemyFleet = engine.readFleet(rules, 'D5-H5 A1-A4 B1-B3 C1-C3 J1-J2');
  const shots = ['E4', 'E7', 'E5', 'E6', ...enemyFleet.flat().filter((cell) => cell !== 'E5')];
  const save = shots.reduce(engine.shoot, engine.newGame({ rules, enemyFleet }));
  for (const cell of ['D5', 'F5']) {
    const { good, reason } = await engine.retry(save, 3, cell, signal);
    assert.deepEqual([good, reason.values.better, reason.values.cell], [true, cell, 'E6']);
  }
});
