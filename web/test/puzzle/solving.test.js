import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dayPuzzle } from '../support/games.js';
import { engine, openTab, setDate, site, tabWith } from '../support/site.js';

const { currentPuzzleDay, slotOf, unfinishedPuzzles } = await site('puzzle/puzzles.js');
const { addRecord, readRecord, scoresOf, streak } = await site('storage/record.js');
const { Solving } = await site('puzzle/solving.js');
const { makeBackup } = await site('storage/backup.js');
const { openBackup } = await site('storage/backup-reader.js');
const { mergeIn } = await site('storage/merge.js');
const { runAtOnce } = await site('storage/migration.js');
const { puzzleTitle } = await site('puzzle/cards.js');
const { puzzleResult } = await site('puzzle/sentences.js');
const { frontCards } = await site('play/cards.js');

const monday = '2026-12-28';
const { signal } = new AbortController();
const puzzle = await engine.dailyPuzzle(monday, signal);
const { ships, water } = dayPuzzle(monday);

const open = (tab = tabWith({})) => new Solving(tab, puzzle, () => {}, signal);
const marks = (solving) => Object.fromEntries(solving.marks);

test('a tap steps a cell through water, ship and empty, and leaves a given one', () => {
  const solving = open();
  const seen = [1, 2, 3].map(() => (solving.cycle(water[0]), solving.marks.get(water[0])));
  assert.deepEqual(seen, ['water', 'ship', undefined]);
  for (const cell of Object.keys(puzzle.given)) solving.cycle(cell);
  assert.equal(solving.stored.done, 3);
});

test('Undo and Redo take a whole gesture, and Start over can be undone', () => {
  const solving = open();
  solving.toggle('ship', water[1]);
  solving.fill('water', water.slice(0, 2));
  solving.fill('water', water.slice(2, 4), { continues: true });
  const painted = { [water[0]]: 'water', [water[1]]: 'ship', [water[2]]: 'water', [water[3]]: 'water' };
  assert.deepEqual(marks(solving), painted);
  solving.undo();
  assert.deepEqual(marks(solving), { [water[1]]: 'ship' });
  solving.redo();
  solving.startOver();
  solving.startOver();
  assert.deepEqual(marks(solving), {});
  solving.undo();
  assert.deepEqual(marks(solving), painted);
});

test('two tabs share the marks, and count a solved puzzle once', (t) => {
  setDate(t, monday);
  const tab = tabWith({});
  const [one, two] = [open(tab), open(openTab(tab.storage))];
  ships.forEach((cell, n) => (n % 2 ? one : two).toggle('ship', cell));
  for (const solving of [one, two]) solving.undo();
  assert.deepEqual([one.check.solved, two.check.solved], [true, true]);
  const record = readRecord(tab.store);
  assert.deepEqual(scoresOf(record), [
    { mode: 'puzzle', rules: puzzle.rules.spelling, level: 'easy', wins: 1, losses: 0, best: 1 },
  ]);
  assert.equal(streak(record), 1);
});

test('an expert puzzle is solved a step at a time, and stored above version 3, which has no such grade', async () => {
  const expert = await engine.newPuzzle('6x6/3-2-2-1-1-1/apart/again', 'expert', signal);
  const tab = tabWith({});
  const solving = new Solving(tab, expert, () => {}, signal);
  let furthest = 0;
  for (let presses = 0; presses < 500 && !solving.stored.ended; presses++) {
    await solving.pressHint();
    furthest = Math.max(furthest, solving.chainStep);
  }
  assert.ok(furthest >= 5, 'four deductions and a fault');
  const { store } = openTab(tab.storage);
  assert.deepEqual([store.read(slotOf(expert)).grade, readRecord(store).scores[0].level], ['expert', 'expert']);
  for (const slot of [slotOf(expert), 'record']) assert.ok(store.schema.versionOf(slot) > 3);
});

test('hints alone solve it, which keeps the streak and sets no best', async (t) => {
  setDate(t, monday);
  const tab = tabWith({});
  const solving = open(tab);
  solving.toggle('ship', water[0]);
  solving.pressHint(); // A second press before the answer asks again, and counts once.
  await solving.pressHint();
  assert.deepEqual([solving.hint.mark, solving.hint.cells, solving.stored.hints], ['erase', [water[0]], 1]);
  await open(tab).pressHint();
  assert.equal(open(tab).stored.hints, 1, 'the same hint after a reload');
  for (let presses = 0; presses < 100; presses++) await solving.pressHint();
  assert.equal(solving.stored.ended, monday);
  assert.deepEqual([readRecord(tab.store).scores[0].best, streak(readRecord(tab.store))], [null, 1]);
});

