// From an entry to the puzzle that is played.
import { today } from '../storage/dates.js';
import { asLists, marksOf } from './moves.js';
import { slotOf, storedPuzzle, unplayed } from './puzzles.js';
import { countPuzzle } from './scores.js';
/** @import { Puzzle } from '../engine/puzzles.js' */
/** @import { Core } from '../storage/store.js' */
/** @import { History, Move } from './moves.js' */

/**
 * Stores a puzzle as begun, so that it is listed among the unfinished. A correction takes over the
 * play so far, unless that is over or the puzzle has marks of its own: then both stay as they are.
 * @param {Core} core
 * @param {Puzzle} puzzle
 * @param {Puzzle} [corrected]
 */
export function beginEntered(core, puzzle, corrected) {
  const { engine, store } = core;
  const present = storedPuzzle(core, slotOf(puzzle));
  if (present?.moves.length) return;
  const earlier = corrected && storedPuzzle(core, slotOf(corrected));
  const carried = earlier?.ended ? undefined : earlier;

  const stored = { begun: today(), ...unplayed(puzzle), ...present, since: Date.now() };
  if (carried) {
    const { hints, milliseconds } = carried;
    Object.assign(stored, { hints, milliseconds }, movesOn(puzzle, carried));
  }
  const isSolved = engine.checkMarks(puzzle.link, asLists(marksOf(stored))).solved && stored.done > 0;
  if (isSolved) countPuzzle(store, puzzle, Object.assign(stored, { ended: today() }));
  store.write(slotOf(puzzle), stored);
  if (carried && corrected && corrected.link !== puzzle.link) store.write(slotOf(corrected), null);
}

/**
 * Some moves, less the cells that a puzzle gives or does not have. A move that is left with none is dropped.
 * @param {Puzzle} puzzle
 * @param {History} history
 * @returns {History}
 */
function movesOn({ rules, given }, { moves, done }) {
  const isOpen = (/** @type {string} */ cell) => !given[cell] && rules.cells.flat().includes(cell);
  const stays = (/** @type {Move} */ { cells }) => cells.length === 0 || cells.some(isOpen);
  const stayingOf = (/** @type {number} */ count) => moves.slice(0, count).filter(stays).length;
  return {
    moves: moves
      .filter(stays)
      .map(({ mark, cells, to }) => ({ mark, cells: cells.filter(isOpen), to: to && stayingOf(to) })),
    done: stayingOf(done),
  };
}
