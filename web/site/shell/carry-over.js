// Carries what no storage has, such as typed text, over to the same screen when it is drawn anew in another language.
import { byId, isUnfolded } from './dom.js';

/**
 * @template T
 * @typedef {{ read: () => T, restore: (value: T) => void }} Carried
 */

export class CarryOver {
  /**
   * What the open screen has asked to keep, by name.
   * @type {Map<string, Carried<any>>}
   */
  #parts = new Map();

  /**
   * @template T
   * @param {string} name
   * @param {Carried<T>} part
   */
  keep(name, part) {
    this.#parts.set(name, part);
  }

  /** @param {HTMLInputElement} field Its value comes back as if the player had entered it. */
  keepField(field) {
    /** @param {string} value */
    function restore(value) {
      if (field.value === value) return;
      field.value = value;
      field.dispatchEvent(new Event('input'));
    }
    this.keep(field.id, { read: () => field.value, restore });
  }

  /** Called when a screen closes. */
  clear() {
    this.#parts.clear();
  }

  /** @param {() => void} reopen Draws the screen anew. Whatever was unfolded is so again. */
  across(reopen) {
    const unfolded = [...byId('screen').querySelectorAll('[id][aria-expanded=true]')].map(({ id }) => id);
    const values = [...this.#parts].map(([name, { read }]) => [name, read()]);
    reopen();
    for (const opener of unfolded.map(byId)) if (opener && !isUnfolded(opener)) opener.click();
    for (const [name, value] of values) this.#parts.get(name)?.restore(value);
  }
}
