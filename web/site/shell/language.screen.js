// Changes the language of a page that is open. choose-language.js picks the first.
import { byId, fieldById, fillInWords, isUnfolded, showText } from './dom.js';

export const pageLanguage = () => document.documentElement.lang;

/** @type {(code: string) => boolean} */
export const hasLanguage = (code) =>
  [...byId('language').querySelectorAll('option')].some(({ value }) => value === code);

/**
 * @param {string} code Of the language that sentences are now made in.
 * @param {() => void} reopen Draws the screen anew.
 */
export function showLanguage(code, reopen) {
  const putBack = rememberScreen();
  document.documentElement.lang = code;
  byId('manifest').setAttribute('href', `manifest.${code}.webmanifest`);
  fillInWords(document);
  showText(byId('backup-note'));
  reopen();
  putBack();
}

/**
 * Notes what no storage has: typed text, unfolded parts, a review's step and a hint that shows.
 * @returns {() => void} Puts them back on the same screen, drawn anew.
 */
function rememberScreen() {
  const idsOf = (/** @type {string} */ selector) => [...byId('screen').querySelectorAll(selector)].map(({ id }) => id);
  const values = idsOf('#typed, #mark-text, #pasted, [type=range]').map((id) => [id, fieldById(id).value]);
  const unfolded = idsOf('[id][aria-expanded=true]');
  const hasHint = document.querySelector('#hint.primary, [data-cell].hint');
  return () => {
    for (const id of unfolded) if (byId(id) && !isUnfolded(byId(id))) byId(id).click();
    for (const [id, value] of values.filter(([id, value]) => byId(id) && fieldById(id).value !== value)) {
      fieldById(id).value = value;
      byId(id).dispatchEvent(new Event('input'));
    }
    if (hasHint) byId('hint')?.click();
  };
}
