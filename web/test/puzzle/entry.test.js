import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine, openTab, settle, site, tabWith } from '../support/site.js';

const { Entry } = await site('puzzle/entry.js');
const { beginEntered } = await site('puzzle/entered.js');
const { verdictLine } = await site('puzzle/entry.sentences.js');
const { slotOf, unfinishedPuzzles } = await site('puzzle/puzzles.js');
const { Solving } = await site('puzzle/solving.js');
const { mergeIn, portableSlots } = await site('storage/merge.js');
const { readRecord } = await site('storage/record.js');

const signal = () => new AbortController().signal;
const open = (tab = tabWith({}), puzzle = undefined) => new Entry(tab, puzzle, () => {}, signal());
const type = (entry, totals) => [...totals].forEach((total) => entry.type(Number(total)));
const lineOf = (entry) => settle().then(() => verdictLine(entry));

/** With the totals 2001 and 1101, its ships are A1-A2 and D4. */
async function small(tab, totals) {
  const entry = open(tab);
  await entry.layOut({ cols: 4, rows: 4, lengths: [2, 1] }, true);
  type(entry, totals);
  return entry;
}

async function play(tab, entry, corrected) {
  const puzzle = engine.readPuzzle(await entry.finish());
  beginEntered(tab, puzzle, corrected);
  entry.forget();
  return new Solving(tab, puzzle, () => {}, signal());
}

test('the cursor runs through the rows and the columns, and Backspace goes back', async () => {
  const entry = await small(undefined, '200111');
  assert.equal(await lineOf(entry), '4×4, 2 ships. 2 totals to go.');
  entry.backspace();
  assert.deepEqual([entry.draft.columns, entry.cursor], [[1, null, null, null], { line: 5 }]);
  type(entry, '101');
  assert.deepEqual([await lineOf(entry), entry.cursor], ['4×4, 2 ships. It has exactly one solution.', {}]);
});

test('each kind of slip is named', async () => {
  for (const [totals, given, expected] of [
    ['20021101', null, /^The rows add up to 4, but the fleet’s cells to 3/],
    ['20011100', null, /^The columns add up to 2,/],
    ['09', null, /9 ship cells in row B/],
    ['', 'right', /^The piece on A1 cannot be/],
    ['0', 'ship', /^Row A has more ship cells/],
    ['20011101', 'single', /without the piece on A1/],
    ['11101110', null, /^No fleet meets these totals/],
  ]) {
    const entry = await small(undefined, totals);
    if (given) entry.tap({ cell: 'A1', piece: given });
    assert.match(await lineOf(entry), expected);
    assert.equal(await entry.finish(), null);
  }
});

test('a piece takes its cell and its key in either order', () => {
  const entry = open();
  for (const tapped of [{ cell: 'A1' }, { piece: 'left' }, { piece: 'water' }, { cell: 'C3' }, { cell: 'E5' }])
    entry.tap(tapped);
  assert.deepEqual(entry.draft.given, { A1: 'left', C3: 'water' });
});

test('totals that add up to a usual fleet choose it, unless the player has chosen one', async () => {
  for (const keepsFleet of [false, true]) {
    const entry = open();
    await entry.layOut({ cols: 8, rows: 7, lengths: [2, 1] }, keepsFleet);
    type(entry, '3030202' + '32201110');
    await settle();
    assert.deepEqual(entry.rules.lengths, keepsFleet ? [2, 1] : [3, 2, 2, 1, 1, 1]);
  }
});

test('nothing entered is lost to another tab, a smaller board, Clear or a restore', async () => {
  const tab = tabWith({});
  const [one, two] = [open(tab), open(openTab(tab.storage))];
  type(one, '1234567');
  two.tap({ cell: 'J10', piece: 'single' });
  const whole = two.draft;
  assert.deepEqual([whole.rows[6], whole.given], [7, { J10: 'single' }]);

  await one.layOut({ cols: 4, rows: 4, lengths: [1] });
  await one.layOut({ cols: 10, rows: 10, lengths: two.rules.lengths });
  one.clear();
  one.clear();
  assert.deepEqual(one.draft.given, {});
  one.undo();
  assert.deepEqual(open(tab).draft, whole);

  const [empty, busy] = [tabWith({}), tabWith({})];
  await small(empty, '');
  await small(busy, '2');
  mergeIn(empty, portableSlots(tab.store));
  assert.deepEqual(open(empty).draft, whole);
  assert.deepEqual(mergeIn(busy, portableSlots(tab.store)).leftOut, ['entry/new']);
});

test('a paste can be undone, keeps a slip for the verdict, and changes nothing if it is refused', async () => {
  const entry = await small(undefined, '12');
  assert.throws(() => entry.paste('no puzzle'), { code: 'bad-argument' });
  entry.paste('2-1\n< . . . 2\n. . . . 0\n. . . . 7\n. . . . 1\n1 1 0 1');
  assert.deepEqual(entry.draft.given, { A1: 'left' });
  assert.match(await lineOf(entry), /7 ship cells in row C/);
  entry.undo();
  assert.deepEqual(entry.draft.rows, [1, 2, null, null]);
});

test('what a quick check cannot tell is said, and Play checks for longer', async () => {
  const entry = open();
  await entry.layOut({ cols: 10, rows: 10, lengths: Array(10).fill(3) }, true);
  type(entry, '2234332335' + '6223341333');
  assert.match(await lineOf(entry), /^A quick check cannot tell/);
  await entry.finish();
  assert.notEqual(entry.verdict.reason, 'unknown');
});

test('a correction keeps the marks and their Undo, and the solved puzzle sets no best', async () => {
  const tab = tabWith({});
  const first = await play(tab, await small(tab, '20011101'));
  assert.equal(unfinishedPuzzles(tab.store).length, 1);
  first.toggle('water', 'B1');
  first.toggle('ship', 'D4');
  first.toggle('ship', 'A1');

  const entry = open(tab, first.puzzle);
  entry.tap({ cell: 'D4', piece: 'single' });
  const second = await play(tab, entry, first.puzzle);
  assert.deepEqual(
    unfinishedPuzzles(tab.store).map(({ slot }) => slot),
    [slotOf(second.puzzle)],
  );
  assert.deepEqual(Object.fromEntries(second.marks), { B1: 'water', A1: 'ship' });
  assert.equal(second.stored.done, 2);

  second.toggle('ship', 'A2');
  assert.deepEqual(
    readRecord(tab.store).scores.map(({ best }) => best),
    [null],
  );
});

test('a correction that the marks already solve ends the puzzle', async () => {
  const tab = tabWith({});
  const first = await play(tab, await small(tab, '20011101'));
  first.fill('ship', ['A1', 'A2']);
  const entry = open(tab, first.puzzle);
  entry.tap({ cell: 'D4', piece: 'single' });
  assert.ok((await play(tab, entry, first.puzzle)).stored.ended);
});
