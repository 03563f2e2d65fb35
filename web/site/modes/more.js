// What More does: the settings, and saving and restoring a backup.
import { workOutAims } from '../state/aims.js';
import { changeSettings, readSettings } from '../state/settings.js';
import * as backups from '../state/storage/backup.js';
import { lossesOf } from '../state/storage/losses.js';
import { runInSlices } from '../state/storage/migration.js';
import { say, sayAll, sentences } from '../text/say.js';
import { restoreQuestion } from '../text/storage.js';
import { ask } from '../ui/dialogs.js';
import { connectMore, download, drawMore, tellOfBackup, withProgress } from '../ui/more.js';
import { chooseLanguage, useStoredLanguage } from './language.js';
/** @import { BackupProblem } from '../state/storage/backup.js' */
/** @import { Steps } from '../state/storage/migration.js' */
/** @import { App } from './tabs.js' */

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function openMore(app, signal) {
  const { engine, store } = app;
  const draw = () => drawMore(readSettings(store), backups.canUndoRestore(store));

  /** @param {BackupProblem} problem */
  const refuse = (problem) => tellOfBackup(sentences(say('storage.problem', problem), say('storage.unchanged')), 'hot');

  /** @type {<T>(steps: Steps<T>) => Promise<T>} */
  const run = (steps) => withProgress((onProgress) => runInSlices(steps, onProgress));

  /**
   * @param {BackupProblem | undefined} problem
   * @param {'storage.restored' | 'storage.restoreUndone'} success
   */
  async function afterReplacing(problem, success) {
    if (problem) return refuse(problem);
    app.reopen();
    store.tell(null);
    workOutAims(app);
    await useStoredLanguage(app);
    tellOfBackup(say(success));
  }

  connectMore({
    change(change) {
      changeSettings(store, change);
      store.tell('settings');
      if (change.sound) app.speaker.play('miss');
    },
    chooseLanguage: (code) => chooseLanguage(app, code),
    save() {
      const file = backups.makeBackup(store);
      if ('problem' in file) return refuse(file);
      download(file);
      tellOfBackup(say('storage.saving', file));
    },
    backupText() {
      const file = backups.makeBackup(store);
      if ('text' in file) return file.text;
      refuse(file);
    },
    async restore(file) {
      tellOfBackup('');
      const text = await backups.readFile(file);
      const backup = typeof text === 'string' ? await run(backups.openBackup(engine, text)) : text;
      if ('problem' in backup) return refuse(backup);
      if (await ask(restoreQuestion(backup, lossesOf(backups.portableSlots(store), backup.slots)), signal)) {
        afterReplacing(backups.restoreBackup(store, backup), 'storage.restored');
      }
    },
    async undo() {
      if (await ask(sayAll('storage.undoQuestion'), signal)) {
        afterReplacing(await run(backups.undoRestore(app)), 'storage.restoreUndone');
      }
    },
  });
  store.watch('settings', draw, signal);
  store.watch('local/undo', draw, signal);
  draw();
}
