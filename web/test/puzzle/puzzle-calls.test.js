// The puzzle's calls, public and the page's own, and the sentences of its hints.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { call, engine, site } from '../support/site.js';

const { publicCalls } = await site('engine/calls.js');
const { brokenLine, hintHeadline } = await site('puzzle/hints.sentences.js');
const { faultLine } = await site('puzzle/sentences.js');

const { newPuzzle, solvePuzzle, puzzleHint } = publicCalls(call);
const { signal } = new AbortController();

const example = {
  rules: '5x5/3-2-1-1/apart/again',
  rows: [3, 0, 2, 1, 1],
  columns: [3, 1, 1, 1, 1],
  given: { C1: 'top', C4: 'single', E1: 'water' },
};
const twoWays = { rules: '4x4/1-1/apart/again', rows: [1, 0, 1, 0], columns: [1, 0, 1, 0] };
const noWay = { ...example, rows: [3, 1, 2, 1, 1] };

const linkOf = ({ rules, rows, columns, given = {} }) =>
  call('puzzleLink', rules, rows.join(' '), columns.join(' '), ...Object.entries(given).flat());

test('a new puzzle is classic and medium, and the other calls take it back', () => {
  const puzzle = newPuzzle();
  assert.deepEqual(Object.keys(puzzle), ['rules', 'rows', 'columns', 'given', 'grade']);
  assert.deepEqual([puzzle.rules, puzzle.grade], ['classic', 'medium']);
  const { solutions, fleet, grade } = solvePuzzle(puzzle);
  assert.deepEqual([solutions, grade], [1, 'medium']);
  assert.ok(puzzleHint(puzzle).cells.length);
  assert.equal(puzzleHint(puzzle, { ships: fleet.split(/[ -]/) }), null);
});

test('only a puzzle with one solution has a fleet and a grade', () => {
  assert.equal(solvePuzzle(example).fleet, 'A1-A2-A3 C1-D1 C4 E5');
  assert.deepEqual(solvePuzzle(noWay), { solutions: 0, fleet: null, grade: null });
  assert.deepEqual(solvePuzzle(twoWays), { solutions: 2, fleet: null, grade: null });
});

test('a wrong mark is erased first', () => {
  const { mark, cells } = puzzleHint(example, { ships: ['a1', 'b2'], water: ['b3'] });
  assert.deepEqual({ mark, cells }, { mark: 'erase', cells: ['B2'] });
});

test('bad options, malformed puzzles and hints for unsound ones are bad arguments', () => {
  const refused = (run, value) => assert.throws(() => run(value), { code: 'bad-argument' }, JSON.stringify(value));
  for (const options of [
    null,
    { size: 6 },
    { grade: 'master' },
    { grade: 2 },
    { rules: 'five-ships' },
    { rules: '4x4/1/apart/again', grade: 'hard' },
    { date: '2027-02-29' },
    { date: '2027-05-04', grade: 'easy' },
  ]) {
    refused(newPuzzle, options);
  }
  for (const change of [
    { rules: undefined },
    { rules: '5x5/3-2-1-1/corners/again' },
    { rows: [3, 0, 2, 1] },
    { rows: [3, 0, 2, 1, '1'] },
    { rows: [3, 0, 2, 1, 0.5] },
    { columns: [3, 1, 1, 3, -1] },
    { columns: [3, 1, 1, 1, 1e30] },
    { given: ['C1'] },
    { given: { F1: 'water' } },
    { given: { C1: 'boat' } },
    { given: { C1: 'top', c1: 'top' } },
    { extra: 1 },
  ]) {
    for (const run of [solvePuzzle, puzzleHint]) refused(run, { ...example, ...change });
  }
  for (const puzzle of [undefined, noWay, twoWays]) refused(puzzleHint, puzzle);
  refused((marks) => puzzleHint(example, marks), { ships: 'A1' });
  assert.throws(() => puzzleHint(example, { water: ['F1'] }), { code: 'invalid-cell' });
});

test('a date gives the same puzzle in wasm as natively', async () => {
  const recorded = readFileSync(new URL('../../../engine/puzzle/testdata/daily.tsv', import.meta.url), 'utf8');
  for (const [date, link] of recorded
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))) {
    const puzzle = await engine.dailyPuzzle(date, signal);
    assert.deepEqual([puzzle.link, puzzle.date], [link, date]);
    assert.deepEqual(engine.readPuzzle(`${link.toUpperCase()}.`), puzzle);
    assert.deepEqual(engine.puzzlePlan(date), { rules: puzzle.rules, grade: puzzle.grade });
    assert.deepEqual(newPuzzle({ date }).given, puzzle.given);
  }
});

test('each kind of bad link has its own refusal', () => {
  const link = linkOf(example);
  for (const [key, bad] of Object.entries({
    'puzzle-damaged': link.slice(0, -1),
    'puzzle-newer': link.replace('p1', 'p3'),
    'puzzle-no-solution': linkOf(noWay),
    'puzzle-many-solutions': linkOf(twoWays),
  })) {
    assert.equal(engine.linkKind(bad), 'puzzle');
    assert.throws(
      () => engine.readPuzzle(bad),
      ({ reason }) => reason.key === key,
    );
  }
});

