// Hands a sentence and a link to the player, to pass on.
import { say } from '../text/say.js';
import { showDialog } from './dialogs.js';
import { byId, fieldById, setText } from './dom.js';
import { announce } from './status.js';

/**
 * @typedef {object} Shared
 * @property {string} title Only for the dialog.
 * @property {string} text
 * @property {string} link
 * @property {() => void} [onSent] Told when it has been shared or copied.
 */

/**
 * Shows the message, and opens the system's share sheet over it or else copies it. Browsers
 * allow the sheet and the clipboard only during a click, so nothing slow may come before this.
 * @param {Shared} shared
 * @param {AbortSignal} signal
 */
export function share({ title, text, link, onSent = () => {} }, signal) {
  // Some apps drop a separate url, and others the text beside it.
  const whole = `${text}\n${link}`;
  const box = fieldById('share-text');
  const hasSheet = 'share' in navigator;

  async function copy() {
    setText(byId('share-note'), '');
    const isCopied = await copyFrom(box);
    if (isCopied) onSent();
    setText(byId('share-note'), say(isCopied ? 'share.copied' : 'share.notCopied'));
    announce(byId('share-note').textContent);
  }

  // The dialog stays whatever the answer, since Windows reports success as soon as its sheet opens.
  const openSheet = () => navigator.share({ text: whole }).then(onSent, () => {});

  setText(byId('share-title'), title);
  setText(byId('share-note'), '');
  box.value = whole;
  box.setAttribute('rows', `${Math.min(whole.split('\n').length + 4, 9)}`);
  box.oncopy = onSent;
  byId('copy').onclick = copy;
  byId('open-sheet').onclick = openSheet;
  byId('open-sheet').hidden = !hasSheet;
  showDialog('share', signal);
  if (hasSheet) openSheet();
  else copy();
}

/**
 * Selects a box's text, and copies it where the browser allows.
 * @param {HTMLInputElement} box
 */
export async function copyFrom(box) {
  box.select();
  box.scrollTop = 0;
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return false;
  }
}
