// What More does: the settings, and saving and restoring a backup.
import { workOutAims } from '../state/aims.js';
import { canUndoRestore, makeBackup, readBackup, restoreBackup, undoRestore } from '../state/backup.js';
import { isDate } from '../state/dates.js';
import { changeSettings, readSettings } from '../state/settings.js';
import * as text from '../text/storage.js';
import { ask } from '../ui/dialogs.js';
import { connectMore, download, drawMore, tellOfBackup } from '../ui/more.js';

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function openMore(app, signal) {
  const { engine, store } = app;
  const draw = () => drawMore(readSettings(store), canUndoRestore(store));

  /** @param {BackupProblem} problem */
  const refuse = (problem) => tellOfBackup(text.backupProblem(problem), 'hot');

  /**
   * @param {BackupProblem | undefined} problem
   * @param {string} success
   */
  function afterReplacing(problem, success) {
    if (problem) return refuse(problem);
    app.reopen();
    workOutAims(app);
    draw();
    tellOfBackup(success);
  }

  connectMore({
    change(change) {
      changeSettings(store, change);
      store.tell('settings');
      if (change.sound) app.speaker.play('miss');
    },
    save() {
      const file = makeBackup(store);
      if ('problem' in file) return refuse(file);
      download(file);
      tellOfBackup(text.backupSaved(file.name));
    },
    async restore(file) {
      tellOfBackup('');
      const backup = await readBackup(engine, file);
      if ('problem' in backup) return refuse(backup);
      if (await ask(text.restoreQuestion(isDate(backup.saved) ? backup.saved : undefined), signal)) {
        afterReplacing(restoreBackup(store, backup), text.restored);
      }
    },
    async undo() {
      if (await ask(text.undoQuestion, signal)) afterReplacing(undoRestore(store), text.restoreUndone);
    },
  });
  store.watch('settings', draw, signal);
  store.watch('local/undo', draw, signal);
  draw();
}
