// What is kept of the players between games: their names, and a fleet that waits for the second to be hidden.
import { clearFleets, forgetHiddenFleet } from '../arrange/setup.js';
import { storedGame } from '../storage/games.js';
/** @import { Fleet } from '../engine/fleets.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { Core, Store } from '../storage/store.js' */

/**
 * @typedef {object} Friends
 * @property {string} name The player's, for links.
 * @property {boolean} [nameAsked] Whether the player has answered the question of their name, perhaps with none.
 * @property {string[]} [earlierNames] The player's, latest first, so that their games stay theirs.
 * @property {string[]} names Of the two who play on this device.
 * @property {{ rules: string, fleet: Fleet }} [first]
 */

/** @typedef {StoredGame & { names: string[], since?: number }} DeviceGame */

/**
 * @param {Store} store
 * @returns {Friends}
 */
export function readFriends(store) {
  return { name: '', names: ['', ''], ...store.read('friends') };
}

/**
 * @param {Store} store
 * @param {Partial<Friends>} change
 */
export function changeFriends(store, change) {
  store.write('friends', { ...readFriends(store), ...change });
}

/**
 * @param {Store} store
 * @param {string} name The player's, or none.
 */
export function rename(store, name) {
  const { name: before, earlierNames = [] } = readFriends(store);
  const isChange = before && before !== name;
  changeFriends(store, {
    name,
    nameAsked: true,
    ...(isChange && { earlierNames: [...new Set([before, ...earlierNames])] }),
  });
}

/**
 * Keeps the first player's fleet, and readies the board for the second's.
 * @param {Core} core
 * @param {{ rules: string, fleet: Fleet }} first
 */
export function hideFirst(core, first) {
  changeFriends(core.store, { first });
  forgetHiddenFleet(core, 'hiding/first');
  clearFleets(core, 'hiding/second', first.rules);
}

/**
 * Begins a game on this device, unless another tab has taken the first fleet.
 * @param {Core} core
 * @param {Fleet} fleet The second player's.
 * @param {string[]} names
 * @returns {string | undefined} Its id.
 */
export function hideSecond({ engine, store }, fleet, names) {
  const { first } = readFriends(store);
  if (!first) return;
  const save = engine.newGame({ rules: first.rules, opponent: 'friend', ownFleet: first.fleet, enemyFleet: fleet });
  const game = storedGame(engine, save);
  store.write(`device/${game.id}`, { ...game, names, since: Date.now() });
  forgetFirst(store);
  return game.id;
}

/** @param {Store} store */
export function forgetFirst(store) {
  changeFriends(store, { first: undefined });
  store.write('hiding/second', null);
}

/**
 * Going by way of capitals makes ß and ss alike.
 * @type {(name: string) => string}
 */
export const folded = (name) => name.normalize().toUpperCase().toLowerCase();

/**
 * The names that the player has given, latest first.
 * @param {Core} core
 */
export function ownNames({ engine, store }) {
  const { name, earlierNames = [] } = readFriends(store);
  return [name, ...earlierNames].map(engine.tidyName).filter(Boolean);
}

/**
 * Which of a game's names is the player's, or -1.
 * @type {(own: string[], names: string[]) => number}
 */
export const seatOf = (own, names) =>
  own.map((name) => names.map(folded).indexOf(folded(name))).find((seat) => seat >= 0) ?? -1;
