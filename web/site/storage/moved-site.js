// Finds the games that this site stored under another path, as before its repository was renamed.
// Their keys are never changed, since the site may still be there too.
import { portableSlots } from './merge.js';
import { migrate, openSlots, storeOver } from './migration.js';
import { mergeUndoCopies, recover } from './recovery.js';
import { textsInMemory } from './safe-storage.js';
import { prefixOf } from './store.js';
import { version1Prefix } from './version1.js';
/** @import { Backup, BackupProblem } from './backup.js' */
/** @import { Work } from './migration.js' */
/** @import { Texts } from './safe-storage.js' */
/** @import { Core, Trouble } from './store.js' */

/** The key of any version, for a slot that a mere visit does not make. It captures the path. */
const playedKey = /^battleship2?:(\/.*?):(?!mini$|settings$|local\/)[a-z]/;

/**
 * The other folders that have games in this browser's storage.
 * @param {Texts} storage
 * @param {string} path This site's folder.
 */
export function otherPaths(storage, path) {
  const paths = storage.list('').flatMap((key) => key.match(playedKey)?.[1] ?? []);
  return [...new Set(paths)].filter((other) => other !== path);
}

/**
 * Opens another folder's games on a copy, as a visit there would.
 * @param {Core} here
 * @param {Texts} storage
 * @param {string} path
 * @returns {Work<Backup | BackupProblem>}
 */
export function* openMovedSite(here, storage, path) {
  const keys = [prefixOf(path), version1Prefix(path)].flatMap((prefix) =>
    storage.list(prefix).map((rest) => prefix + rest),
  );
  const texts = textsInMemory(keys.map((key) => [key, storage.get(key) ?? '']));
  /** @type {Trouble[]} */
  const troubles = [];
  const core = { engine: here.engine, store: storeOver(here, texts, path, troubles) };
  yield* migrate(core);
  yield* mergeUndoCopies(core);
  recover(core, texts, path);
  const opened = yield* openSlots(here, portableSlots(core.store));
  const damaged = [...troubles, ...opened.troubles];
  return damaged.some(({ kind }) => kind === 'newer')
    ? { problem: 'newer' }
    : { slots: opened.slots, damaged, unknown: [] };
}
