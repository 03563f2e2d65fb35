// A puzzle as text and as a link, through the public calls and the page's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call, engine, site } from '../support/site.js';

const { publicCalls } = await site('engine/calls.js');

const { puzzleLink, puzzleText, readPuzzle, solvePuzzle } = publicCalls(call);

const puzzle = { rules: '4x4/1-1/apart/again', rows: [1, 0, 1, 0], columns: [1, 0, 1, 0], given: { A1: 'ship' } };
const grid = '? . . . 1\n. . . . 0\n. . . . 1\n. . . . 0\n1 0 1 0';

test('a puzzle comes back from its text, its code and its address', () => {
  assert.equal(puzzleText(puzzle), `${puzzle.rules}\n${grid}`);
  for (const text of [puzzleText(puzzle), puzzleLink(puzzle), `https://example.org/#${puzzleLink(puzzle)}`]) {
    assert.deepEqual(readPuzzle(text), puzzle);
  }
  assert.equal(solvePuzzle(puzzle).fleet, 'A1 C3');
});

test('other text is a bad argument, with its line and its cause', () => {
  assert.throws(() => readPuzzle(`1-1\n${grid.replace('?', 'x')}`), { code: 'bad-argument', detail: /^Line 2: “x”/ });
  for (const text of [grid, puzzleLink(puzzle).slice(0, -1), '', null]) {
    assert.throws(() => readPuzzle(text), { code: 'bad-argument' });
  }
});

test('the page gets the totals and the givens though nothing tells the fleet', () => {
  const { fault, ...draft } = engine.readPuzzleText(grid);
  assert.deepEqual(draft, { ...puzzle, rules: '4x4/2-1-1/apart/again' });
  assert.equal(fault.values.cause.key, 'puzzle-text-no-fleet');
});

test('a given of unknown shape takes the shape that its neighbours decide', () => {
  const shapeWith = (water) => engine.checkMarks(puzzleLink(puzzle), { ships: [], water }).pieces.A1;
  assert.deepEqual([shapeWith([]), shapeWith(['A2', 'B1'])], ['part', 'single']);
});
