// The player's settings.
/** @import { Store } from './store.js' */

/** @typedef {{ sound?: boolean, aimFirst?: boolean, clock?: boolean, debug?: boolean, language?: string }} Settings */

/**
 * @param {Store} store
 * @returns {Settings}
 */
export function readSettings(store) {
  return store.read('settings') ?? {};
}

/**
 * @param {Store} store
 * @param {Settings} change
 */
export function changeSettings(store, change) {
  store.write('settings', { ...readSettings(store), ...change });
}
