// When to ask the browser not to clear this site's storage.
/** @import { Store } from './store.js' */

/** What a player would mind losing: a finished game, or anything to do with a friend. */
const valuable = /^(record|device|invitation|duel|challenge)\b/;

/**
 * True once in each browser, since Firefox puts the question to the player.
 * @param {Store} store
 */
export function isTimeToPersist(store) {
  if (store.read('local/persist') || !store.slots().some((slot) => valuable.test(slot))) return false;
  store.write('local/persist', {});
  return true;
}
