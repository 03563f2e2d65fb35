// All that a player has stored, as one file. It holds slots by name, so it takes
// in any that a later build adds, and does not depend on the site's path.
import { today } from './dates.js';
import { canonical } from './merge-values.js';
import { portableSlots } from './merge.js';
/** @import { Slots, Store, Trouble } from './store.js' */

/**
 * @typedef {object} Backup
 * @property {string} [saved] Its date.
 * @property {Slots} slots Those that open.
 * @property {Trouble[]} damaged The slots, or entries of them, that do not.
 * @property {string[]} unknown The names of those that this build has no use for.
 */

/** @typedef {{ problem: 'tooLarge' | 'unreadable' | 'otherFile' | 'cutShort' | 'newer' | 'outdated' | 'noRoom' }} BackupProblem */

export const format = 'battleship-backup';
export const formatVersion = 2;

/**
 * The 32-bit FNV-1a hash of a value, whatever its spacing and the order of its keys.
 * @param {unknown} value
 */
export function checksum(value) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(canonical(value))) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/**
 * @param {Store} store
 * @returns {{ name: string, text: string } | BackupProblem}
 */
export function makeBackup(store) {
  const [saved, slots] = [today(), portableSlots(store)];
  if (store.outdated) return { problem: 'outdated' };
  const sums = Object.entries({ saved, ...slots }).map(([name, value]) => [name, checksum(value)]);
  const backup = { format, version: formatVersion, saved, slots, checksums: Object.fromEntries(sums) };
  return { name: `battleship-${saved}.json`, text: `${JSON.stringify(backup)}\n` };
}
