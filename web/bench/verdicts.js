// Times the verdict on a puzzle being entered, in Chromium: after each total and each piece, and with a slip in it.
// An argument names a JSON file of more puzzles, as { cases: [{ puzzle }] }.
import { readFileSync } from 'node:fs';
import { openEngine } from './engine.js';
import { row, spread } from './table.js';

const sundays = 40;

/** Totals on which the search spends all the work that a verdict allows. */
const hardest = {
  rules: '10x10/3-3-3-3-3-3-3-3-3-3/apart/again',
  rows: [2, 2, 3, 4, 3, 3, 2, 3, 3, 5],
  columns: [6, 2, 2, 3, 3, 4, 1, 3, 3, 3],
  given: {},
};

const { page, version, close } = await openEngine();

// The verdict is a call of the page's own, which battleship.js does not offer.
await page.evaluate(async () => {
  const bridge = performance.getEntriesByType('resource').find(({ name }) => name.includes('/engine/bridge.js')).name;
  const [{ runEngine }, { fetchEngine }] = await Promise.all(
    [bridge, new URL('download.js', bridge)].map((url) => import(url)),
  );
  window.call = await runEngine(await fetchEngine());
});

/** Takes a puzzle, or else the date of one. */
function timeOne({ date, puzzle = window.engine.newPuzzle({ date }) }) {
  const totals = [...puzzle.rows, ...puzzle.columns];
  const pieces = Object.entries(puzzle.given);
  const timed = (stage, typed, given) => {
    const sides = [typed.slice(0, puzzle.rows.length), typed.slice(puzzle.rows.length)].map((side) => side.join(' '));
    const start = performance.now();
    const { reason } = window.call('judgePuzzle', puzzle.rules, 'quick', ...sides, ...given.flat());
    return { stage, reason, ms: performance.now() - start };
  };
  const firstTotals = (count) => totals.map((total, n) => (n < count ? total : -1));
  const swapped = (n) => totals.with(n, totals[n + 1]).with(n + 1, totals[n]);
  const mistaken = (n) => pieces.with(n, [pieces[n][0], pieces[n][1] === 'single' ? 'water' : 'single']);
  return [
    ...totals.map((_, n) => timed('some totals', firstTotals(n), [])),
    ...pieces.map((_, n) => timed('some pieces', totals, pieces.slice(0, n))),
    timed('whole', totals, pieces),
    ...[1, totals.length - 3].flatMap((n) => [[], pieces].map((given) => timed('two swapped', swapped(n), given))),
    ...pieces.slice(0, 2).map((_, n) => timed('wrong piece', totals, mistaken(n))),
  ];
}

async function report(label, tasks) {
  const verdicts = [];
  for (const task of tasks) verdicts.push(...(await page.evaluate(timeOne, task)));
  for (const stage of new Set(verdicts.map((each) => each.stage))) {
    const some = verdicts.filter((each) => each.stage === stage);
    row(label, stage, ...spread(some.map(({ ms }) => ms)), some.filter(({ reason }) => reason === 'unknown').length);
  }
}

const nthSunday = (n) => new Date(Date.UTC(2027, 0, 3 + 7 * n)).toISOString().slice(0, 10);

console.log(`Chromium ${version}, milliseconds a verdict`);
row('puzzles', 'entered', 'calls', 'median', '99%', 'worst', 'unknown');
await report(
  'Sundays',
  Array.from({ length: sundays }, (_, n) => ({ date: nthSunday(n) })),
);
await report('ten of 3', Array(5).fill({ puzzle: hardest }));
if (process.argv[2]) await report('the file', JSON.parse(readFileSync(process.argv[2], 'utf8')).cases);
await close();
