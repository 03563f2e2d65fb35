// The one region that speaks to screen readers.
import { byId, within } from './dom.js';

/** An open dialog hides the rest of the page from them, so the region goes into it. */
export function placeStatus() {
  const home = [...document.querySelectorAll('dialog[open]')].at(-1) ?? within(document, 'main');
  if (byId('status').parentElement !== home) home.append(byId('status'));
}

/** @param {string} text Whole sentences. */
export function announce(text) {
  if (!text) return;
  placeStatus();
  const status = byId('status');
  // A status that does not change is not read out.
  status.textContent = status.textContent === text ? `${text} ` : text;
}
