// All that a player has stored, as one file. It holds slots by name, so it takes
// in any that a later build adds, and does not depend on the site's path.
import { isDate, today } from '../dates.js';
import { isDuelStep, migrate, openSlots } from './migration.js';
import { count, object, parse } from './shapes.js';
import { isKnown, versionOf } from './slots.js';
/** @import { Engine } from '../../engine/engine.js' */
/** @import { Steps } from './migration.js' */
/** @import { Core, Slots, Store } from './store.js' */

/**
 * @typedef {object} Backup
 * @property {string} [saved] Its date.
 * @property {Slots} slots Those that open.
 * @property {string[]} damaged The names of those that do not.
 * @property {string[]} unknown The names of those that this build has no use for.
 */

/** @typedef {{ problem: 'tooLarge' | 'unreadable' | 'otherFile' | 'cutShort' | 'newer' | 'outdated' | 'noRoom' }} BackupProblem */

const format = 'battleship-backup';
const formatVersion = 1;

/** In bytes. */
const largestFile = 5_000_000;

/** How many restores in a row can be undone. */
const undoLimit = 3;

/** Slots under local/ are about this browser, and stay in it. */
const isLocal = (/** @type {string} */ slot) => slot.startsWith('local/');

/** @param {Store} store */
export function portableSlots(store) {
  const slots = store.copy(store.slots().filter((slot) => !isLocal(slot)));
  const isLeftOver = (/** @type {[string, any]} */ [slot, { version }]) => isDuelStep(slot) && version > 2;
  return Object.fromEntries(Object.entries(slots).filter((entry) => !isLeftOver(entry)));
}

/**
 * @param {Store} store
 * @returns {{ name: string, text: string } | BackupProblem}
 */
export function makeBackup(store) {
  const backup = { format, version: formatVersion, saved: today(), slots: portableSlots(store) };
  if (store.outdated) return { problem: 'outdated' };
  return { name: `battleship-${backup.saved}.json`, text: `${JSON.stringify(backup)}\n` };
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
 * @param {Engine} engine
 * @param {string} text
 * @returns {Steps<Backup | BackupProblem>}
 */
export function* openBackup(engine, text) {
  const file = parse(text);
  if (file === undefined && text.includes(format)) return { problem: 'cutShort' };
  if (file?.format !== format) return { problem: 'otherFile' };
  if (count(file.version) && file.version > formatVersion) return { problem: 'newer' };
  if (file.version !== formatVersion || !object(file.slots)) return { problem: 'cutShort' };

  const misnamed = Object.keys(file.slots).filter((slot) => !/^[a-z][\w/-]*$/.test(slot) || isLocal(slot));
  for (const slot of misnamed) delete file.slots[slot];
  const { slots, troubles } = yield* openSlots(engine, file.slots);
  if (troubles.some(({ kind }) => kind === 'newer')) return { problem: 'newer' };
  return {
    saved: isDate(file.saved) ? file.saved : undefined,
    slots,
    damaged: troubles.map(({ slot }) => slot),
    unknown: [...misnamed, ...Object.keys(slots).filter((slot) => !isKnown(slot))],
  };
}

/**
 * Replaces everything with a backup's slots, and keeps what was there.
 * @param {Store} store
 * @param {{ slots: Slots }} backup
 * @returns {BackupProblem | undefined}
 */
export function restoreBackup(store, { slots }) {
  const before = [...undoSteps(store), portableSlots(store)];
  // The oldest step is the player's own data, so it is the steps after it that go.
  before.splice(1, before.length - undoLimit);
  return replace(store, slots, before);
}

/** @param {Store} store */
export const canUndoRestore = (store) => undoSteps(store).length > 0;

/**
 * @param {Core} core
 * @returns {Steps<BackupProblem | undefined>}
 */
export function* undoRestore(core) {
  const before = undoSteps(core.store);
  const slots = before.pop();
  const problem = slots && replace(core.store, slots, before);
  yield* migrate(core); // An earlier release may have made that restore.
  return problem;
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
  const undo = [['local/undo', before.length ? { version: versionOf('local/undo'), before } : null]];
  /** @type {[string, null][]} */
  const removals = present.filter((slot) => !(slot in slots)).map((slot) => [slot, null]);
  if (!store.writeAll([...removals, ...undo, ...Object.entries(slots)])) return { problem: 'noRoom' };
}
