// Opens a backup's file, and sets aside what is damaged in it.
import { checksum, format, formatVersion } from './backup.js';
import { isDate } from './dates.js';
import { isLocal } from './merge.js';
import { openSlots } from './migration.js';
import { count, object, parse } from './shapes.js';
/** @import { Backup, BackupProblem } from './backup.js' */
/** @import { Work } from './migration.js' */
/** @import { Core, Slots } from './store.js' */

/** In bytes. A browser's whole storage is less, even in three bytes a letter, or laid out by an editor. */
const largestFile = 50_000_000;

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
