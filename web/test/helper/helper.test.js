// The helper's marks, their undoing, and its headline.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine, openTab, settle, site, tabWith } from '../support/site.js';

const { HelperBoard } = await site('helper/notes.js');
const { headline } = await site('helper/sentences.js');

const spelling = (name) => engine.rules(name).spelling;
const open = (tab) => new HelperBoard(tab, () => {}, new AbortController().signal);

function boardWith(rules, lines = []) {
  const tab = tabWith({ helper: { version: 3, rules: spelling(rules), letters: 'rows', lines, cleared: [] } });
  return { board: open(tab), reload: () => open(openTab(tab.storage)) };
}

const mark = (board, typed) => board.add(board.read(typed).lines);

/** The headline, once the odds are counted. */
async function said(board, doing) {
  await settle();
  const { notes, marks, odds, counting, problem } = board;
  return headline({ rules: engine.rules(notes.rules), ...marks, odds, counting, problem, ...doing });
}

test('Undo reaches an erased cell, and every start over', () => {
  const { board } = boardWith('classic', ['A1 miss', 'B2 miss']);
  mark(board, 'a1 erase');
  assert.deepEqual(board.marks.position.misses, ['B2']);
  board.clear();
  mark(board, 'j10 miss');
  board.clear();
  for (let step = 0; step < 4; step++) board.undo();
  assert.deepEqual(board.notes.lines, ['A1 miss', 'B2 miss']);
});

test('a mark that changes nothing leaves Undo no dead step', () => {
  const { board } = boardWith('classic', ['A1 miss']);
  mark(board, 'a1 miss');
  assert.deepEqual(board.notes.lines, ['A1 miss']);
});

test('marks outlast a look at a smaller board, and a reload', async () => {
  const { board, reload } = boardWith('classic', ['J10 miss', 'A1 miss']);
  board.change({ rules: spelling('8x8') });
  assert.match((await said(board)).title, /^Best shot/);
  assert.deepEqual(board.marks.position.misses, ['A1']);
  const reloaded = reload();
  reloaded.change({ rules: spelling('classic') });
  assert.deepEqual(reloaded.marks.position.misses, ['J10', 'A1']);
});

test('an impossible board is explained, and keeps its marks until one is corrected', async () => {
  const { board } = boardWith('classic', ['A1 hit', 'B2 hit']);
  const { title, line } = await said(board);
  assert.equal(title, 'No fleet fits these marks');
  assert.match(line, /^A1 is diagonal to another hit.* Undo, or correct a cell\.$/);
  assert.deepEqual(board.marks.position.hits, ['A1', 'B2']);
  mark(board, 'b2 erase');
  assert.match((await said(board)).title, /^Best shot: (A2|B1)$/);
});

test('text that is no mark is refused, and the headline still names the next shot', async () => {
  const { board } = boardWith('classic');
  const { title, line } = await said(board, board.read('b7 splash'));
  assert.equal(title, 'Not marked. Next: A3');
  assert.match(line, /^“b7 splash” is not a mark/);
  assert.deepEqual(board.notes.lines, []);
});

test('naming the ship that sank replaces the vague mark, so one Undo takes the shot back', async () => {
  const hits = ['E3 hit', 'E4 hit', 'E6 hit', 'E7 hit'];
  const { board } = boardWith('five-ships', hits);
  const { lines, lengths } = board.read('e5 sunk');
  assert.deepEqual(lengths, [5, 4, 3, 2]);
  board.add(lines);
  board.refine(lines[0], 'E5 sunk 3');
  assert.deepEqual(board.notes.lines, [...hits, 'E5 sunk 3']);
  board.undo();
  assert.deepEqual(board.notes.lines, hits);
});

test('the headline names the ship that a sinking was taken for, unless it could be several', async () => {
  const { board } = boardWith('five-ships', ['E5 miss', 'F5 hit']);
  mark(board, 'g5 sunk');
  assert.equal((await said(board, { sankOn: 'G5' })).line, 'Destroyer (2) sunk. If not, correct a cell.');
  mark(board, 'e5 hit');
  assert.match((await said(board, { sankOn: 'G5' })).line, /Mark its result/);
});

test('a sinking beside a corrected miss can be answered again', () => {
  const { board, reload } = boardWith('five-ships', ['E5 miss', 'F5 hit', 'G5 sunk ?']);
  mark(board, 'e5 hit');
  const { lines, lengths } = board.read('g5 sunk');
  assert.deepEqual(lengths, [3, 2]);
  board.add(lines);
  board.refine(lines[0], 'G5 sunk 3');
  assert.deepEqual(reload().marks.position.sunk, [['E5', 'F5', 'G5']]);
});

test('wrecks stay sunk when no fleet fits, also after a reload', async () => {
  const { board, reload } = boardWith('five-ships', ['H2 hit', 'H3 sunk ?']);
  mark(board, 'j10 hit; j9 miss; i10 miss');
  for (const each of [board, reload()]) {
    assert.equal((await said(each)).title, 'No fleet fits these marks');
    assert.deepEqual(each.marks.position.sunk, [['H2', 'H3']]);
  }
});
