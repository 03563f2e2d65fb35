// A solved puzzle in the player's record.
import { runsOf } from '../storage/date-runs.js';
import { addRecord, isLate, oneResult, readRecord } from '../storage/record.js';
/** @import { Puzzle } from '../engine/puzzles.js' */
/** @import { ScoreKey } from '../storage/record.js' */
/** @import { Store } from '../storage/store.js' */
/** @import { StoredPuzzle } from './puzzles.js' */

/** @type {(stored: StoredPuzzle) => ScoreKey} */
export const puzzleKey = ({ rules, grade }) => ({ mode: 'puzzle', rules, level: grade ?? '' });

/** @type {(stored: StoredPuzzle) => number} */
export const secondsOf = ({ milliseconds }) => Math.max(Math.round(milliseconds / 1000), 1);

/**
 * Counts a solved puzzle, unless it has been counted. It can be the best only with no hints, and if nobody entered it.
 * @param {Store} store
 * @param {Puzzle} puzzle
 * @param {StoredPuzzle} stored
 */
export function countPuzzle(store, { link, date, entered }, stored) {
  if (readRecord(store).counted.includes(link)) return;
  addRecord(store, {
    scores: [oneResult(store, puzzleKey(stored), true, stored.hints || entered ? null : secondsOf(stored))],
    puzzleDays: runsOf(date && !isLate(stored, date) ? [date] : []),
    counted: [link],
  });
}
