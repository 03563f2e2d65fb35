// Changes the language of a page that is open. choose-language.js picks the first.
import { byId, fieldById, fillInWords } from './dom.js';
import { drawMoreWords } from './more.js';

export const pageLanguage = () => document.documentElement.lang;

/** @type {(code: string) => boolean} */
export const hasLanguage = (code) =>
  [...byId('language').querySelectorAll('option')].some(({ value }) => value === code);

/**
 * @param {string} code Of the language that sentences are now made in.
 * @param {() => void} reopen Draws the screen anew. What has been typed on it stays.
 */
export function showLanguage(code, reopen) {
  const boxes = [...byId('screen').querySelectorAll('#typed, #mark-text, #pasted')];
  const typed = boxes.map(({ id }) => [id, fieldById(id).value]);
  document.documentElement.lang = code;
  fillInWords(document);
  drawMoreWords();
  reopen();
  for (const [id, value] of typed) if (byId(id)) fieldById(id).value = value;
}
