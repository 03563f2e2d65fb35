// What each slot may hold, and its version. docs/formats.md tells what the fields mean.
import { asRefusal, isFromLaterRelease } from '../../engine/bridge.js';
import { isDate } from '../dates.js';
import { friendSlots } from '../friend-slots.js';
import { areTidy, fleet, game, hasRules, setup } from '../game-slots.js';
import { asLists, linkIn, marksOf, slotOf } from '../puzzles.js';
import { count, fields, flag, listOf, mapOf, object, oneOf, optional, orNull, share, text, time } from './shapes.js';
import { upgrades } from './version2.js';
/** @import { Engine } from '../../engine/engine.js' */
/** @import { AimedGame } from '../aims.js' */
/** @import { Setup } from '../arrangement.js' */
/** @import { DailyGame } from '../dailies.js' */
/** @import { ExpertMemory } from '../expert.js' */
/** @import { FriendValues } from '../friend-slots.js' */
/** @import { StoredGame } from '../games.js' */
/** @import { Notes } from '../helper-board.js' */
/** @import { StoredPuzzle } from '../puzzles.js' */
/** @import { Records } from '../record.js' */
/** @import { Settings } from '../settings.js' */
/** @import { Shape } from './shapes.js' */
/** @import { Slots } from './store.js' */

/** @typedef {'mini' | 'battle' | `${'daily' | 'challenge' | 'device' | 'duel'}/${string}`} GameSlot */

/**
 * @typedef {{
 *   mini: StoredGame, battle: StoredGame, 'daily/': DailyGame, setup: Setup, 'hiding/': Setup, helper: Notes,
 *   'puzzle/': StoredPuzzle, record: Records, aims: { games: AimedGame[] }, expert: ExpertMemory, settings: Settings,
 *   'local/persist': {}, 'local/taken': { texts: Record<string, string> }, 'local/undo': { before: Slots[] },
 * } & FriendValues} Values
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
 * @typedef {object} SlotKind
 * @property {number} version
 * @property {Shape} shape
 * @property {Opens} [opens]
 * @property {(value: any, engine: Engine, member: string) => object | undefined} [upgrade] From version 3, unchecked.
 * @property {(here: any, there: any) => object} [merge] What to keep of this browser's value and another's. If left out, this browser's.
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
};

/** @type {SlotKind} */
const puzzle = {
  version: 3,
  shape: fields({
    rules: text,
    grade: orNull(oneOf('easy', 'medium', 'hard')),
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
};

const scoreShape = fields({ mode: text, rules: text, level: text, wins: count, losses: count, best: orNull(count) });
const aimShape = fields({ id: text, rules: text, aim: optional(share), save: optional(text) });

/**
 * A name that ends in a slash is a family, with a slot for each date or link.
 * @type {Record<keyof Values, SlotKind>}
 */
const kinds = {
  mini: game(({ rules }, engine) => rules === engine.rules('mini').spelling),
  battle: game(({ opponent }) => opponent !== null && opponent !== 'friend'),
  'daily/': game((state, engine, date) => isDate(date) && !state.opponent && state.rules === engine.daily(date).rules, {
    aim: optional(share),
    hardScore: optional(count),
  }),
  setup,
  'hiding/': setup,
  helper,
  'puzzle/': puzzle,
  ...friendSlots,

  record: {
    version: 3,
    shape: fields({
      scores: listOf(scoreShape),
      days: listOf(isDate),
      puzzleDays: optional(listOf(isDate)),
      run: optional(fields({ level: text, wins: count })),
      counted: listOf(text),
    }),
  },
  aims: {
    version: 3,
    shape: fields({ games: listOf(aimShape) }),
    opens: (/** @type {Values['aims']} */ { games }, engine) =>
      games.every(({ rules, aim, save }) => (save ? engine.state(save).rules === rules : aim !== undefined)),
  },
  expert: {
    version: 3,
    shape: fields({ fleets: mapOf(listOf(fleet)), latest: text }),
    opens: ({ fleets }, engine) => areTidy(fleets, engine),
  },
  settings: {
    version: 2,
    shape: fields({ sound: optional(flag), aimFirst: optional(flag), debug: optional(flag), language: optional(text) }),
  },
  'local/persist': { version: 3, shape: object },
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

/** @type {(slot: string) => boolean} */
export const isKnown = (slot) => allKinds.has(kindName(slot));

/**
 * The version in which this build writes a slot, or 0 for one that it does not know.
 * @param {string} slot
 */
export const versionOf = (slot) => allKinds.get(kindName(slot))?.version ?? 0;

/**
 * Judges a value, as parsed from storage or a backup. One of an unknown slot needs only a version.
 * @param {Engine} engine
 * @param {string} slot
 * @param {any} stored
 * @param {{ open: boolean }} depth Whether the engine checks it too. It always does for an earlier version.
 * @returns {object | 'damaged' | 'newer'} The value in this build's version, or why there is none.
 */
export function judge(engine, slot, stored, { open }) {
  if (!object(stored) || !count(stored.version) || stored.version < 2) return 'damaged';
  const name = kindName(slot);
  const kind = allKinds.get(name);
  if (!kind) return stored;
  if (stored.version > kind.version) return 'newer';

  const member = slot.slice(name.length);
  const isOld = stored.version < kind.version;
  try {
    let value = stored;
    if (isOld && value.version === 2) value = { ...upgrades[name]?.(value, engine, member), version: 3 };
    if (value.version < kind.version) value = { ...kind.upgrade?.(value, engine, member), version: kind.version };
    if (!kind.shape(value)) return 'damaged';
    // A list names each game's rules, so they are checked at any depth. The engine reads each spelling only once.
    const rules = value.rules ?? value.standing?.rules;
    if (rules !== undefined) engine.rules(rules);
    return !(open || isOld) || (kind.opens?.(value, engine, member) ?? true) ? value : 'damaged';
  } catch (error) {
    return isFromLaterRelease(asRefusal(error)) ? 'newer' : 'damaged';
  }
}
