// Times the puzzle's calls in Chromium: making puzzles, every hint that solves them, and counting their solutions.
// Each argument names a JSON file of more puzzles to count and hint, as { cases: [{ puzzle }] }.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { openEngine } from './engine.js';
import { row, spread } from './table.js';

const puzzlesPerGrade = { easy: 200, medium: 200, hard: 200, expert: 100 };
const sizes = { '6x6': '6x6/3-2-2-1-1-1/apart/again', '8x8': '8x8/4-3-3-2-2-1-1-1/apart/again', '10x10': 'classic' };

const { page, version, close } = await openEngine();

/** Takes a puzzle, or else makes one from some options. */
function timeOne({ puzzle, options }) {
  const times = [];
  const timed = (name, ...args) => {
    const start = performance.now();
    const value = window.engine[name](...args);
    times.push([name, performance.now() - start]);
    return value;
  };
  puzzle ??= timed('newPuzzle', options);
  if (timed('solvePuzzle', puzzle).solutions === 1) {
    const marks = { ships: [], water: [] };
    for (let hint; (hint = timed('puzzleHint', puzzle, marks));) {
      marks[hint.mark === 'ship' ? 'ships' : 'water'].push(...hint.cells);
    }
  }
  return times;
}

async function report(label, tasks) {
  const times = [];
  for (const task of tasks) times.push(...(await page.evaluate(timeOne, task)));
  for (const call of new Set(times.map(([name]) => name))) {
    row(label, call, ...spread(times.filter(([name]) => name === call).map(([, ms]) => ms)));
  }
}

const tasks = (length, options) => Array.from({ length }, (_, n) => ({ options: options(n) }));
const nthSunday = (n) => new Date(Date.UTC(2027, 0, 3 + 7 * n)).toISOString().slice(0, 10);

console.log(`Chromium ${version}, milliseconds a call`);
row('puzzles', 'call', 'calls', 'median', '99%', 'worst');
for (const [size, rules] of Object.entries(sizes)) {
  for (const [grade, count] of Object.entries(puzzlesPerGrade))
    await report(
      `${size} ${grade}`,
      tasks(count, () => ({ rules, grade })),
    );
}
await report(
  'Sundays',
  tasks(puzzlesPerGrade.hard, (n) => ({ date: nthSunday(n) })),
);
for (const file of process.argv.slice(2)) await report(basename(file), JSON.parse(readFileSync(file, 'utf8')).cases);
await close();