test('checking marks gives shapes, the state of each line, and broken rules in words', () => {
  const check = (ships, water = []) => engine.checkMarks(linkOf(example), { ships, water });
  const { pieces, rows, finished, broken, solved } = check(['A1', 'A2', 'D1'], ['E2', 'E3', 'E4', 'E5']);
  assert.deepEqual(pieces, { A1: 'left', A2: 'part', C1: 'top', C4: 'single', D1: 'bottom' });
  assert.deepEqual(rows, ['open', 'full', 'full', 'full', 'broken']);
  assert.deepEqual(finished, [['C1', 'D1'], ['C4']]);
  assert.deepEqual(broken.map(brokenLine), ['Row E has too much water to reach its total of 1.']);
  assert.equal(solved, false);
  assert.equal(check(['A1', 'A2', 'A3', 'D1', 'E5']).solved, true);
  assert.throws(() => check(['F1']), { code: 'invalid-cell' });
});

test('every total met by the wrong ships says which are too many, and which too few', async () => {
  const puzzle = await engine.dailyPuzzle('2027-02-03', signal);
  const ships = 'A3 A4 C4 C6 C8 D6 F2 F3 F4 F5 F7 G7 H2 H3 H7'.split(' ');
  const check = engine.checkMarks(puzzle.link, { ships, water: [] });
  assert.equal(
    faultLine({ puzzle, check }, check.broken[0]),
    'Every total is met, but there are too many ships of length 3, and too few of length 2 and 1.',
  );
});

test('a ship that is drawn whole is struck off', async () => {
  const { link } = await engine.dailyPuzzle('2027-01-05', signal);
  const { pieces, finished } = engine.checkMarks(link, { ships: ['A4', 'A5', 'A6', 'B8'], water: ['A3'] });
  assert.deepEqual([pieces.A4, pieces.A5, pieces.A6], ['left', 'middle', 'right']);
  assert.ok(finished.map(String).includes('A4,A5,A6'));
});

test('every reason has sentences that fit their places', () => {
  const hints = JSON.parse(readFileSync(new URL('../../site/text/en/hints.json', import.meta.url)));
  const reasonsOf = (sentence) => Object.keys(sentence).filter((name) => name !== 'by');
  const variants = [
    { mark: 'ship', cells: ['J10'], row: 9, total: 1, count: 1, places: 0, length: 1, piece: 'top' },
    { mark: 'water', cells: ['J10'], column: 9, total: 10, count: 1, places: 0, length: 4, piece: 'bottom' },
    { mark: 'ship', cells: ['H10', 'J10'], column: 9, total: 2, count: 1, places: 0, length: 1, piece: 'right' },
    { mark: 'water', cells: ['H10', 'J10'], row: 0, total: 2, count: 2, places: 1, length: 4, piece: 'left' },
    { mark: 'water', cells: ['J10'], row: 0, total: 2, count: 3, places: 2, length: 2, piece: 'left' },
  ];
  const fits = (text, most) => assert.ok(text.length <= most && !text.includes('undefined'), text);
  for (const values of variants) {
    for (const reason of reasonsOf(hints.line)) {
      const { title, line } = hintHeadline({ ...values, reason, chain: [] });
      fits(title, 24);
      fits(line, 95);
    }
    for (const reason of reasonsOf(hints.chain)) {
      const link = { ...values, reason };
      const hint = { ...values, reason: 'chain', chain: [link, link, link] };
      for (const step of [1, 2]) fits(hintHeadline(hint, step).line, 95);
    }
    for (const reason of reasonsOf(hints.broken)) fits(brokenLine({ ...values, reason }), 95);
  }

  const inGo = ['deductions', 'faults'].flatMap((name) => {
    const source = readFileSync(new URL(`../../../engine/puzzle/${name}.go`, import.meta.url), 'utf8');
    return [...source.matchAll(/^\t\{"([a-z-]+)"/gm)].map(([, reason]) => reason);
  });
  assert.deepEqual(reasonsOf(hints.chain), inGo);
});

test('hints alone solve a week of puzzles, and each can be said', async () => {
  for (let day = 10; day < 17; day++) {
    const { link } = await engine.dailyPuzzle(`2027-05-${day}`, signal);
    const marks = { ships: [], water: [] };
    for (let hint; (hint = await engine.puzzleHint(link, marks, signal));) {
      assert.match(hintHeadline(hint).line, /\.$/);
      assert.equal(hint.chain.length > 0, hint.reason === 'chain');
      marks[hint.mark === 'ship' ? 'ships' : 'water'].push(...hint.cells);
    }
    assert.ok(engine.checkMarks(link, marks).solved);
  }
});

test('an expert puzzle takes a long chain, whose last step draws the conclusion', () => {
  const puzzle = newPuzzle({ rules: '6x6/3-2-2-1-1-1/apart/again', grade: 'expert' });
  assert.deepEqual([puzzle.grade, solvePuzzle(puzzle).grade], ['expert', 'expert']);
  const marks = { ships: [], water: [] };
  let hint;
  while ((hint = puzzleHint(puzzle, marks)).chain.length < 6)
    marks[hint.mark === 'ship' ? 'ships' : 'water'].push(...hint.cells);
  assert.match(hintHeadline(hint).line, /^Step 1 of [567]\. /);
  assert.match(hintHeadline(hint, hint.chain.length - 1).line, new RegExp(`^But .* So ${hint.cells} is`));
});
