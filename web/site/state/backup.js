// All that a player has stored, as one file. It holds slots by name, so it takes
// in any that a later build adds, and does not depend on the site's path.
import { today } from './dates.js';
import { count, object, parse } from './shapes.js';
import { judge, version } from './slots.js';

const format = 'battleship-backup';
const formatVersion = 1;

/** In bytes. */
const largestFile = 5_000_000;

/** How many restores in a row can be undone. */
const remembered = 3;

/** Slots under local/ are about this browser, and stay in it. */
const isPortable = (/** @type {string} */ slot) => !slot.startsWith('local/');

/**
 * @param {Store} store
 * @returns {Slots}
 */
function portableSlots(store) {
  const entries = store
    .slots()
    .filter(isPortable)
    .map((slot) => [slot, store.read(slot)]);
  return Object.fromEntries(entries.filter(([, value]) => value).map(([slot, value]) => [slot, { version, ...value }]));
}

/**
 * @param {Store} store
 * @returns {{ name: string, text: string } | BackupProblem}
 */
export function makeBackup(store) {
  const backup = { format, version: formatVersion, saved: today(), slots: portableSlots(store) };
  if (store.outdated) return { problem: 'outdated' };
  return { name: `battleship-${backup.saved}.json`, text: `${JSON.stringify(backup, null, 2)}\n` };
}

/**
 * Checks a whole file, and changes nothing.
 * @param {Engine} engine
 * @param {Blob} file
 * @returns {Promise<Backup | BackupProblem>}
 */
export async function readBackup(engine, file) {
  if (file.size > largestFile) return { problem: 'too-large' };
  const text = await file.text().catch(() => null);
  if (text === null) return { problem: 'unreadable' };

  const backup = parse(text);
  if (backup === undefined && text.includes(format)) return { problem: 'cut-short' };
  if (backup?.format !== format) return { problem: 'other-file' };
  if (count(backup.version) && backup.version > formatVersion) return { problem: 'newer' };
  if (backup.version !== formatVersion || !object(backup.slots)) return { problem: 'cut-short' };

  for (const [slot, value] of Object.entries(backup.slots)) {
    const wellNamed = /^[a-z][\w/-]*$/.test(slot) && isPortable(slot);
    const verdict = wellNamed ? judge(engine, slot, value) : 'damaged';
    if (verdict !== 'good') return { problem: verdict, slot };
  }
  return backup;
}

/**
 * Replaces everything with a backup's slots, and keeps what was there.
 * @param {Store} store
 * @param {Backup} backup
 * @returns {BackupProblem | undefined}
 */
export function restoreBackup(store, { slots }) {
  const before = [...undoSteps(store), portableSlots(store)];
  // The oldest step is the player's own data, so it is the steps after it that go.
  before.splice(1, before.length - remembered);
  return replace(store, slots, before);
}

/** @param {Store} store */
export const canUndoRestore = (store) => undoSteps(store).length > 0;

/**
 * @param {Store} store
 * @returns {BackupProblem | undefined}
 */
export function undoRestore(store) {
  const before = undoSteps(store);
  const slots = before.pop();
  return slots && replace(store, slots, before);
}

/** @param {Store} store */
function undoSteps(store) {
  return store.read('local/undo')?.before ?? [];
}

/**
 * @param {Store} store
 * @param {Slots} slots
 * @param {Slots[]} before
 * @returns {BackupProblem | undefined}
 */
function replace(store, slots, before) {
  const present = Object.keys(portableSlots(store));
  if (store.outdated) return { problem: 'outdated' };

  /** @type {[string, object | null][]} */
  const undo = [['local/undo', before.length ? { version, before } : null]];
  /** @type {[string, null][]} */
  const removals = present.filter((slot) => !(slot in slots)).map((slot) => [slot, null]);
  if (!store.writeAll([...undo, ...removals, ...Object.entries(slots)])) return { problem: 'no-room' };
}
