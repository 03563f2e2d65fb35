// Dialogs in general, and the one that asks before something is lost.
import { byId, setText, showText } from './dom.js';
import { resetStatus } from './status.js';

/** @typedef {{ title: string, line?: string, no: string, yes: string }} Question */

/**
 * Shows a dialog until it is answered, a click lands outside it, or the signal aborts.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<string>} The `data-closes` of the button that closed it.
 */
export function showDialog(id, signal) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  if (dialog.open || signal.aborted) return Promise.resolve('');
  const showing = new AbortController();
  const options = { signal: showing.signal };

  // Its contents fill a dialog, so what lands on the dialog itself is outside them.
  let pressedOutside = false;
  dialog.addEventListener('pointerdown', (event) => (pressedOutside = event.target === dialog), options);
  // Not <form method="dialog">, which older Firefox blocks under the page's policy.
  const onClick = (/** @type {MouseEvent} */ { target }) => {
    const answer = /** @type {Element} */ (target).closest('[data-closes]')?.getAttribute('data-closes');
    if (typeof answer === 'string') dialog.close(answer);
    else if (pressedOutside && target === dialog) dialog.close();
  };
  dialog.addEventListener('click', onClick, options);
  signal.addEventListener('abort', () => dialog.close(), options);

  dialog.returnValue = '';
  dialog.showModal();
  resetStatus();
  return new Promise((resolve) => {
    const onClose = () => {
      if (dialog.open) return; // The event is a late one, from the last time that it showed.
      showing.abort();
      resolve(dialog.returnValue);
    };
    dialog.addEventListener('close', onClose, options);
  });
}

/** @param {string} id */
export const closeDialog = (id) => /** @type {HTMLDialogElement} */ (byId(id)).close();

/**
 * @param {Question} question
 * @param {AbortSignal} signal Withdraws it.
 * @returns {Promise<boolean>} Whether the player agreed.
 */
export async function ask({ title, line, no, yes }, signal) {
  setText(byId('question'), title);
  showText(byId('question-line'), line);
  setText(byId('refuse'), no);
  setText(byId('agree'), yes);
  return (await showDialog('ask', signal)) === 'yes' && !signal.aborted;
}
