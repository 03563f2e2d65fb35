// What each slot may hold, and its version. docs/formats.md tells what the fields mean.
import { dailySlots } from '../daily-slots.js';
import { fleetLimit } from '../expert.js';
import { friendSlots } from '../friend-slots.js';
import { areTidy, fleet, hasRules, onlyGame, setup } from '../game-slots.js';
import { puzzleSlots } from '../puzzle-slots.js';
import { recordSlots } from '../record-slots.js';
import { isSame, prependMissing, uniteMaps } from './merging.js';
import { count, fields, flag, listOf, mapOf, object, oneOf, optional, text } from './shapes.js';
/** @import { Engine } from '../../engine/engine.js' */
/** @import { Setup } from '../arrangement.js' */
/** @import { DailyValues } from '../daily-slots.js' */
/** @import { ExpertMemory } from '../expert.js' */
/** @import { FriendValues } from '../friend-slots.js' */
/** @import { StoredGame } from '../games.js' */
/** @import { Notes } from '../helper-board.js' */
/** @import { PuzzleValues } from '../puzzle-slots.js' */
/** @import { RecordValues } from '../record-slots.js' */
/** @import { Settings } from '../settings.js' */
/** @import { Stakes } from './keeping.js' */
/** @import { Shape } from './shapes.js' */
/** @import { Slots } from './store.js' */

/** @typedef {'mini' | 'battle' | `${'daily' | 'challenge' | 'device' | 'duel'}/${string}`} GameSlot */

/**
 * @typedef {{
 *   mini: StoredGame, battle: StoredGame, setup: Setup, 'hiding/': Setup, helper: Notes,
 *   expert: ExpertMemory, settings: Settings,
 *   'local/persist': {}, 'local/offer': Stakes,
 *   'local/taken': { texts: Record<string, string> }, 'local/undo': { before: Slots[] },
 * } & DailyValues & FriendValues & PuzzleValues & RecordValues} Values
 */

/**
 * @template {string} Name
 * @typedef {Name extends keyof Values ? Values[Name]
 *   : Name extends `${infer Family}/${string}` ? (`${Family}/` extends keyof Values ? Values[`${Family}/`] : any)
 *   : any} ValueOf
 */

/**
 * The engine's check of a value that has its shape. It may also fail by a refusal.
 * @typedef {(value: any, engine: Engine, member: string) => boolean} Opens
 */

/**
 * The whole check of one entry of a list or a map. It may also fail by a refusal.
 * @typedef {(entry: any, engine: Engine, key: string) => boolean} EntryCheck
 */

/** @typedef {'results' | 'dailies' | 'puzzles' | 'friends'} Thing What a restore counts. */

/**
 * @typedef {object} SlotKind
 * @property {number} version
 * @property {Shape} shape
 * @property {Opens} [opens]
 * @property {Record<string, EntryCheck>} [entries] For the fields from which a damaged entry can be left out.
 * @property {(value: any, engine: Engine, member: string) => object | undefined} [upgrade] From version 3, unchecked.
 * @property {(here: any, there: any) => object} [merge] What to keep of this browser's value and another's. If left out, this browser's.
 * @property {(kept: any, there: any) => boolean} [leavesOut] Whether the other has something that there was no room for.
 * @property {(value: any) => Partial<Record<Thing, number>>} [holds]
 */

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

/**
 * A name that ends in a slash is a family, with a slot for each date or link.
 * @type {Record<keyof Values, SlotKind>}
 */
const kinds = {
  mini: onlyGame(({ rules }, engine) => rules === engine.rules('mini').spelling),
  battle: onlyGame(({ opponent }) => opponent !== null && opponent !== 'friend'),
  setup,
  'hiding/': setup,
  helper,
  ...dailySlots,
  ...friendSlots,
  ...puzzleSlots,
  ...recordSlots,
  expert: {
    version: 3,
    shape: fields({ fleets: mapOf(listOf(fleet)), latest: text }),
    opens: ({ fleets }, engine) => areTidy(fleets, engine),
    merge: (/** @type {ExpertMemory} */ here, /** @type {ExpertMemory} */ there) => ({
      ...here,
      fleets: uniteMaps(here.fleets, there.fleets, (mine, others) => prependMissing(mine, others, fleetLimit)),
    }),
  },
  settings: {
    version: 2,
    shape: fields({ sound: optional(flag), aimFirst: optional(flag), debug: optional(flag), language: optional(text) }),
    merge: (here, there) => ({ ...there, ...here }),
    leavesOut: (kept, there) => !isSame(kept, { ...kept, ...there }),
  },
  'local/persist': { version: 3, shape: object },
  'local/offer': { version: 3, shape: fields({ days: count, results: count, rivals: count }) },
  'local/taken': { version: 2, shape: fields({ texts: mapOf(text) }) },
  'local/undo': { version: 2, shape: fields({ before: listOf(mapOf(object)) }) },
};

/** @type {Map<string, SlotKind>} */
const allKinds = new Map(Object.entries(kinds));

/**
 * A slot's own name if it has a kind to itself, or else its family's.
 * @param {string} slot
 */
export const kindName = (slot) => (allKinds.has(slot) ? slot : slot.slice(0, slot.indexOf('/') + 1));

/**
 * Undefined for a slot that this build does not know.
 * @param {string} slot
 */
export const kindOf = (slot) => allKinds.get(kindName(slot));

/**
 * The version in which this build writes a slot, or 0 for one that it does not know.
 * @param {string} slot
 */
export const versionOf = (slot) => kindOf(slot)?.version ?? 0;
