// The catalogues as the tests read them, a made-up language, and what a translation may lack.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { repo } from './host.js';

const text = join(repo, 'web/site/text');
const readJSON = (...path) => JSON.parse(readFileSync(join(text, ...path), 'utf8'));

export const languages = readJSON('languages.json');

export const catalogueOf = (code) =>
  Object.fromEntries(readdirSync(join(text, code)).map((file) => [basename(file, '.json'), readJSON(code, file)]));

/** All that a language has to say: the page's sentences, and the engine's as Go has them. */
export const english = {
  ...catalogueOf('en'),
  engine: JSON.parse(execFileSync('go', ['run', './engine/cmd/messages'], { cwd: repo })),
};

const isSentence = (part) => typeof part === 'string' || 'by' in part;

/** A catalogue's sentences by key, less its terms, which each language chooses for itself. */
export function sentencesOf(part, prefix = '') {
  const entries = Object.entries(part).filter(([name]) => prefix || name !== 'terms');
  return new Map(
    entries.flatMap(([name, inner]) =>
      isSentence(inner) ? [[prefix + name, inner]] : [...sentencesOf(inner, `${prefix}${name}.`)],
    ),
  );
}

/** Changes the words of every sentence, and leaves its placeholders. */
function reworded(part, change) {
  if (typeof part === 'string') return part.replace(/(\{.*?\})|[^{]+/g, (words, value) => value ?? change(words));
  return Object.fromEntries(
    Object.entries(part).map(([name, inner]) => [name, name === 'by' ? inner : reworded(inner, change)]),
  );
}

/** English in Greek letters: a whole translation, for a test to spoil. */
export const madeUp = {
  row: { code: 'xx', name: 'Made up', locale: 'el' },
  catalogue: reworded(
    {
      ...english,
      boot: { ...english.boot, letters: 'ΑΒΓΔΕΖΗΘΙΚ' },
      terms: {
        ...english.terms,
        'ship-and-length': { other: '{it:ship} ({it})' },
        ships: { other: '{it:ship}' },
        lengths: { other: '{it}' },
        direction: { up: 'up', down: 'down', left: 'left', right: 'right' },
      },
    },
    (words) => words.replace(/[a-z]/gi, (letter) => 'αβψδεφγηιξκλμνοπϙρστθωςχυζ'[parseInt(letter, 36) - 10]),
  ),
};

/** A sentence and all its variants, however deep. */
const partsOf = (sentence) =>
  typeof sentence === 'string'
    ? [sentence]
    : [sentence, ...Object.keys(sentence).flatMap((name) => (name === 'by' ? [] : partsOf(sentence[name])))];

const placeholdersOf = (sentence) =>
  partsOf(sentence).flatMap((part) => (typeof part === 'string' ? [...part.matchAll(/\{(\w+):?([\w-]*)\}/g)] : []));

const shownBy = (sentence) => new Set(placeholdersOf(sentence).map(([, name]) => name));
const choosersOf = (sentence) => partsOf(sentence).filter((part) => typeof part !== 'string');

const formats = ['', 'number', 'percent', 'date', 'day', 'month', 'weekday', 'time', 'duration', 'cell', 'cells'];
const pluralCategories = ['zero', 'one', 'two', 'few', 'many'];

/** What is wrong with a sentence or a term on its own. */
function* faultsIn(sentence, { terms }, locale) {
  for (const [, , style] of placeholdersOf(sentence)) {
    if (!formats.includes(style) && !(style in terms)) yield `has no term or format “${style}”`;
  }
  for (const variants of choosersOf(sentence).filter((each) => pluralCategories.some((name) => name in each))) {
    const needed = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
    for (const name of needed) if (!(name in variants)) yield `lacks the plural form “${name}”`;
  }
}

/** What is wrong with a sentence, beside its English. */
function* faultsBeside(sentence, original) {
  const given = new Set([...shownBy(original), ...choosersOf(original).map(({ by }) => by)]);
  for (const name of shownBy(original)) if (!shownBy(sentence).has(name)) yield `lacks the value “${name}”`;
  for (const name of [...shownBy(sentence), ...choosersOf(sentence).map(({ by }) => by)]) {
    if (!given.has(name)) yield `is given no value “${name}”`;
  }
  for (const variants of choosersOf(sentence).filter((each) => !('other' in each))) {
    const cases = choosersOf(original).flatMap((each) => (each.by === variants.by ? Object.keys(each) : []));
    for (const name of cases.length ? cases : ['other']) if (!(name in variants)) yield `lacks the variant “${name}”`;
  }
}

/** Everything that is wrong with a language, as sentences. */
export function faultsOf(catalogue, locale) {
  const [originals, sentences] = [sentencesOf(english), sentencesOf(catalogue)];
  const faults = [...originals.keys()].filter((key) => !sentences.has(key)).map((key) => `${key} is missing`);
  for (const [key, sentence] of sentences) {
    const beside = originals.has(key) ? faultsBeside(sentence, originals.get(key)) : ['is not a key of English'];
    faults.push(...[...faultsIn(sentence, catalogue, locale), ...beside].map((fault) => `${key} ${fault}`));
  }
  for (const [name, term] of Object.entries(catalogue.terms)) {
    faults.push(...[...faultsIn({ by: 'it', ...term }, catalogue, locale)].map((fault) => `terms.${name} ${fault}`));
  }
  return faults;
}
