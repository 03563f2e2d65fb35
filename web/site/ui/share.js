// Hands a result or a link to the player, to pass on.
import { sharing } from '../text/modes.js';
import { showDialog } from './dialogs.js';
import { byId, fieldById, setText } from './dom.js';
import { announce } from './status.js';

/**
 * Shows the text, and copies it where the browser allows.
 * @param {string} title
 * @param {string} text
 * @param {AbortSignal} signal
 */
export function share(title, text, signal) {
  const box = fieldById('share-text');
  setText(byId('share-title'), title);
  box.value = text;
  box.setAttribute('rows', `${Math.min(text.split('\n').length + 2, 8)}`);

  const copy = async () => {
    setText(byId('share-note'), '');
    box.select();
    let note = sharing.copied;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      note = sharing.refused;
    }
    setText(byId('share-note'), note);
    announce(note);
  };
  byId('copy').onclick = copy;
  byId('send').hidden = !navigator.share;
  // If sharing is cancelled or fails, the text is still there to copy.
  byId('send').onclick = () => navigator.share({ text }).catch(() => {});

  showDialog('share', signal);
  copy();
}
