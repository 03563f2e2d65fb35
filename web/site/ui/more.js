// The dialog under More: links to the screens that have no tab, settings, the backup and the rules.
import { say, sayAll } from '../text/say.js';
import { closeDialog, showDialog } from './dialogs.js';
import { byId, connectFold, create, fieldById, showText } from './dom.js';
import { watchAddress } from './address.js';
import { drawLinkCards } from './link-cards.js';
import { copyFrom } from './share.js';
import { announce } from './status.js';
/** @import { Settings } from '../state/settings.js' */

/**
 * @typedef {object} MoreActions
 * @property {(change: Settings) => void} change
 * @property {(code: string) => void} chooseLanguage
 * @property {() => void} save
 * @property {(file: Blob) => void} restore
 * @property {() => string | undefined} backupText Nothing if no backup can be made.
 * @property {() => void} undo
 */

/** Draws what of More is in the page's language, and has no key in the HTML. */
export function drawMoreWords() {
  drawLinkCards(byId('more-cards'), [
    { ...sayAll('more.recordCard'), icon: 'record', place: 'record' },
    { ...sayAll('more.helperCard'), icon: 'helper', place: 'helper' },
  ]);
  fieldById('language').value = document.documentElement.lang;
}

/** Lets More be opened. Until it is connected, only its rules are of use. */
export function offerMore() {
  drawMoreWords();
  // A link to the address that the page is at changes nothing that would close the dialog.
  byId('more-cards').onclick = () => closeDialog('more');
  byId('open-more').removeAttribute('disabled');
  byId('open-more').onclick = async () => {
    const showing = new AbortController();
    watchAddress(() => showing.abort(), showing.signal);
    showText(byId('backup-note'));
    await showDialog('more', showing.signal);
    showing.abort();
  };
}

/** @param {MoreActions} actions */
export function connectMore(actions) {
  const picker = fieldById('backup-file');
  const box = fieldById('backup-text');
  byId('more-loading').hidden = true;
  byId('settings').removeAttribute('disabled');
  byId('backup').removeAttribute('disabled');

  byId('settings').onchange = (event) => {
    const { id, name, checked, value } = /** @type {HTMLInputElement} */ (event.target);
    if (id === 'language') actions.chooseLanguage(value);
    else actions.change({ [name]: checked });
  };
  byId('save-backup').onclick = actions.save;
  byId('undo-restore').onclick = actions.undo;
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
 * @param {Settings} settings
 * @param {boolean} canUndo
 */
export function drawMore(settings, canUndo) {
  for (const box of byId('settings').querySelectorAll('input')) {
    box.checked = !!settings[/** @type {keyof Settings} */ (box.name)];
  }
  const undo = byId('undo-restore');
  if (!canUndo && undo === document.activeElement) byId('save-backup').focus();
  undo.hidden = !canUndo;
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
  const link = byId('more').appendChild(create('a', { href: url, download: name, hidden: '' }));
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(url), downloadLife);
}
