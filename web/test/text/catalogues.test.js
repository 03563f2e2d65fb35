// Every language says all that English does, and English says nothing that the page does not use.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { catalogueOf, english, faultsOf, languages, madeUp, sentencesOf } from '../support/catalogues.js';
import { site } from '../support/site.js';

const { say, sayAll, sayReason, write } = await site('text/say.js');

const folder = new URL('../../site/', import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), 'utf8');
const keys = [...sentencesOf(catalogueOf('en')).keys()];

test('every language is whole', () => {
  for (const { code, locale } of languages) {
    // English takes the engine's sentences from Go.
    const faults = faultsOf(catalogueOf(code), locale).filter((fault) => code !== 'en' || !fault.startsWith('engine.'));
    assert.deepEqual(faults, [], code);
  }
  assert.deepEqual(faultsOf(madeUp.catalogue, madeUp.row.locale), []);
});

for (const [fault, spoil] of Object.entries({
  'play.hint is missing': ({ play }) => delete play.hint,
  'engine.ships-touch is missing': ({ engine }) => delete engine['ships-touch'],
  'engine.ships-kiss is not a key of English': ({ engine }) => (engine['ships-kiss'] = ''),
  'play.fires lacks the value “name”': ({ play }) => (play.fires = 'φ'),
  'play.hint is given no value “cell”': ({ play }) => (play.hint = '{cell}'),
  'play.tryCell has no term or format “square”': ({ play }) => (play.tryCell = '{cell:square}'),
  'play.answer lacks the variant “hit”': ({ play }) => delete play.answer.hit,
  'terms.shots lacks the plural form “other”': ({ terms }) => delete terms.shots.other,
})) {
  test(`a translation is refused if ${fault}`, () => {
    const catalogue = structuredClone(madeUp.catalogue);
    spoil(catalogue);
    assert.deepEqual(faultsOf(catalogue, madeUp.row.locale), [fault]);
  });
}

test('the HTML names only keys that exist', () => {
  const html = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.html'));
  const named = [
    ...html
      .map(read)
      .join('')
      .matchAll(/data-(?:say|label|placeholder)="(.*?)"/g),
  ].map(([, key]) => key);
  assert.ok(named.length > 100);
  assert.deepEqual(
    named.filter((key) => !keys.includes(key)),
    [],
  );
});

test('every sentence is used', () => {
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html|webmanifest)$/.test(name));
  const source = names.map(read).join('\n');
  // A key or a group is quoted, perhaps with a part filled in. boot.js and the build leave out "boot.".
  const quoted = [...source.matchAll(/['"`]([a-z]+\.(?:[\w.]|\$\{.*?\})+)['"`]/gi)].map(([, key]) => key);
  const patterns = quoted.map((key) => new RegExp(`^${key.replace(/\$\{.*?\}/g, '\\w+')}(\\.|$)`));
  const isUsed = (key) =>
    key.startsWith('boot.')
      ? new RegExp(`(boot\\.|words\\.|\\{\\{)${key.slice('boot.'.length)}\\b`).test(source)
      : patterns.some((pattern) => pattern.test(key));
  assert.deepEqual(
    keys.filter((key) => !isUsed(key)),
    [],
  );
});

test('the keys that the page asks the engine about exist', () => {
  const asked = read('engine/bridge.js').match(/\w+-newer/g);
  assert.deepEqual(
    asked.filter((key) => key in english.engine),
    ['save-newer', 'link-newer', 'challenge-newer', 'puzzle-newer'],
  );
});

test('a sentence takes its plural, its list and its date from Intl', () => {
  assert.equal(say('play.youWon', { shots: 1 }), 'You won in 1 shot');
  assert.equal(say('play.youWon', { shots: 1200 }), 'You won in 1,200 shots');
  assert.equal(
    say('ending.noBest', { help: ['odds', 'hints', 'grid'] }),
    'A win with odds, hints and the hidden grid sets no best.',
  );
  assert.equal(say('daily.fleetOf', { date: '2024-05-04' }), 'The fleet of 4 May 2024');
});

test('only a certainty reads 0% or 100%', () => {
  const chances = [0, 0.001, 0.5, 0.999, 1].map((chance) => write(chance, 'percent'));
  assert.deepEqual(chances, ['0%', '<1%', '50%', '>99%', '100%']);
});

test('a name stays as it was typed, whatever word it is', () => {
  for (const host of ['by', 'other', 'one', '0', 'constructor', '__proto__', '{rules}', '$&']) {
    assert.equal(sayAll('duel.invitation.introduction', { host }).title, `${host} invites you to a duel`);
  }
});

test('a sentence that lacks a value is an error, and the engine’s falls back on its English', () => {
  assert.throws(() => say('play.youWon'), /lacks/);
  assert.throws(() => say('play.answer'), /lacks/);
  assert.equal(sayReason({ key: 'game-over', values: {}, english: 'The game is over.' }), 'The game is over.');
});