test('a hint stays while its cells are marked by hand, and goes at any other move', async () => {
  const solving = open();
  await solving.pressHint();
  const { hint } = solving;
  assert.ok(hint.cells.length > 1);
  solving.mark(hint.mark, hint.cells.slice(0, 1));
  assert.equal(solving.hint, hint);
  solving.cycle([...ships, ...water].find((cell) => !hint.cells.includes(cell)));
  assert.equal(solving.hint, null);
});

test('time out of sight does not count, nor twice in two tabs', (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const tab = tabWith({});
  const [one, two] = [open(tab), open(openTab(tab.storage))];
  one.setInSight(true);
  now += 10_000;
  one.setInSight(false);
  now += 600_000;
  for (const solving of [one, two]) solving.setInSight(true);
  now += 5000;
  one.cycle(water[0]);
  two.cycle(water[1]);
  assert.equal(tab.store.read(slotOf(puzzle)).milliseconds, 15_000);
});

test('a puzzle begun before midnight stays and keeps the streak, and one begun late does not', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: new Date(`${monday}T23:50`) });
  const [early, late] = [tabWith({}), tabWith({})];
  open(early).cycle(water[0]);
  t.mock.timers.tick(20 * 60_000);
  assert.deepEqual(
    [early, late].map(({ store }) => currentPuzzleDay(store)),
    [monday, '2026-12-29'],
  );
  t.mock.timers.tick(8 * 60 * 60_000);
  assert.deepEqual([currentPuzzleDay(early.store), frontCards(early)[0].place], ['2026-12-29', `puzzle/${monday}`]);
  for (const tab of [early, late]) open(tab).mark('ship', ships);
  assert.deepEqual(
    [early, late].map(({ store }) => streak(readRecord(store))),
    [1, 0],
  );
});

test('yesterday’s puzzle leads the front page for as long as the streak hangs on it', (t) => {
  setDate(t, monday);
  const [begun, solved, keptByFleet, late] = [tabWith({}), tabWith({}), tabWith({}), tabWith({})];
  for (const tab of [begun, keptByFleet]) open(tab).cycle(water[0]);
  open(solved).mark('ship', ships);
  addRecord(keptByFleet.store, { scores: [], days: [[monday, monday]], counted: [] });
  const isOffered = (tab) => frontCards(tab)[0].place === `puzzle/${monday}`;
  setDate(t, '2026-12-29');
  open(late).cycle(water[0]);
  assert.deepEqual([begun, solved, keptByFleet, late].map(isOffered), [true, false, false, false]);
  setDate(t, '2026-12-30');
  assert.equal(isOffered(begun), false);
});

test('every puzzle that is begun and not solved is listed, the latest first', async (t) => {
  setDate(t, monday);
  const tab = tabWith({});
  const others = await Promise.all(['07', '14', '21'].map((day) => engine.dailyPuzzle(`2026-12-${day}`, signal)));
  const [first, second] = others.map((each) => new Solving(tab, each, () => {}, signal));
  first.fill('water', puzzle.rules.cells[0]);
  t.mock.timers.tick(1000);
  await second.pressHint();
  open(tab).mark('ship', ships);
  assert.deepEqual(
    unfinishedPuzzles(tab.store).map(({ slot }) => slot),
    [second.puzzle, first.puzzle].map(slotOf),
  );
});

test('a date of another year has its year', (t) => {
  setDate(t, '2027-01-02');
  assert.deepEqual(
    ['2027-01-01', '2026-12-31'].map((date) => puzzleTitle(date, '2027-01-02')),
    ['The puzzle of 1 January', 'The puzzle of 31 December 2026'],
  );
});

test('marks go through a backup', () => {
  const [here, there] = [tabWith({}), tabWith({})];
  open(here).mark('water', water);
  const { slots } = runAtOnce(openBackup(tabWith({}), makeBackup(here.store).text));
  assert.deepEqual(mergeIn(there, slots).added, { puzzles: 1 });
  assert.deepEqual([...open(there).marks.keys()], water);
});

for (const [fault, change] of Object.entries({
  'a cell off the board': { moves: [{ mark: 'ship', cells: ['J10'] }] },
  'more moves done than made': { done: 2 },
  'an end with no solution': { ended: monday },
})) {
  test(`a stored puzzle with ${fault} is set aside`, () => {
    const first = tabWith({});
    open(first).cycle(water[0]);
    const tab = tabWith({ [slotOf(puzzle)]: { ...first.storage.slot(slotOf(puzzle)), ...change } });
    assert.deepEqual([marks(open(tab)), tab.troubles], [{}, [`damaged ${slotOf(puzzle)}`]]);
  });
}

test('the result gives the time and the hints, and names no cell', () => {
  assert.equal(
    puzzleResult(puzzle, { seconds: 125, hints: 1 }),
    'Battleship puzzle, 28 December 2026 (6×6, easy)\nSolved in 2:05, with 1 hint.',
  );
});
