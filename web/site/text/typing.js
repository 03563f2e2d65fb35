// Turns what a player types in their language into the Latin letters and English words that the engine reads.
import { latin } from './formats.js';
import { say, sayAll } from './say.js';
/** @import { Reason } from '../engine/bridge.js' */

/**
 * Without letter case and accents, which people leave out.
 * @type {(word: string) => string}
 */
const plain = (word) => word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/**
 * A letter of one alphabet in another, in the same case. Any other text stays.
 * @type {(letter: string, from: string, to: string) => string}
 */
function swapped(letter, from, to) {
  const capital = letter.toUpperCase();
  const other = letter.length === 1 ? to[from.indexOf(capital)] : undefined;
  return (letter === capital ? other : other?.toLowerCase()) ?? letter;
}

/**
 * Cuts text into words and what lies between them, each beside what the engine is given for it.
 * @param {string} typed
 */
function piecesOf(typed) {
  const words = Object.entries(sayAll('typing.words')).filter(([, list]) => list);
  const english = new Map(words.flatMap(([meaning, list]) => list.split(', ').map((word) => [plain(word), meaning])));
  const letters = say('boot.letters');
  const pieces = typed.match(/[\p{L}\p{M}]+(?:-\p{L}{2,})*|[^]/gu) ?? [];
  return pieces.map((piece) => ({ piece, given: english.get(plain(piece)) ?? swapped(piece, letters, latin) }));
}

/** @type {(typed: string) => string} */
export const forEngine = (typed) =>
  piecesOf(typed)
    .map(({ given }) => given)
    .join('');

/**
 * Writes the cells of some text of the engine's in the language's letters.
 * @type {(text: string) => string}
 */
export const inOwnLetters = (text) =>
  text.replace(/\b[a-j](?=\d)/gi, (letter) => swapped(letter, latin, say('boot.letters')));

/**
 * Heads the debugging grid with the language's letters. None of its symbols is a letter of the board.
 * @type {(grid: string) => string}
 */
export const gridInOwnLetters = (grid) =>
  grid.replace(/[A-J]/g, (letter) => swapped(letter, latin, say('boot.letters')));

/**
 * Refuses a shot or a mark with a Latin letter that looks like another of the language's board.
 * @param {string} typed
 * @returns {Reason | undefined}
 */
export function lookAlikeIn(typed) {
  const lookAlikes = [...say('typing.lookAlikes')];
  const letter = piecesOf(typed.normalize('NFKC').toUpperCase()).find(({ piece }) => lookAlikes.includes(piece))?.piece;
  return letter ? { key: '', values: {}, english: say('typing.lookAlike', { letter }) } : undefined;
}

/**
 * Has a refusal quote what the player typed, in place of what the engine was given.
 * @param {Reason} reason
 * @param {string} typed
 * @returns {Reason}
 */
export function quotingTyped(reason, typed) {
  const { text, cause } = /** @type {{ text?: string, cause?: Reason }} */ (reason.values);
  const values = {
    ...reason.values,
    ...(text && { text: asTyped(text, typed) }),
    ...(cause && { cause: quotingTyped(cause, typed) }),
  };
  return { ...reason, values };
}

/**
 * @param {string} quoted A part of what the engine was given.
 * @param {string} typed
 */
function asTyped(quoted, typed) {
  const start = forEngine(typed).toLowerCase().indexOf(quoted.toLowerCase());
  if (start < 0) return quoted;
  let [text, at] = ['', 0];
  for (const { piece, given } of piecesOf(typed)) {
    if (at + given.length > start && at < start + quoted.length) text += piece;
    at += given.length;
  }
  return text;
}
