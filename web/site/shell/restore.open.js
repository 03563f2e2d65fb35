// The backup's part of More, where a backup is merged in, or the games of a site that has moved.
import { openBackup, readFile } from '../storage/backup-reader.js';
import { makeBackup } from '../storage/backup.js';
import { mergeIn, planMerge } from '../storage/merge.js';
import { runInSlices } from '../storage/migration.js';
import { openMovedSite, otherPaths } from '../storage/moved-site.js';
import { say, sayAll, sentences } from '../text/say.js';
import { sitePath } from './address.js';
import { handOver, refuse } from './backups.open.js';
import { download, tellOfBackup } from './backups.screen.js';
import { ask } from './dialogs.js';
import { useStoredLanguage } from './language.open.js';
import { showMore } from './more.screen.js';
import { connectBackups, withProgress } from './restore.screen.js';
import { mergeLine, restoreQuestion } from './restore.sentences.js';
/** @import { Backup, BackupProblem } from '../storage/backup.js' */
/** @import { Work } from '../storage/migration.js' */
/** @import { Texts } from '../storage/safe-storage.js' */
/** @import { App } from './app.js' */

/** @type {<T>(work: Work<T>) => Promise<T>} */
const run = (work) => withProgress((onProgress) => runInSlices(work, onProgress));

/**
 * Connects the backup's part of More, and offers once to bring in the games under each other path.
 * @param {App} app
 * @param {Texts} storage
 * @param {AbortSignal} signal
 */
export function openBackups(app, storage, signal) {
  const { store, notices } = app;
  const paths = otherPaths(storage, sitePath());

  /** @param {string} path */
  async function bringIn(path) {
    showMore();
    await restore(app, await run(openMovedSite(app, storage, path)), signal);
    markOffered(path);
  }

  /** @param {string} path */
  function markOffered(path) {
    store.write('local/taken', { texts: { ...store.read('local/taken')?.texts, [path]: '' } });
    notices.clear(`moved ${path}`);
  }

  connectBackups(paths, {
    save: () => handOver(app, download),
    backupText() {
      const file = makeBackup(store);
      if ('text' in file) return file.text;
      refuse(file);
    },
    async restore(file) {
      tellOfBackup('');
      const text = await readFile(file);
      restore(app, typeof text === 'string' ? await run(openBackup(app, text)) : text, signal);
    },
    bringIn,
  });
  for (const path of paths.filter((each) => !(each in (store.read('local/taken')?.texts ?? {})))) {
    const words = () => sayAll('storage.moved', { path });
    const answers = () => ({ [words().no]: () => markOffered(path), [words().yes]: () => bringIn(path) });
    notices.show(`moved ${path}`, () => words().line, answers);
  }
}

/**
 * It asks first, since someone else's results could not be told from the player's afterwards.
 * @param {App} app
 * @param {Backup | BackupProblem} backup
 * @param {AbortSignal} signal
 */
async function restore(app, backup, signal) {
  if ('problem' in backup) return refuse(backup);
  const plan = planMerge(app, backup.slots);
  if (!plan.changes.length) return tellOfBackup(mergeLine(backup, plan));
  if (!(await ask(restoreQuestion(backup, plan), signal))) return;

  const merge = mergeIn(app, backup.slots);
  if ('problem' in merge) return refuse(merge);
  app.reopen();
  await useStoredLanguage(app);
  tellOfBackup(sentences(say('storage.restored'), mergeLine(backup, merge)));
}
