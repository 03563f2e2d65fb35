// Makes sentences from the catalogue of the page's language. docs/languages.md has its format.
import { createFormats } from './formats.js';
/** @import { Reason } from '../engine/bridge.js' */

/**
 * English, whose keys every language has.
 * @typedef {object} Catalogue
 * @property {typeof import('./en/arrange.json')} arrange
 * @property {typeof import('./en/board.json')} board
 * @property {typeof import('./en/boot.json')} boot
 * @property {typeof import('./en/cards.json')} cards
 * @property {typeof import('./en/challenge.json')} challenge
 * @property {typeof import('./en/daily.json')} daily
 * @property {typeof import('./en/device.json')} device
 * @property {typeof import('./en/duel.json')} duel
 * @property {typeof import('./en/ending.json')} ending
 * @property {typeof import('./en/entry.json')} entry
 * @property {typeof import('./en/expert.json')} expert
 * @property {typeof import('./en/friends.json')} friends
 * @property {typeof import('./en/helper.json')} helper
 * @property {typeof import('./en/hints.json')} hints
 * @property {typeof import('./en/levels.json')} levels
 * @property {typeof import('./en/loading.json')} loading
 * @property {typeof import('./en/more.json')} more
 * @property {typeof import('./en/page.json')} page
 * @property {typeof import('./en/paper.json')} paper
 * @property {typeof import('./en/play.json')} play
 * @property {typeof import('./en/puzzle.json')} puzzle
 * @property {typeof import('./en/race.json')} race
 * @property {typeof import('./en/record.json')} record
 * @property {typeof import('./en/review.json')} review
 * @property {typeof import('./en/rules.json')} rules
 * @property {typeof import('./en/salvo.json')} salvo
 * @property {typeof import('./en/share.json')} share
 * @property {typeof import('./en/storage.json')} storage
 * @property {typeof import('./en/story.json')} story
 * @property {typeof import('./en/typing.json')} typing
 */

/**
 * Each sentence and each group of sentences in a part of the catalogue.
 * @template Part
 * @template {string} [Prefix='']
 * @typedef {{ [Name in keyof Part & string]: Part[Name] extends string | { by: string }
 *   ? { key: `${Prefix}${Name}` }
 *   : { group: `${Prefix}${Name}`, members: keyof Part[Name] } | Entries<Part[Name], `${Prefix}${Name}.`>
 * }[keyof Part & string]} Entries
 */

/** @typedef {Extract<Entries<Catalogue>, { key: string }>['key']} Key */
/** @typedef {Extract<Entries<Catalogue>, { group: string }>} Group */
/** @typedef {string | { [variant: string]: Sentence }} Sentence With `by`, the name of the value that picks a variant. */
/** @typedef {Record<string, any>} NamedValues */

const language = {
  code: '',
  codes: /** @type {string[]} */ ([]),
  catalogue: /** @type {any} */ ({}),
  formats: createFormats('en', ''),
};

/**
 * @param {string} code One that languages.json lists.
 * @param {() => boolean} [isWanted] Whether it still is, once it has arrived.
 */
export async function useLanguage(code, isWanted = () => true) {
  // The build makes this module of the language's folder and of languages.json.
  const { codes, locale, catalogue } = await import(`./${code}.js`);
  const formats = createFormats(locale, catalogue.boot.letters);
  if (isWanted()) Object.assign(language, { code, codes, catalogue, formats });
}

/** The code of the language that sentences are made in. */
export const currentLanguage = () => language.code;

/** @type {(code: string) => boolean} */
export const hasLanguage = (code) => language.codes.includes(code);

/**
 * @param {Key} key
 * @param {NamedValues} [values]
 */
export const say = (key, values = {}) => fill(find(key), values);

/**
 * Says each sentence of a group, such as a question and its two answers.
 * @template {Group['group']} Name
 * @param {Name} group
 * @param {NamedValues} [values]
 * @returns {Record<Extract<Group, { group: Name }>['members'], string>}
 */
export function sayAll(group, values = {}) {
  const said = Object.entries(find(group)).map(([name, sentence]) => [name, fill(sentence, values)]);
  return /** @type {any} */ (Object.fromEntries(said));
}

/**
 * A sentence of the engine's: translated if the language has its key, and otherwise as Go wrote it.
 * @param {Reason | null | undefined} reason
 * @returns {string}
 */
export function sayReason(reason) {
  const sentence = reason && language.catalogue.engine?.[reason.key];
  return sentence ? fill(sentence, reason.values) : (reason?.english ?? '');
}

/**
 * Writes a value that stands alone, such as the odds on a cell.
 * @param {unknown} value
 * @param {string} [style] A format or a term.
 * @returns {string}
 */
export function write(value, style = '') {
  const { catalogue, formats } = language;
  if (value === undefined || value === null) throw new Error('A sentence lacks one of its values.');
  if (Array.isArray(value) && style !== 'cells') return formats.list(value.map((item) => write(item, style)));
  if (style in catalogue.terms) return fill({ by: 'it', ...catalogue.terms[style] }, { it: value });
  if (style) return formats.styles[style](value);
  if (typeof value === 'object') return sayReason(/** @type {Reason} */ (value));
  return typeof value === 'number' ? formats.styles.number(value) : `${value}`;
}

/**
 * Joins whole sentences, leaves out the missing ones, and gives a title its full stop.
 * @param {(string | false | null | undefined)[]} parts
 */
export function sentences(...parts) {
  return parts
    .flatMap((part) => part || [])
    .map((part) => part.replace(/[^.!?…]$/, '$&.'))
    .join(' ');
}

/**
 * Sets short facts side by side, and leaves out the missing ones.
 * @param {(string | false | null | undefined)[]} parts
 */
export const sideBySide = (...parts) => parts.filter(Boolean).join(' · ');

/** @type {(key: string) => any} */
const find = (key) => key.split('.').reduce((part, name) => part[name], language.catalogue);

/**
 * @param {Sentence} sentence
 * @param {NamedValues} values
 * @returns {string}
 */
function fill(sentence, values) {
  if (typeof sentence !== 'string') return fill(variantOf(sentence, values[`${sentence.by}`]), values);
  return sentence.replace(/\{(\w+):?([\w-]*)\}/g, (_, name, style) => write(values[name], style));
}

/**
 * The variant named by a value itself, or else by its plural category, or else `other`. A list goes by its length.
 * @param {Record<string, Sentence>} variants
 * @param {any} value
 */
function variantOf(variants, value) {
  if (value === undefined) throw new Error(`A sentence lacks its value “${variants.by}”.`);
  const choice = Array.isArray(value) ? value.length : value;
  const isListed = choice !== 'by' && Object.hasOwn(variants, choice); // A player's name may be any word.
  if (isListed) return variants[choice];
  return (typeof choice === 'number' && variants[language.formats.plural(choice)]) || variants.other;
}
