// Trial marks, and Check.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dayPuzzle } from '../support/games.js';
import { engine, openTab, site, tabWith } from '../support/site.js';
import { sample } from '../support/stored.js';

const { slotOf } = await site('puzzle/puzzles.js');
const { Solving } = await site('puzzle/solving.js');
const { cellName, moveLine, trialTitle } = await site('puzzle/sentences.js');
const { makeBackup } = await site('storage/backup.js');
const { openBackup } = await site('storage/backup-reader.js');
const { mergeIn } = await site('storage/merge.js');
const { runAtOnce } = await site('storage/migration.js');

const monday = '2026-12-28';
const { signal } = new AbortController();
const puzzle = await engine.dailyPuzzle(monday, signal);
const { ships, water } = dayPuzzle(monday);

const open = (tab = tabWith({})) => new Solving(tab, puzzle, () => {}, signal);
const position = ({ marks, trial }) => ({ marks: Object.fromEntries(marks), trial });

/** One firm mark, and a wrong trial mark. */
function supposing(tab) {
  const solving = open(tab);
  solving.mark('water', [water[0]]);
  solving.suppose();
  solving.mark('ship', [water[1]]);
  return solving;
}

test('Take back restores the marks at Suppose, even those that were changed on trial', () => {
  const solving = supposing();
  solving.mark('erase', [water[0]]);
  assert.deepEqual(solving.trial, [water[0], water[1]]);
  solving.endTrial('take-back');
  assert.deepEqual(position(solving), { marks: { [water[0]]: 'water' }, trial: null });
});

test('Keep makes trial marks firm, and a second Suppose or Keep does nothing', () => {
  const solving = supposing();
  solving.suppose();
  assert.deepEqual(solving.trial, [water[1]]);
  for (const end of ['keep', 'keep', 'take-back']) solving.endTrial(end);
  assert.deepEqual(position(solving), { marks: { [water[0]]: 'water', [water[1]]: 'ship' }, trial: null });
  assert.equal(solving.stored.done, 4);
});

test('Undo, Redo and a reload meet every position again, whichever tab made the move', () => {
  const tab = tabWith({});
  const tabs = [open(tab), open(openTab(tab.storage))];
  const moves = [
    (solving) => solving.mark('water', [water[0]]),
    (solving) => solving.suppose(),
    (solving) => solving.mark('ship', [water[1]]),
    (solving) => solving.endTrial('take-back'),
    (solving) => solving.suppose(),
    (solving) => solving.mark('water', [ships[0]]),
    (solving) => solving.endTrial('keep'),
    (solving) => (solving.pressCheck(), solving.goBack()),
    (solving) => solving.suppose(),
    (solving) => solving.startOver(),
  ];
  const seen = [position(tabs[0]), ...moves.map((move, n) => (move(tabs[n % 2]), position(tabs[n % 2])))];
  assert.deepEqual(seen.at(-1), seen[0]);
  for (const expected of seen.toReversed().slice(1)) {
    tabs[0].undo();
    assert.deepEqual(position(tabs[0]), expected);
  }
  for (const expected of seen.slice(1)) {
    tabs[1].redo();
    assert.deepEqual(position(open(openTab(tab.storage))), expected);
  }
});

test('a backup carries trial marks, which do not outweigh firm ones', () => {
  const [here, empty, further] = [tabWith({}), tabWith({}), tabWith({})];
  const solving = supposing(here);
  solving.fill('water', water);
  open(further).mark('water', water.slice(0, 2));
  const { slots } = runAtOnce(openBackup(tabWith({}), makeBackup(here.store).text));
  for (const tab of [empty, further]) mergeIn(tab, slots);
  assert.deepEqual(position(open(empty)), position(solving));
  assert.equal(open(further).trial, null);
});

test('there is no hint while supposing, not even one that was on its way', async () => {
  const solving = open();
  const asked = solving.pressHint();
  solving.suppose();
  await Promise.race([asked, solving.pressHint()]);
  await new Promise((resolve) => setImmediate(resolve));
  assert.deepEqual([solving.hint, solving.stored.hints], [null, 0]);
});

test('trial marks that solve the puzzle are kept, and are no hint', () => {
  const solving = open();
  solving.suppose();
  solving.mark('ship', ships);
  assert.deepEqual([solving.check.solved, solving.trial, solving.stored.hints], [true, null, 0]);
});

test('Check counts once for the same marks, and not at all for none', () => {
  const tab = tabWith({});
  const solving = open(tab);
  solving.pressCheck();
  assert.deepEqual([solving.verdict, solving.stored.hints], ['right', 0]);
  solving.mark('ship', [ships[0]]);
  assert.equal(solving.verdict, null);
  for (const each of [solving, solving, open(tab)]) each.pressCheck();
  assert.deepEqual([solving.verdict, open(tab).stored.hints], ['right', 1]);
});

test('Go back waits for Check, passes over a slip that was mended, and can be undone', () => {
  const solving = open();
  for (let taps = 0; taps < 2; taps++) solving.cycle(ships[0]);
  const right = position(solving);
  solving.mark('water', [ships[1]]);
  solving.mark('water', [water[0]]);
  const wrong = position(solving);
  solving.goBack();
  assert.deepEqual(position(solving), wrong);
  solving.pressCheck();
  assert.equal(solving.verdict, 'wrong');
  solving.goBack();
  assert.deepEqual([position(solving), solving.verdict], [right, null]);
  solving.undo();
  assert.deepEqual(position(solving), wrong);
});

test('Go back stays within a supposition, and does not reopen one that was kept', () => {
  const [within, kept] = [supposing(), supposing()];
  kept.endTrial('keep');
  for (const solving of [within, kept]) {
    solving.pressCheck();
    solving.goBack();
  }
  assert.deepEqual([within.trial, kept.trial], [[], null]);
});

test('a stored sample of version 4 opens in the middle of its supposition', () => {
  const solving = open(tabWith(sample('storage-v4-pencil')));
  assert.deepEqual(position(solving), { marks: { [water[0]]: 'water', [ships[0]]: 'ship' }, trial: [ships[0]] });
});

test('a stored move that goes back to a later position is set aside', () => {
  const first = tabWith({});
  open(first).cycle(water[0]);
  const moves = [{ mark: 'go-back', cells: [], to: 1 }];
  const tab = tabWith({ [slotOf(puzzle)]: { ...first.storage.slot(slotOf(puzzle)), moves } });
  assert.equal(open(tab).stored.done, 0);
});

test('the title, a cell’s name and an undone move tell of trial marks', () => {
  assert.equal(trialTitle([], new Map()), 'Supposing');
  assert.equal(trialTitle(['A1', 'B4'], new Map([['B4', 'ship']])), 'Supposing a ship on B4');
  assert.equal(cellName('B4', { piece: 'water', trial: true }), 'B4, water, trial mark');
  assert.equal(moveLine({ mark: 'undone', cells: [] }, { trial: ['B4'] }), 'Undone. You are supposing.');
});
