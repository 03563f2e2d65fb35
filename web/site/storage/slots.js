// What a slot may hold, and its version. Each feature's own kinds of slot are in its slots.js.
import { isSame } from './merge-values.js';
import { recordSlots } from './record.slots.js';
import { count, fields, flag, mapOf, listOf, object, optional, text } from './shapes.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { FeatureValues } from '../features.js' */
/** @import { Work } from './migration.js' */
/** @import { RecordValues } from './record.slots.js' */
/** @import { Settings } from './settings.js' */
/** @import { Shape } from './shapes.js' */
/** @import { Core, Slots } from './store.js' */

/** @typedef {'mini' | 'battle' | `${'daily' | 'challenge' | 'device' | 'duel'}/${string}`} GameSlot */

/**
 * @typedef {{
 *   settings: Settings, 'local/persist': {}, 'local/offer': { days: number, results: number, rivals: number },
 *   'local/taken': { texts: Record<string, string> }, 'local/undo': { before: Slots[] },
 * } & RecordValues} CommonValues
 */

/** @typedef {CommonValues & FeatureValues} Values */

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

/**
 * @typedef {object} Stored What a feature stores.
 * @property {Record<string, SlotKind>} [slots] A name that ends in a slash is a family, with a slot for each date or link.
 * @property {(core: Core) => Work} [upgrade] Moves what an earlier version kept in other slots.
 * @property {(core: Core) => Work} [pack] Packs what is finished.
 */

/** @type {Record<keyof CommonValues, SlotKind>} */
const commonSlots = {
  ...recordSlots,
  settings: {
    version: 2,
    shape: fields({
      sound: optional(flag),
      aimFirst: optional(flag),
      clock: optional(flag),
      debug: optional(flag),
      language: optional(text),
    }),
    merge: (here, there) => ({ ...there, ...here }),
    leavesOut: (kept, there) => !isSame(kept, { ...kept, ...there }),
  },
  'local/persist': { version: 3, shape: object },
  'local/offer': { version: 3, shape: fields({ days: count, results: count, rivals: count }) },
  'local/taken': { version: 2, shape: fields({ texts: mapOf(text) }) },
  'local/undo': { version: 2, shape: fields({ before: listOf(mapOf(object)) }) },
};

/** All the kinds of slot that this build knows. */
export class Schema {
  #kinds;

  /** @param {Stored[]} features */
  constructor(features) {
    this.features = features;
    this.#kinds = new Map(
      [commonSlots, ...features.map(({ slots = {} }) => slots)].flatMap((slots) => Object.entries(slots)),
    );
  }

  /**
   * A slot's own name if it has a kind to itself, or else its family's.
   * @param {string} slot
   */
  kindName(slot) {
    return this.#kinds.has(slot) ? slot : slot.slice(0, slot.indexOf('/') + 1);
  }

  /**
   * @param {string} slot
   * @returns {SlotKind | undefined}
   */
  kindOf(slot) {
    return this.#kinds.get(this.kindName(slot));
  }

  /**
   * The version in which this build writes a slot, or 0 for one that it does not know.
   * @param {string} slot
   */
  versionOf(slot) {
    return this.kindOf(slot)?.version ?? 0;
  }
}
