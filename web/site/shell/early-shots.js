// What can be told of Mini before the engine runs.
import { parse } from '../storage/shapes.js';
import { prefixOf } from '../storage/store.js';
import { version1Prefix } from '../storage/version1.js';
/** @import { SafeStorage } from '../storage/safe-storage.js' */

/**
 * Whether a shot at Mini's empty board is sure to be what the player means: no
 * game with shots may be waiting to be opened, and a tap is not meant only to aim.
 * @param {SafeStorage} storage
 * @param {string} path The site's folder.
 */
export function takesEarlyShots(storage, path) {
  const unchecked = (/** @type {string} */ slot) =>
    parse(storage.get(prefixOf(path) + slot) ?? storage.get(version1Prefix(path) + slot) ?? '');
  const mini = unchecked('mini');
  return (!mini || mini.standing?.shots === 0) && !unchecked('settings')?.aimFirst;
}
