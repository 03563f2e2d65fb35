// What speaks to screen readers. An open dialog hides the rest of the page from them, so
// the page and each dialog have a status region, and only the one in front is used.
import { within } from './dom.js';

/** Milliseconds for a screen reader to find a region that has just appeared. Until then it would miss a change. */
const findingTime = 150;

/** Called when a dialog opens. From then on, each region's first announcement waits in its `data-waiting`. */
export function resetStatus() {
  for (const status of document.querySelectorAll('[role=status]')) {
    status.textContent = '';
    status.setAttribute('data-waiting', '');
  }
}

/** @param {string} text Whole sentences. */
export function announce(text) {
  if (!text) return;
  const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? within(document, 'main');
  const status = within(front, '[role=status]');
  const { waiting } = status.dataset;
  if (waiting === undefined) {
    // A status that does not change is not read out.
    status.textContent = status.textContent === text ? `${text} ` : text;
    return;
  }
  status.dataset.waiting = text;
  if (!waiting) setTimeout(() => speakWaiting(status), findingTime);
}

/** @param {HTMLElement} status */
function speakWaiting(status) {
  if (!status.dataset.waiting) return; // Another dialog has opened meanwhile.
  status.textContent = status.dataset.waiting;
  delete status.dataset.waiting;
}
