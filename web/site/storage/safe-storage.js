// Texts by key, in a browser's storage or, while that is blocked or full, in memory.

/** @typedef {Pick<SafeStorage, 'saved' | 'get' | 'set' | 'trySet' | 'flush' | 'list'>} Texts */

export class SafeStorage {
  /**
   * The texts that storage has refused, each with the stored one that it is to replace.
   * @type {Map<string, { text: string | null, replaces: string | null }>}
   */
  #unsaved = new Map();
  #storage;

  /** @param {() => Storage} storage Throws where storage is blocked. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** Whether all that was set is in storage. */
  get saved() {
    return this.#unsaved.size === 0;
  }

  /** @param {string} key */
  get(key) {
    const stored = this.#stored(key);
    const unsaved = this.#unsaved.get(key);
    if (unsaved?.replaces === stored) return unsaved.text;
    this.#unsaved.delete(key); // Another tab has stored something since, and tabs share one value.
    return stored;
  }

  /**
   * Stores a text now or, failing that, as soon as there is room.
   * @param {string} key
   * @param {string | null} text Null removes the key.
   */
  set(key, text) {
    if (this.trySet(key, text)) this.flush();
    else this.#unsaved.set(key, { text, replaces: this.#stored(key) });
  }

  /**
   * Stores a text, or does nothing if storage refuses it.
   * @param {string} key
   * @param {string | null} text
   * @returns {boolean} Whether storage took it.
   */
  trySet(key, text) {
    try {
      if (text === null) this.#storage().removeItem(key);
      else this.#storage().setItem(key, text);
    } catch {
      return false;
    }
    this.#unsaved.delete(key);
    return true;
  }

  /** Tries again to store what was refused. */
  flush() {
    for (const [key, { text }] of this.#unsaved) {
      if (this.get(key) === text) this.trySet(key, text);
    }
  }

  /**
   * Lists the keys that begin with a prefix, in order and without it.
   * @param {string} prefix
   */
  list(prefix) {
    const keys = new Set(this.#unsaved.keys());
    try {
      const storage = this.#storage();
      for (let i = 0; i < storage.length; i++) keys.add(storage.key(i) ?? '');
    } catch {
      // Storage is blocked, so what is in memory is all there is.
    }
    const found = [...keys].filter((key) => key.startsWith(prefix) && this.#unsaved.get(key)?.text !== null);
    return found.map((key) => key.slice(prefix.length)).sort();
  }

  /** @param {string} key */
  #stored(key) {
    try {
      return this.#storage().getItem(key);
    } catch {
      return null;
    }
  }
}

/**
 * Texts that are only ever in memory.
 * @param {[key: string, text: string][]} entries
 * @returns {Texts}
 */
export function textsInMemory(entries) {
  const texts = new Map(entries);
  /** @type {Texts['trySet']} */
  function set(key, text) {
    if (text === null) texts.delete(key);
    else texts.set(key, text);
    return true;
  }
  /** @type {Texts['list']} */
  const list = (prefix) =>
    [...texts.keys()].flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])).sort();
  return { saved: true, get: (key) => texts.get(key) ?? null, set, trySet: set, flush() {}, list };
}
