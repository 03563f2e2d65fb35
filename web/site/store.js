// Guarded storage. docs/formats.md lists what each slot holds.
import { notice } from './screen.js';
import { cause } from './words.js';

const version = 1;

/** Other sites share the origin, so every key names this one's folder. */
export const prefix = `battleship:${new URL('.', location.href).pathname}:`;

/** What storage would not take, by key. @type {Map<string, string | null>} */
const unsaved = new Map();
/** Keys whose unreadable value could not be copied aside, and so must stay. */
const frozen = new Set();
let warned = false;

/** @param {string} key */
function get(key) {
  try {
    return unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(key);
  } catch {
    return null; // The first write will say that storage is blocked.
  }
}

/** @param {string} key @param {string | null} text @returns {boolean} Whether storage took it. */
function set(key, text) {
  try {
    if (frozen.has(key)) throw new Error('frozen');
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    if (!warned) notice('This browser’s storage is blocked or full. You can play on, but the game is not being saved.');
    warned = true;
    return false;
  }
}

/**
 * A slot reads storage anew each time, since another tab may have written it.
 * @template T
 * @param {string} name
 * @param {(value: T) => unknown} valid Throws or returns false for a damaged value.
 * @returns {Slot<T>}
 */
export function slot(name, valid) {
  const key = prefix + name;
  return {
    read() {
      const text = get(key);
      if (typeof text !== 'string') return null;
      let problem = 'It is damaged.';
      try {
        const { version: found, ...value } = JSON.parse(text);
        if (found === version && valid(value)) return value;
        if (found > version) problem = 'It is from a newer version of Battleship.';
      } catch (error) {
        problem = cause(error);
      }
      notice(`The saved ${name} data could not be opened, and is kept aside. ${problem}`);
      if (!set(`${key}:kept:${Date.now()}`, text)) frozen.add(key);
      set(key, null);
      return null;
    },
    write(value) {
      set(key, value && JSON.stringify({ version, ...value }));
    },
  };
}

/** @type {Slot<Settings>} */
export const settings = slot('settings', () => true);

/** @param {Settings} change */
export const remember = (change) => settings.write({ ...settings.read(), ...change });
