// What goes on paper.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine, settle, site } from '../support/site.js';

const { makeSheet, pageOfPuzzle } = await site('puzzle/paper.js');
const { useLanguage } = await site('text/say.js');

const { signal } = new AbortController();
const daily = await engine.dailyPuzzle('2026-12-28', signal);
const choice = { rules: daily.rules.spelling, grade: 'easy' };

test('a puzzle’s page has its date, rule, totals and fleet', () => {
  const { title, rule, figures } = pageOfPuzzle(daily);
  assert.equal(title, 'Battleship · 28 December 2026 · 6×6, easy');
  assert.match(rule, /Ships never touch/);
  const [{ rows, columns, fleet }] = figures;
  assert.deepEqual([rows, columns], [daily.rows, daily.columns]);
  assert.equal(fleet.join(' '), 'left,middle,right left,right left,right single single single');
});

test('each given stands in its cell, and the legend explains only the kinds that are given', () => {
  const { figures, legend } = pageOfPuzzle({ ...daily, given: { A2: 'ship', C1: 'top', E1: 'bottom', F6: 'water' } });
  const drawn = figures[0].pieces.map((row) => row.map((piece) => piece?.[0] ?? '.').join(''));
  assert.deepEqual(drawn, ['.s....', '......', 't.....', '......', 'b.....', '.....w']);
  assert.equal(legend.map(({ piece }) => piece).join(), 'top,ship,water');
});

test('a page has the language’s words and letters', async (t) => {
  t.after(() => useLanguage('en'));
  await useLanguage('ru');
  const { title, figures } = pageOfPuzzle(daily);
  assert.match(title, /^Морской бой · 28 декабря/);
  assert.equal(figures[0].letters.join(''), 'АБВГДЕ');
});

test('each answer on a sheet has the number, totals, givens and fleet of its puzzle', async () => {
  const shipCells = (line) => line.filter(Boolean).length;
  const counts = [];
  for (const { spelling } of engine.puzzleSizes()) {
    const [puzzles, answers] = await makeSheet(engine, { rules: spelling, grade: 'easy' }, () => {}, signal);
    counts.push(puzzles.figures.length);
    for (const [n, puzzle] of puzzles.figures.entries()) {
      const { number, pieces } = answers.figures[n];
      assert.deepEqual([puzzle.number, number], [`${n + 1}`, `${n + 1}`]);
      assert.deepEqual(pieces.map(shipCells), puzzle.rows);
      assert.deepEqual(
        pieces[0].map((_, x) => shipCells(pieces.map((row) => row[x]))),
        puzzle.columns,
      );
      for (const [at, given] of puzzle.pieces.flat().entries())
        if (given) assert.equal(pieces.flat()[at] ?? 'water', given);
      const turned = pieces
        .flat()
        .filter(Boolean)
        .map((piece) => ({ top: 'left', bottom: 'right' })[piece] ?? piece);
      assert.deepEqual(turned.sort(), puzzle.fleet.flat().sort());
    }
  }
  assert.deepEqual(counts, [6, 6, 4]);
});

test('a sheet tells its progress, and has no puzzle twice', async () => {
  const repeats = [daily, daily];
  const repeating = { ...engine, newPuzzle: (...words) => repeats.pop() ?? engine.newPuzzle(...words) };
  const told = [];
  const [{ figures }] = await makeSheet(repeating, choice, ({ number }) => told.push(number), signal);
  assert.deepEqual(told, [1, 2, 2, 3, 4, 5, 6]);
  assert.notDeepEqual(figures[0].pieces.concat(figures[0].rows), figures[1].pieces.concat(figures[1].rows));
});

test('a sheet that is left part-way goes no further', async () => {
  const leaving = new AbortController();
  const told = [];
  const leaveAtSecond = ({ number }) => told.push(number) === 2 && leaving.abort();
  makeSheet(engine, choice, leaveAtSecond, leaving.signal).then(() => told.push('made'));
  await settle();
  assert.deepEqual(told, [1, 2]);
});
