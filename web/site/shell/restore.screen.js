// The backup's part of More.
import { say } from '../text/say.js';
import { tellOfBackup } from './backups.screen.js';
import { button, byId, connectFold, fieldById } from './dom.js';
import { copyFrom } from './share.js';

/**
 * @typedef {object} BackupActions
 * @property {() => void} save
 * @property {(file: Blob) => void} restore
 * @property {() => string | undefined} backupText Nothing if no backup can be made.
 * @property {(path: string) => void} bringIn
 */

/**
 * @param {string[]} paths The other folders that have games in this browser.
 * @param {BackupActions} actions
 */
export function connectBackups(paths, actions) {
  const picker = fieldById('backup-file');
  const box = fieldById('backup-text');
  byId('more-loading').hidden = true;
  byId('backup').removeAttribute('disabled');
  byId('save-backup').onclick = actions.save;
  for (const path of paths) {
    const link = button(say('storage.bringIn', { path }), () => actions.bringIn(path), 'link');
    Object.assign(link.dataset, { say: 'storage.bringIn', path });
    byId('show-backup-text').after(link);
  }
  connectFold(byId('show-backup-text'));
  byId('restore-text').onclick = () => actions.restore(new Blob([box.value]));
  byId('copy-backup').onclick = async () => {
    const text = actions.backupText();
    if (!text) return;
    box.value = text;
    tellOfBackup(say((await copyFrom(box)) ? 'share.copied' : 'share.notCopied'));
  };
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    picker.value = ''; // so that choosing the same file again is a change too
    if (file) actions.restore(file);
  };
}

/**
 * Shows how far some work on a backup has come, if it is long enough to report. No other can begin meanwhile.
 * @template T
 * @param {(onProgress: (share: number) => void) => Promise<T>} work
 */
export async function withProgress(work) {
  const bar = byId('backup-progress');
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  try {
    return await work((share) => {
      bar.hidden = false;
      bar.setAttribute('value', `${share}`);
      byId('backup').toggleAttribute('disabled', true);
    });
  } finally {
    byId('backup').removeAttribute('disabled');
    if (!bar.hidden) focused.focus();
    bar.hidden = true;
  }
}
