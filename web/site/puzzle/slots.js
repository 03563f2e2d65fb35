// The slots of puzzles. docs/formats.md tells what their fields mean.
import { archiveKind } from '../storage/archive.js';
import { isDate } from '../storage/dates.js';
import { greater } from '../storage/merge-values.js';
import { count, fields, listOf, oneOf, optional, orNull, text, time } from '../storage/shapes.js';
import { asLists, linkIn, marksOf, puzzleArchive, slotOf } from './puzzles.js';
/** @import { SlotKind } from '../storage/slots.js' */
/** @import { PackedPuzzle, StoredPuzzle } from './puzzles.js' */

/** @typedef {{ 'puzzle/': StoredPuzzle, 'puzzles/': { packed: Record<string, PackedPuzzle> } }} Values */

const grade = orNull(oneOf('easy', 'medium', 'hard'));

/**
 * Of two copies of a puzzle the better solution is further on, or else the one with more marks.
 * @param {StoredPuzzle} stored
 */
const progressOf = (stored) =>
  stored.ended ? [1, -stored.hints, -stored.milliseconds] : [0, marksOf(stored).size, stored.milliseconds];

/** @type {SlotKind} */
const puzzle = {
  version: 3,
  shape: fields({
    rules: text,
    grade: grade,
    moves: listOf(fields({ mark: oneOf('ship', 'water', 'erase'), cells: listOf(text) })),
    done: count,
    hints: count,
    lastHint: optional(text),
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
