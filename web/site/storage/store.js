// Storage as slots: named values that other tabs and other builds share. Each read
// looks at storage anew, and gives only a value that has passed its slot's checks.
import { judge } from './judge.js';
import { parse } from './shapes.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { Verdict } from './judge.js' */
/** @import { Texts } from './safe-storage.js' */
/** @import { Schema, ValueOf } from './slots.js' */

/** @typedef {{ engine: Engine, store: Store }} Core What all of the page's state works with. */
/** @typedef {{ kind: 'damaged' | 'newer' | 'unsaved' | 'saved', slot: string, entries?: string[] }} Trouble */
/** @typedef {Record<string, object>} Slots Values with their versions, by slot. */
/** @typedef {{ follows: (slot: string) => boolean, onChange: () => void }} Watcher */

/**
 * Other sites share the origin, so every key names this one's folder.
 * @param {string} path
 */
export const prefixOf = (path) => `battleship2:${path}:`;

/** To watch every slot. */
export const anySlot = () => true;

/** Stands between a slot's key and a time, in the key of a value that was set aside. */
export const keptMark = ':kept:';

export class Store {
  #storage;
  #prefix;
  #engine;
  #onTrouble;
  /**
   * Each slot's latest text that passed every check, and need not be checked again.
   * @type {Map<string, string | null>}
   */
  #good = new Map();
  /**
   * Slots whose stored text must stay as it is. The page plays on with their text in #good.
   * @type {Map<string, 'newer' | 'damaged'>}
   */
  #frozen = new Map();
  /** @type {Set<Watcher>} */
  #watchers = new Set();
  /**
   * The watchers that have yet to be told of a change.
   * @type {Set<Watcher>}
   */
  #due = new Set();
  #wasSaving = true;

  /**
   * @param {Texts} storage
   * @param {string} path The site's folder.
   * @param {Engine} engine
   * @param {Schema} schema
   * @param {(trouble: Trouble) => void} onTrouble
   */
  constructor(storage, path, engine, schema, onTrouble) {
    this.#storage = storage;
    this.#prefix = prefixOf(path);
    this.#engine = engine;
    this.schema = schema;
    this.#onTrouble = onTrouble;
  }

