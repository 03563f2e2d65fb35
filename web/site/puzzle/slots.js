// The slots of puzzles. docs/formats.md tells what their fields mean.
import { archiveKind } from '../storage/archive.js';
import { isDate } from '../storage/dates.js';
import { greater } from '../storage/merge-values.js';
import { count, fields, listOf, oneOf, optional, orNull, text, time } from '../storage/shapes.js';
import { entry } from './entry.slots.js';
import { asLists, marksOf, positionOf } from './moves.js';
import { linkIn, puzzleArchive, slotOf } from './puzzles.js';
/** @import { SlotKind } from '../storage/slots.js' */
/** @import { StoredEntry } from './entry.slots.js' */
/** @import { Move } from './moves.js' */
/** @import { PackedPuzzle, StoredPuzzle } from './puzzles.js' */

/**
 * @typedef {{
 *   'puzzle/': StoredPuzzle, 'puzzles/': { packed: Record<string, PackedPuzzle> }, 'entry/': StoredEntry,
 * }} Values
 */

const grade = orNull(oneOf('easy', 'medium', 'hard', 'expert'));

const move = fields({
  mark: oneOf('ship', 'water', 'erase', 'suppose', 'keep', 'take-back', 'go-back'),
  cells: listOf(text),
  to: optional(count),
});

/** @type {(move: Move, index: number) => boolean} */
const looksBack = ({ to = 0 }, index) => to <= index;

/**
 * Of two copies of a puzzle the better solution is further on, or else the one with more marks, firm ones first.
 * @param {StoredPuzzle} stored
 */
function progressOf(stored) {
  if (stored.ended) return [1, -stored.hints, -stored.milliseconds];
  const { marks, firm = marks } = positionOf(stored);
  return [0, firm.size, marks.size, stored.milliseconds];
}

/** @type {SlotKind} */
const puzzle = {
  version: 4,
  upgrade: (value) => value,
  shape: fields({
    rules: text,
    grade: grade,
    moves: (moves) => listOf(move)(moves) && moves.every(looksBack),
    done: count,
    hints: count,
    lastHint: optional(text),
    lastCheck: optional(text),
    milliseconds: count,
    since: optional(time),
    begun: optional(isDate),
    ended: optional(isDate),
  }),
  opens(/** @type {StoredPuzzle} */ value, engine, member) {
    const read = engine.readPuzzle(linkIn(member));
    const open = new Set(read.rules.cells.flat().filter((cell) => !read.given[cell]));
    const fits =
      value.done <= value.moves.length && value.moves.every(({ cells }) => cells.every((cell) => open.has(cell)));
    const isInItsSlot = slotOf(read) === `puzzle/${member}` && read.rules.spelling === value.rules;
    return isInItsSlot && fits && (!value.ended || engine.checkMarks(read.link, asLists(marksOf(value))).solved);
  },
  merge: (here, there) => greater(here, there, progressOf),
  holds: ({ begun }) => ({ puzzles: Number(!!begun) }),
};

/** @type {Record<keyof Values, SlotKind>} */
export const slots = {
  'entry/': entry,
  'puzzle/': puzzle,
  'puzzles/': archiveKind(puzzleArchive, {
    shape: fields({
      rules: text,
      grade,
      milliseconds: count,
      hints: optional(count),
      begun: optional(isDate),
      ended: optional(isDate),
    }),
    opens({ rules }, engine, member) {
      const read = engine.readPuzzle(linkIn(member));
      return slotOf(read) === `puzzle/${member}` && read.rules.spelling === rules;
    },
    things: 'puzzles',
  }),
};
