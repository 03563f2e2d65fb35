import assert from 'node:assert/strict';
import { test } from 'node:test';
import { catalogueOf, languages } from '../support/catalogues.js';
import { engine, site } from '../support/site.js';

const { say, sayReason, useLanguage } = await site('text/say.js');
const { forEngine, inOwnLetters, lookAlikeIn, quotingTyped } = await site('text/typing.js');

const mark = (typed) => engine.enter('five-ships', ['E5 hit', 'E6 hit'], forEngine(typed)).lines.join('; ');

function refusalOf(read, typed) {
  try {
    read(forEngine(typed));
  } catch (error) {
    return sayReason(quotingTyped(error.reason, typed));
  }
}

for (const [language, marks] of Object.entries({
  ru: {
    'б7 мимо': 'B7 miss',
    'К10РАНИЛ!': 'J10 hit',
    'ранен ж-3; 2з мимо': 'G3 hit; H2 miss',
    'д7 убил крейсер': 'E7 sunk 3',
    'd7 miss': 'D7 miss',
  },
  de: {
    'b7 Wasser': 'B7 miss',
    'Treffer J10': 'J10 hit',
    'e7 versenkt kreuzer': 'E7 sunk 3',
    'b7 hit': 'B7 hit',
    'e7 Treffer, versenkt 3': 'E7 sunk 3',
  },
  es: { 'b7 agua': 'B7 miss', 'a1: TOCADO': 'A1 hit', 'e7 tocado y hundido 3': 'E7 sunk 3', 'b7 m': 'B7 miss' },
})) {
  test(`the helper takes marks in ${language}, and in English`, async () => {
    await useLanguage(language);
    assert.deepEqual(Object.keys(marks).map(mark), Object.values(marks));
  });
}

test('each language’s example can be typed, and each of its words has one meaning', async () => {
  for (const { code } of languages) {
    await useLanguage(code);
    const example = say('helper.example').split(' ').slice(-2).join(' ');
    assert.match(engine.enter('classic', [], forEngine(example)).lines[0], /^B7 /, code);
    for (const [meaning, words] of Object.entries(catalogueOf(code).typing.words)) {
      for (const word of words.split(', ').filter(Boolean)) assert.equal(forEngine(word), meaning, word);
    }
  }
});

test('the Russian page reads its own letters and Latin ones, but not those that look like another line', async () => {
  await useLanguage('ru');
  assert.equal(
    [...'абвгдежзик'].map((letter) => engine.tidyCell('classic', forEngine(`${letter}1`))[0]).join(''),
    'ABCDEFGHIJ',
  );
  const refused = ['B7', 'e5 hit', '7 Ｂ', 'K1', 'В7', 'Е5', 'c3 erase', 'a1 sunk battleship'].filter(lookAlikeIn);
  assert.deepEqual(refused, ['B7', 'e5 hit', '7 Ｂ', 'K1']);
  const fleet = 'A1-A2-A3-A4-A5 B1-B2-B3-B4 C1-C2-C3 E1-E2-E3 J1-J2';
  assert.match(inOwnLetters(fleet), /^А1-.* Б1-.* В1-.* Д1-.* К1-К2$/);
  assert.deepEqual([inOwnLetters(fleet), fleet].map(forEngine), [fleet, fleet]);
});

test('text with none of a language’s words stays as it is', async () => {
  const text = 'Carrier: b2–B6;\n⬜️🚢 e\u0301 1.0\tX';
  for (const { code } of languages) {
    await useLanguage(code);
    assert.equal(forEngine(text), text, code);
  }
});

test('a refusal quotes what was typed', async () => {
  await useLanguage('ru');
  assert.match(
    refusalOf((text) => engine.tidyCell('classic', text), 'ж77'),
    /«ж77».*К10/,
  );
  assert.match(
    refusalOf((text) => engine.readFleet('classic', text), 'а1-а4 в1-г2'),
    /«в1-г2»/,
  );
  await useLanguage('de');
  assert.match(
    refusalOf((text) => engine.enter('classic', [], text), 'b7 Wasser marsch'),
    /„b7 Wasser marsch“/,
  );
});
