// What the expert remembers: the player's fleets from finished battles, by rules.
/** @import { Fleet } from '../engine/fleets.js' */
/** @import { State } from '../engine/games.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { Store } from '../storage/store.js' */

/** @typedef {{ fleets: Record<string, Fleet[]>, latest: string }} ExpertMemory With the latest battle's id. */

/** How many it studies. The engine leaves out any more. */
export const fleetLimit = 20;

/**
 * @param {Store} store
 * @param {string} rules
 * @returns {Fleet[]} Oldest first.
 */
export function pastFleets(store, rules) {
  return store.read('expert')?.fleets[rules] ?? [];
}

/**
 * Adds the player's fleet, unless another tab has finished the same battle.
 * @param {Store} store
 * @param {StoredGame} game
 * @param {State} state
 */
export function rememberFleet(store, { id }, { rules, ownFleet }) {
  const { fleets, latest } = store.read('expert') ?? {};
  if (latest === id || !ownFleet) return;
  const past = [...pastFleets(store, rules), ownFleet].slice(-fleetLimit);
  store.write('expert', { fleets: { ...fleets, [rules]: past }, latest: id });
}

/** @param {Store} store */
export function forgetFleets(store) {
  store.write('expert', null);
}
