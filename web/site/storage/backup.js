// All that a player has stored, as one file. It holds slots by name, so it takes
// in any that a later build adds, and does not depend on the site's path.
import { isDate, today } from './dates.js';
import { canonical } from './merge-values.js';
import { isLocal, portableSlots } from './merge.js';
import { openSlots } from './migration.js';
import { count, object, parse } from './shapes.js';
/** @import { Work } from './migration.js' */
/** @import { Core, Slots, Store, Trouble } from './store.js' */

/**
 * @typedef {object} Backup
 * @property {string} [saved] Its date.
 * @property {Slots} slots Those that open.
 * @property {Trouble[]} damaged The slots, or entries of them, that do not.
 * @property {string[]} unknown The names of those that this build has no use for.
 */

/** @typedef {{ problem: 'tooLarge' | 'unreadable' | 'otherFile' | 'cutShort' | 'newer' | 'outdated' | 'noRoom' }} BackupProblem */

const format = 'battleship-backup';
const formatVersion = 2;

/** In bytes. A browser's whole storage is less, even in three bytes a letter, or laid out by an editor. */
const largestFile = 50_000_000;

/**
 * The 32-bit FNV-1a hash of a value, whatever its spacing and the order of its keys.
 * @param {unknown} value
 */
function checksum(value) {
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

/**
 * @param {Blob} file
 * @returns {Promise<string | BackupProblem>}
 */
export async function readFile(file) {
  if (file.size > largestFile) return { problem: 'tooLarge' };
  return file.text().catch(() => ({ problem: 'unreadable' }));
}

/**
 * Opens all that is in a backup, and changes nothing.
 * @param {Core} core
 * @param {string} text
 * @returns {Work<Backup | BackupProblem>}
 */
export function* openBackup(core, text) {
  const file = parse(text.trim());
  if (file === undefined && text.includes(format)) return { problem: 'cutShort' };
  if (file?.format !== format) return { problem: 'otherFile' };
  if (count(file.version) && file.version > formatVersion) return { problem: 'newer' };
  const isWhole = file.version === formatVersion ? object(file.checksums) : file.version === 1 && !file.checksums;
  if (!isWhole || !object(file.slots)) return { problem: 'cutShort' };

  const changed = changedParts(file);
  const misnamed = Object.keys(file.slots).filter((slot) => !/^[a-z][\w/-]*$/.test(slot) || isLocal(slot));
  for (const slot of [...changed, ...misnamed]) delete file.slots[slot];
  const { slots, troubles } = yield* openSlots(core, file.slots);
  if (troubles.some(({ kind }) => kind === 'newer')) return { problem: 'newer' };
  return {
    saved: isDate(file.saved) && !changed.includes('saved') ? file.saved : undefined,
    slots,
    damaged: [...changed.map((slot) => ({ kind: /** @type {const} */ ('damaged'), slot })), ...troubles],
    unknown: [...misnamed, ...Object.keys(slots).filter((slot) => !core.store.schema.kindOf(slot))],
  };
}

/**
 * The names of the parts that are not as they were saved: changed, added or missing. Version 1 cannot tell.
 * @param {{ saved: unknown, slots: Slots, checksums?: Record<string, string> }} file
 */
function changedParts({ saved, slots, checksums }) {
  if (!checksums) return [];
  /** @type {Record<string, unknown>} */
  const parts = { saved, ...slots };
  return Object.keys({ ...checksums, ...parts }).filter((name) => checksums[name] !== checksum(parts[name]));
}
