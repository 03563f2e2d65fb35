// Hands a sentence and a link to the player, to pass on.
import { copied, notCopied } from '../text/sharing.js';
import { showDialog } from './dialogs.js';
import { byId, fieldById, setText } from './dom.js';
import { announce } from './status.js';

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
  navigator.share({ text: shared.text, url: shared.link }).catch(({ name }) => {
    if (!harmless.includes(name) && !signal.aborted) offerToCopy(shared, signal);
  });
}

/**
 * Shows the text, and copies it where the browser allows.
 * @param {Shared} shared
 * @param {AbortSignal} signal
 */
function offerToCopy({ title, text, link }, signal) {
  const whole = `${text}\n${link}`;
  const box = fieldById('share-text');
  setText(byId('share-title'), title);
  box.value = whole;
  box.setAttribute('rows', `${Math.min(whole.split('\n').length + 3, 9)}`);

  const copy = async () => {
    setText(byId('share-note'), '');
    box.select();
    let note = copied;
    try {
      await navigator.clipboard.writeText(whole);
    } catch {
      note = notCopied;
    }
    setText(byId('share-note'), note);
    announce(note);
  };
  byId('copy').onclick = copy;
  showDialog('share', signal);
  copy();
}
