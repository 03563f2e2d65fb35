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

/** Errors of the share sheet that call for nothing: the player closed it, or it is still open. */
const harmless = ['AbortError', 'InvalidStateError'];

/**
 * Opens the system's share sheet, or else a dialog. Browsers allow the sheet and
 * the clipboard only during a click, so nothing slow may come before this.
 * @param {Shared} shared
 * @param {AbortSignal} signal
 */
export function share(shared, signal) {
  if (!navigator.share) return offerToCopy(shared, signal);
  navigator.share({ text: shared.text, url: shared.link }).then(shared.onSent, ({ name }) => {
    if (!harmless.includes(name) && !signal.aborted) offerToCopy(shared, signal);
  });
}

/**
 * Shows the text, and copies it where the browser allows.
 * @param {Shared} shared
 * @param {AbortSignal} signal
 */
function offerToCopy({ title, text, link, onSent }, signal) {
  const whole = `${text}\n${link}`;
  const box = fieldById('share-text');
  setText(byId('share-title'), title);
  box.value = whole;
  box.setAttribute('rows', `${Math.min(whole.split('\n').length + 3, 9)}`);

  const copy = async () => {
    setText(byId('share-note'), '');
    box.select();
    let note = say('share.copied');
    try {
      await navigator.clipboard.writeText(whole);
      onSent?.();
    } catch {
      note = say('share.notCopied');
    }
    setText(byId('share-note'), note);
    announce(note);
  };
  byId('copy').onclick = copy;
  box.oncopy = () => onSent?.();
  showDialog('share', signal);
  copy();
}
