// The backup's part of More, and handing a file to the player.
import { say } from '../text/say.js';
import { button, byId, connectFold, create, fieldById, showText } from './dom.js';
import { copyFrom } from './share.js';
import { announce } from './status.js';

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
 * Tells how saving or restoring went.
 * @param {string} text
 * @param {'hot'} [tone]
 */
export function tellOfBackup(text, tone) {
  const note = byId('backup-note');
  showText(note, text);
  note.className = tone ?? '';
  note.scrollIntoView({ block: 'nearest' });
  announce(text);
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

/** Milliseconds that a download's address lasts: Safari asks the player before it reads the file. */
const downloadLife = 60_000;

/** @param {{ name: string, text: string }} file */
export function download({ name, text }) {
  const url = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  // Some browsers follow only a link that is in the document, and outside an open dialog all is inert.
  const home = document.querySelector('dialog[open]') ?? document.body;
  const link = home.appendChild(create('a', { href: url, download: name, hidden: '' }));
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(url), downloadLife);
  return true;
}

/**
 * Hands a file over through the system's share sheet where that takes files, and otherwise as a download.
 * @param {{ name: string, text: string }} file
 * @returns {Promise<boolean>} False if the player cancelled.
 */
export async function shareFile(file) {
  const files = [new File([file.text], file.name, { type: 'application/json' })];
  if (!navigator.canShare?.({ files })) return download(file);
  // Chrome says that it can share any file, and then refuses JSON.
  return navigator.share({ files }).then(
    () => true,
    ({ name }) => name !== 'AbortError' && download(file),
  );
}
