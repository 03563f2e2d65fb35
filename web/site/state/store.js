// The slots of storage, which other tabs and other builds share. Each read looks
// at storage anew, and gives only a value that has passed its slot's check.
import { parse } from './shapes.js';
import { judge, version } from './slots.js';

/**
 * Other sites share the origin, so every key names this one's folder.
 * @param {string} path
 */
export const prefixOf = (path) => `battleship2:${path}:`;

/** Stands between a slot's key and a time, in the key of a value that was set aside. */
export const keptMark = ':kept:';

export class Store {
  #shelf;
  #prefix;
  #engine;
  #onTrouble;
  /**
   * Each slot's latest good text, which need not be checked again.
   * @type {Map<string, string | null>}
   */
  #good = new Map();
  /**
   * Slots whose stored text must stay as it is. The page plays on with them in memory.
   * @type {Map<string, 'newer' | 'damaged'>}
   */
  #frozen = new Map();
  /** @type {Set<(slot: string | null) => void>} */
  #watchers = new Set();
  #saving = true;

  /**
   * @param {Shelf} shelf
   * @param {string} path The site's folder.
   * @param {Engine} engine
   * @param {(trouble: Trouble) => void} onTrouble
   */
  constructor(shelf, path, engine, onTrouble) {
    this.#shelf = shelf;
    this.#prefix = prefixOf(path);
    this.#engine = engine;
    this.#onTrouble = onTrouble;
  }

  /**
   * @template {string} Name
   * @param {Name} slot
   * @returns {ValueOf<Name> | null}
   */
  read(slot) {
    const text = this.#shelf.get(this.#prefix + slot);
    if (text === null) return null;
    const value = parse(text);
    const verdict = text === this.#good.get(slot) ? 'good' : judge(this.#engine, slot, value);
    if (verdict === 'good') {
      this.#good.set(slot, text);
      delete value.version;
      return value;
    }

    const key = this.#prefix + slot;
    if (verdict === 'damaged' && this.#shelf.set(key + keptMark + Date.now(), text)) {
      this.#put(slot, null);
    } else {
      this.#frozen.set(slot, verdict);
      this.#shelf.hold(key, this.#good.get(slot) ?? null);
    }
    this.#onTrouble({ kind: verdict, slot });
    return this.read(slot);
  }

  /**
   * @template {string} Name
   * @param {Name} slot
   * @param {ValueOf<Name> | null} value
   */
  write(slot, value) {
    this.read(slot); // so that what is there is never overwritten unchecked
    const text = value && JSON.stringify({ version, ...value });
    this.#good.set(slot, text);
    this.#put(slot, text);
  }

  /**
   * Lists the slots in use whose names begin with a prefix, in order.
   * @param {string} [family]
   */
  slots(family = '') {
    const members = this.#shelf.list(this.#prefix + family).filter((member) => !member.includes(keptMark));
    return members.map((member) => family + member);
  }

  /** Whether this page has met a later build's data. */
  get outdated() {
    return [...this.#frozen.values()].includes('newer');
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
      const text = this.#shelf.get(key);
      if (this.#frozen.has(slot) || !this.#shelf.set(key, value && JSON.stringify(value))) {
        for (const step of before.reverse()) this.#shelf.set(...step);
        return false;
      }
      before.push([key, text]);
    }
    return true;
  }

  /**
   * @param {string | null} slot Null for all of them.
   * @param {() => void} onChange Told when another tab, or another part of the page, has written it.
   * @param {AbortSignal} signal
   */
  watch(slot, onChange, signal) {
    /** @param {string | null} changed */
    const watcher = (changed) => {
      if (slot === null || changed === null || changed === slot) onChange();
    };
    this.#watchers.add(watcher);
    signal.addEventListener('abort', () => this.#watchers.delete(watcher));
  }

  /**
   * Takes the browser's word that another tab has written a key.
   * @param {string | null} key Null for any of them.
   */
  changed(key) {
    if (key === null || key.startsWith(this.#prefix)) this.tell(key && key.slice(this.#prefix.length));
  }

  /**
   * Tells a slot's watchers that it has changed.
   * @param {string | null} slot Null for any of them.
   */
  tell(slot) {
    for (const watcher of [...this.#watchers]) {
      // An earlier watcher may have closed the screen of a later one.
      if (this.#watchers.has(watcher)) watcher(slot);
    }
  }

  /**
   * @param {string} slot
   * @param {string | null} text
   */
  #put(slot, text) {
    const key = this.#prefix + slot;
    if (this.#frozen.get(slot) === 'newer') return this.#shelf.hold(key, text);

    const stored = !this.#frozen.has(slot) && this.#shelf.set(key, text);
    if (!stored) this.#shelf.hold(key, text);
    const saving = stored && (this.#saving || this.#shelf.saved);
    if (saving !== this.#saving) this.#onTrouble({ kind: saving ? 'saved' : 'unsaved', slot });
    this.#saving = saving;
  }
}
