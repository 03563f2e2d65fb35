// Texts by key, in a browser's storage or, where that is blocked or full, in memory.

export class Shelf {
  /**
   * What this page has in place of storage's text.
   * @type {Map<string, string | null>}
   */
  #held = new Map();
  #storage;

  /** @param {() => Storage} storage Throws where storage is blocked. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** Whether all that was set is in storage. */
  get saved() {
    return this.#held.size === 0;
  }

  /** @param {string} key */
  get(key) {
    const held = this.#held.get(key);
    if (held !== undefined) return held;
    try {
      return this.#storage().getItem(key);
    } catch {
      return null;
    }
  }

  /**
   * Stores a text, or does nothing if storage refuses it.
   * @param {string} key
   * @param {string | null} text Null removes the key.
   * @returns {boolean} Whether storage took it.
   */
  set(key, text) {
    try {
      if (text === null) this.#storage().removeItem(key);
      else this.#storage().setItem(key, text);
    } catch {
      return false;
    }
    this.#held.delete(key);
    return true;
  }

  /**
   * Keeps a text until the page is closed, and leaves storage as it is.
   * @param {string} key
   * @param {string | null} text
   */
  hold(key, text) {
    this.#held.set(key, text);
  }

  /**
   * Lists the keys that begin with a prefix, in order and without it.
   * @param {string} prefix
   */
  list(prefix) {
    const keys = new Set(this.#held.keys());
    try {
      const storage = this.#storage();
      for (let i = 0; i < storage.length; i++) keys.add(storage.key(i) ?? '');
    } catch {
      // Storage is blocked, so what is held is all there is.
    }
    const found = [...keys].filter((key) => key.startsWith(prefix) && this.get(key) !== null);
    return found.map((key) => key.slice(prefix.length)).sort();
  }
}
