// What is kept of a fleet while it is being arranged.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine, openTab, settle, site, tabWith } from '../support/site.js';

const { Arrangement } = await site('arrange/arrangement.js');

const [classic, fiveShips] = ['classic', 'five-ships'].map((name) => engine.rules(name).spelling);
const fleet = engine.readFleet(classic, 'A1-A2-A3-A4 C1-C2-C3 E1-E2-E3 G1-G2 I1-I2 A9-A10 C10 E10 G10 J10');
const five = 'a1-a2-a3-a4-a5 b1-b2-b3-b4 c1-c2-c3 d1-d2-d3 e1-e2';

const open = (tab) => new Arrangement(tab, 'setup', () => {}, new AbortController().signal);

function arranging(rules = classic, fleets = { [classic]: [fleet] }) {
  const tab = tabWith({ setup: { version: 3, rules, level: 'normal', fleets } });
  return { arrangement: open(tab), reload: () => open(openTab(tab.storage)) };
}

test('an arrangement outlasts other rules, a reload and shuffles', async () => {
  const { arrangement, reload } = arranging();
  await arrangement.choose({ rules: fiveShips });
  assert.equal(arrangement.fleet.length, 5);

  const reloaded = reload();
  await reloaded.choose({ rules: classic });
  assert.deepEqual(reloaded.fleet, fleet);
  await Promise.all([reloaded.shuffle(), reloaded.shuffle()]);
  assert.equal(reloaded.fleets.length, 3);
  for (let step = 0; step < 3; step++) reloaded.undo();
  assert.deepEqual(reloaded.fleets, [fleet]);
});

test('typed text stays through a turned ship, and a reload, and is placed under rules that allow it', async () => {
  const { arrangement, reload } = arranging();
  arrangement.type(five);
  arrangement.turn('I1');
  const reloaded = reload();
  assert.equal(reloaded.setup.draft, five);
  await reloaded.choose({ rules: fiveShips });
  assert.deepEqual(reloaded.fleet, engine.readFleet(fiveShips, five));
});

test('text that is not on the board holds up the start, until the box is emptied', async () => {
  const { arrangement } = arranging();
  arrangement.type('nonsense');
  arrangement.turn('I1');
  await arrangement.shuffle();
  assert.ok(arrangement.hasUnplacedDraft);
  assert.match(arrangement.placeDraft().english, /“nonsense” is not a ship/);
  arrangement.type(' ');
  assert.ok(!arrangement.hasUnplacedDraft);
});

test('a whole fleet is placed as it is typed, and the box then follows the board', () => {
  const { arrangement } = arranging();
  const typed = 'a1-a4 c1-c3 e1-e3 g1-g2 i1-i2 a9-a10 c10 e10 g10 j5';
  arrangement.type(typed);
  assert.equal(arrangement.setup.draft, typed);
  arrangement.turn('C10');
  assert.deepEqual(arrangement.fleet, fleet.with(9, ['J5']));
  assert.equal(arrangement.setup.draft, undefined);
});

test('a fleet that the typing only passes through leaves no trace', () => {
  const { arrangement } = arranging();
  const typeKeys = (text) => [...text].forEach((_, n) => arrangement.type(text.slice(0, n + 1)));
  typeKeys('a1-a4 c1-c3 e1-e3 g1-g2 i9-i10 a6-a7 c5 e5 g5 j10');
  assert.deepEqual(arrangement.fleets, [fleet]);
  typeKeys('a1-a4 c1-c3 e1-e3 g1-g2 i1-i2 a9-a10 c10 e10 g10 j10 ');
  arrangement.type('');
  assert.deepEqual(arrangement.fleets, [fleet]);

  const legal = 'a1-a4 c1-c3 e1-e3 g1-g2 i5-i6 a6-a7 c5 e5 g5 j10';
  typeKeys(legal);
  assert.deepEqual(arrangement.fleets, [fleet, engine.readFleet(classic, legal)]);
});

test('a start that waits for a fleet gets one under the rules chosen meanwhile', async () => {
  const { arrangement } = arranging();
  arrangement.choose({ rules: engine.rules('9x9').spelling });
  const drawn = arrangement.drawn();
  arrangement.choose({ rules: fiveShips });
  await drawn;
  assert.equal(arrangement.fleet.length, 5);
});

test('a ship that has no room to turn on the spot turns into a near place', () => {
  const { arrangement } = arranging();
  arrangement.turn('C3');
  assert.deepEqual(arrangement.fleet, fleet.with(1, ['C5', 'D5', 'E5']));
});

test('a pasted picture places the fleet, and text that cannot be read leaves it alone', async () => {
  const { arrangement } = arranging('5x4/3-1/apart/again', {});
  await settle();
  arrangement.type('X X X . .\n. . . . .\n. . . . .\n. . . . X');
  arrangement.placeDraft();
  arrangement.type('C3 vertical');
  assert.match(arrangement.placeDraft().english, /“vertical” is not a ship.*such as A1-A2-A3/);
  assert.deepEqual(arrangement.fleet, [['A1', 'A2', 'A3'], ['D5']]);
});