  /**
   * A slot's value, once the engine has opened the games, fleets and links in it.
   * @template {string} Name
   * @param {Name} slot
   * @returns {ValueOf<Name> | null}
   */
  read(slot) {
    return withoutVersion(this.#load(slot, { open: true }));
  }

  /**
   * A slot's value, checked for its shape alone. That is all that a list needs, and replays no game.
   * @template {string} Name
   * @param {Name} slot
   * @returns {ValueOf<Name> | null}
   */
  readShallow(slot) {
    return withoutVersion(this.#load(slot, { open: false }));
  }

  /**
   * A shallow read of every slot of a family, in the order of their names.
   * @template {string} Family
   * @param {Family} family With its slash.
   * @returns {{ slot: `${Family}${string}`, member: string, value: ValueOf<`${Family}${string}`> }[]}
   */
  readFamily(family) {
    return this.slots(family).flatMap((name) => {
      const slot = /** @type {`${Family}${string}`} */ (name);
      const value = this.readShallow(slot);
      return value ? [{ slot, member: slot.slice(family.length), value }] : [];
    });
  }

  /**
   * A shallow read of some slots, with their versions, for writeAll, here or in another browser.
   * @param {string[]} slots
   * @returns {Slots}
   */
  copy(slots) {
    const entries = slots.map((slot) => [slot, this.#load(slot, { open: false })]);
    return Object.fromEntries(entries.filter(([, value]) => value));
  }

  /**
   * @template {string} Name
   * @param {Name} slot
   * @param {ValueOf<Name> | null} value
   */
  write(slot, value) {
    this.read(slot); // so that what is there is never overwritten unchecked
    const before = this.#text(slot);
    this.#put(slot, value && { version: this.schema.versionOf(slot), ...value });
    if (this.#text(slot) !== before) this.#changedHere(slot);
  }

  /**
   * Writes several slots in order: all of them or, if storage refuses one, none.
   * @param {[slot: string, value: object | null][]} changes Values have their versions.
   * @returns {boolean} Whether storage took them.
   */
  writeAll(changes) {
    /** @type {[key: string, text: string | null][]} */
    const before = [];
    for (const [slot, value] of changes) {
      const key = this.#prefix + slot;
      const text = this.#storage.get(key);
      if (this.#frozen.has(slot) || !this.#storage.trySet(key, value && JSON.stringify(value))) {
        for (const entry of before.reverse()) this.#storage.set(...entry);
        return false;
      }
      before.push([key, text]);
    }
    for (const [slot] of changes) this.#changedHere(slot);
    return true;
  }

  /**
   * Takes a slot's text out of use, and says so. A damaged one moves to a key of its own if there is room.
   * @param {string} slot
   * @param {Verdict} verdict Its value, if it has one, takes the text's place.
   */
  reject(slot, { trouble: kind = 'damaged', value, entries } = {}) {
    const key = this.#prefix + slot;
    const isMoved = kind === 'damaged' && this.#storage.trySet(key + keptMark + Date.now(), this.#storage.get(key));
    if (!isMoved) this.#frozen.set(slot, kind);
    if (isMoved || value) this.#put(slot, value ?? null);
    this.#onTrouble({ kind, slot, entries });
  }

  /**
   * Lists the slots in use whose names begin with a prefix, in order.
   * @param {string} [family]
   */
  slots(family = '') {
    const members = this.#storage.list(this.#prefix + family).filter((member) => !member.includes(keptMark));
    return members.map((member) => family + member);
  }

  /** The slots that an earlier release wrote, and that reading will bring up to date. */
  oldSlots() {
    return this.slots().filter((slot) => parse(this.#text(slot) ?? '')?.version < this.schema.versionOf(slot));
  }

  /** Whether all that has been written is in storage. */
  get saving() {
    return this.#storage.saved;
  }

  /** Whether this page has met a later build's data. */
  get outdated() {
    return [...this.#frozen.values()].includes('newer');
  }

  /** Stores what was held in memory while storage was full, if there is room now. */
  flush() {
    this.#storage.flush();
    this.#reportSaving('');
  }

  /**
   * Follows the changes that any tab makes. This page's own are told of once the code that
   * made them has finished, so that a watcher never sees half of a change to several slots.
   * @param {string | Watcher['follows']} slots One slot, or a test of their names.
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  watch(slots, onChange, signal) {
    /** @type {Watcher} */
    const watcher = { follows: typeof slots === 'string' ? (slot) => slot === slots : slots, onChange };
    this.#watchers.add(watcher);
    signal.addEventListener('abort', () => {
      this.#watchers.delete(watcher);
      this.#due.delete(watcher);
    });
  }

  /**
   * The slot that a key of storage belongs to, if any.
   * @param {string} key
   */
  slotOf(key) {
    return key.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : undefined;
  }

  /**
   * Tells a slot's watchers that another tab has written it.
   * @param {string | null} slot Null if it may be any.
   */
  changedElsewhere(slot) {
    this.#markDue(slot);
    this.#tellDue();
  }

  /** @param {string} slot */
  #changedHere(slot) {
    this.#markDue(slot);
    queueMicrotask(() => this.#tellDue());
  }

  /** @param {string | null} slot */
  #markDue(slot) {
    for (const watcher of this.#watchers) if (slot === null || watcher.follows(slot)) this.#due.add(watcher);
  }

  #tellDue() {
    for (const watcher of this.#due) {
      this.#due.delete(watcher);
      watcher.onChange();
    }
  }

  /** @param {string} slot */
  #text(slot) {
    return this.#frozen.has(slot) ? (this.#good.get(slot) ?? null) : this.#storage.get(this.#prefix + slot);
  }

  /**
   * @param {string} slot
   * @param {{ open: boolean }} depth
   * @returns {any}
   */
  #load(slot, depth) {
    const text = this.#text(slot);
    if (text === null) return null;
    const stored = parse(text);
    if (text === this.#good.get(slot)) return stored;

    const verdict = judge(this.#engine, this.schema, slot, stored, depth);
    if (verdict.trouble) {
      this.reject(slot, verdict);
      return this.#load(slot, depth);
    }
    const { value } = verdict;
    if (value !== stored) this.#put(slot, value);
    else if (depth.open) this.#good.set(slot, text);
    return value;
  }

  /**
   * @param {string} slot
   * @param {object | null} value With its version.
   */
  #put(slot, value) {
    const text = value && JSON.stringify(value);
    this.#good.set(slot, text);
    if (!this.#frozen.has(slot)) this.#storage.set(this.#prefix + slot, text);
    this.#reportSaving(slot);
  }

  /** @param {string} slot */
  #reportSaving(slot) {
    const saving = this.saving && ![...this.#frozen.values()].includes('damaged');
    if (saving === this.#wasSaving) return;
    this.#wasSaving = saving;
    this.#onTrouble({ kind: saving ? 'saved' : 'unsaved', slot });
  }
}

/** @param {any} value */
function withoutVersion(value) {
  if (value) delete value.version;
  return value;
}
