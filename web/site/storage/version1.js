// Reads version 1 of storage, whose keys this build never writes, as version 2.
import { addDays, isDate } from './dates.js';
import { count, fields, mapOf, object, optional, text } from './shapes.js';
/** @import { ScoreKey } from './record.js' */
/** @import { Slots } from './store.js' */

/** @param {string} path */
export const version1Prefix = (path) => `battleship:${path}:`;

/** No real streak is this long, and a damaged one must not be listed day by day. */
const longestStreak = 10_000;

const recordShape = fields({
  scores: mapOf(object),
  counted: mapOf(text),
  streak: fields({ date: (date) => date === '' || isDate(date), days: (days) => count(days) && days < longestStreak }),
});

/**
 * Each gives the slot that a value belongs in, and the value to check for it.
 * @type {Record<string, (value: any) => [slot: string, value: object] | false>}
 */
const converters = {
  record(record) {
    if (!recordShape(record)) return false;
    const { date, days } = record.streak;
    const scores = Object.entries(record.scores).map(([name, score]) => [name.replace(/^classic/, 'battle'), score]);
    const dates = date ? Array.from({ length: days }, (_, n) => addDays(date, n + 1 - days)) : [];
    return ['record', { scores: Object.fromEntries(scores), days: dates, counted: Object.values(record.counted) }];
  },
  mini: (game) => ['mini', game],
  classic: (game) => ['battle', game],
  daily: ({ date, ...game }) => text(date) && [`daily/${date}`, { ...game, id: `daily/${date}` }],
  challenge: ({ code, ...game }) => text(code) && [`challenge/${code}`, { ...game, id: `challenge/${code}` }],
  helper: (notes) => ['helper', { letters: 'rows', ...notes }],
  settings: (settings) => ['settings', settings],
  setup: ({ rules, level, fleet }) =>
    text(rules) && optional(text)(fleet) && ['setup', { rules, level, fleets: fleet ? { [rules]: [fleet] } : {} }],
};

export const version1Slots = Object.keys(converters);

/**
 * What each slot's games count as in the record.
 * @type {Record<string, ScoreKey['mode']>}
 */
export const version1Modes = { mini: 'mini', classic: 'battle', daily: 'daily', challenge: 'challenge' };

/**
 * @param {string} name A slot of version 1.
 * @param {any} stored Its parsed text.
 * @returns {Slots | undefined} Undefined if it is not a value of version 1.
 */
export function fromVersion1(name, { version, ...value }) {
  const converted = version === 1 && converters[name](value);
  if (converted) return { [converted[0]]: { ...converted[1], version: 2 } };
}
