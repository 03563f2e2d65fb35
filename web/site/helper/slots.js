// The helper's slot. docs/formats.md tells what its fields mean.
import { hasRules } from '../storage/games.slots.js';
import { isSame } from '../storage/merge-values.js';
import { fields, listOf, oneOf, optional, text } from '../storage/shapes.js';
/** @import { SlotKind } from '../storage/slots.js' */
/** @import { Notes } from './notes.js' */

/** @typedef {{ helper: Notes }} Values */

/** @type {SlotKind} */
const helper = {
  version: 3,
  shape: fields({
    rules: text,
    house: optional(text),
    letters: oneOf('rows', 'columns'),
    lines: listOf(text),
    cleared: listOf(text),
    earlier: optional(listOf(listOf(text))),
  }),
  opens: (value, engine) =>
    hasRules(value, engine) &&
    [value.lines, value.cleared, ...(value.earlier ?? [])].every((lines) => engine.readNotes(value.rules, lines)),
  merge: (here, there) => (here.lines.length || here.cleared.length || here.earlier?.length ? here : there),
  leavesOut: (kept, there) => there.lines.length > 0 && !isSame(kept.lines, there.lines),
};

/** @type {Record<keyof Values, SlotKind>} */
export const slots = { helper };
