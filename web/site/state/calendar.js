// What the player has done with each day's fleet and puzzle. It replays nothing.
import { dailyOf } from './dailies.js';
import { runAt } from './date-runs.js';
import { addDays } from './dates.js';
import { puzzlesFrom } from './puzzles.js';
import { readRecord } from './record.js';
/** @import { Records } from './record.js' */
/** @import { Store } from './storage/store.js' */

/** @typedef {'open' | 'begun' | 'done' | 'late'} Progress A late one was finished, but is part of no streak. */
/** @typedef {{ date: string, fleet: Progress, puzzle: Progress }} Day */

/** @type {(keepsStreak: unknown, isBegun: unknown, isOver: unknown) => Progress} */
const progressOf = (keepsStreak, isBegun, isOver) =>
  keepsStreak ? 'done' : isOver ? 'late' : isBegun ? 'begun' : 'open';

/**
 * @param {Store} store
 * @param {string} date
 * @param {Records} [record] If it has been read already.
 */
export function fleetProgress(store, date, record = readRecord(store)) {
  const { shots, isOver } = dailyOf(store, date) ?? {};
  return progressOf(runAt(record.days, date), shots, isOver);
}

/**
 * @param {Store} store
 * @param {string} start Of the dates wanted: a month such as 2027-05, or one whole date.
 * @returns {Day[]}
 */
export function daysOf(store, start) {
  const record = readRecord(store);
  const puzzles = puzzlesFrom(store, start);
  const first = `${start}-01`.slice(0, 10);
  const dates = Array.from({ length: 31 }, (_, n) => addDays(first, n)).filter((date) => date.startsWith(start));
  return dates.map((date) => {
    const stored = puzzles.filter(({ slot }) => slot.includes(date)).map(({ value }) => value);
    return {
      date,
      fleet: fleetProgress(store, date, record),
      puzzle: progressOf(
        runAt(record.puzzleDays, date),
        stored.some(({ begun }) => begun),
        stored.some(({ ended }) => ended),
      ),
    };
  });
}

/** @type {(progress: Progress) => boolean} */
export const isFinished = (progress) => progress === 'done' || progress === 'late';

/**
 * @param {string} month Such as 2027-05.
 * @param {1 | -1} step
 */
export const monthAfter = (month, step) => addDays(`${month}-15`, 30 * step).slice(0, 7);
