// A set of dates, as its runs of days in a row, so that years of daily play are one pair of dates.
import { addDays } from './dates.js';

/** @typedef {[first: string, last: string]} DateRun */

/** @type {(dates: string[]) => DateRun[]} */
export const runsOf = (dates) => uniteRuns(dates.map((date) => [date, date]));

/**
 * @param {DateRun[][]} sets
 * @returns {DateRun[]} In order, with a gap after each.
 */
export function uniteRuns(...sets) {
  /** @type {DateRun[]} */
  const united = [];
  for (const [first, last] of sets.flat().sort()) {
    const latest = united.at(-1);
    if (!latest || addDays(first, -1) > latest[1]) united.push([first, last]);
    else if (last > latest[1]) latest[1] = last;
  }
  return united;
}

/** @type {(runs: DateRun[], date: string) => DateRun | undefined} */
export const runAt = (runs, date) => runs.find(([first, last]) => first <= date && date <= last);
