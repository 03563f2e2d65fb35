// The slot of a puzzle that is being entered: entry/new, or entry/LINK for the correction of one.
import { isSame } from '../storage/merge-values.js';
import { count, fields, flag, listOf, mapOf, oneOf, optional, orNull, text } from '../storage/shapes.js';
/** @import { Draft } from '../engine/puzzles.js' */
/** @import { SlotKind } from '../storage/slots.js' */

/**
 * Totals and givens may reach past the board, from a larger size. `keepsFleet` is set once the player has
 * chosen the fleet, and `before` is what Clear or a paste has just replaced.
 * @typedef {Draft & { keepsFleet?: boolean, before?: Draft }} StoredEntry
 */

/** @type {(draft: Draft) => boolean} */
export const isBlank = ({ rows, columns, given }) =>
  [...rows, ...columns].every((total) => total === null) && Object.keys(given).length === 0;

const totals = listOf(orNull(count));

const draft = {
  rules: text,
  rows: totals,
  columns: totals,
  given: mapOf(oneOf('water', 'ship', 'single', 'middle', 'top', 'bottom', 'left', 'right')),
  keepsFleet: optional(flag),
};

/** @type {SlotKind} */
export const entry = {
  version: 3,
  shape: fields({ ...draft, before: optional(fields(draft)) }),
  opens: (value, engine) => [value, value.before ?? value].every(({ rules }) => engine.rules(rules).touch === 'apart'),
  merge: (here, there) => (isBlank(here) && !isBlank(there) ? there : here),
  leavesOut: (kept, there) => !isBlank(there) && !isSame(kept, there),
};
