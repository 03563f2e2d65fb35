// Reads version 1 of storage, whose keys this build never writes.
import { addDays, isDate } from './dates.js';
import { count, fields, mapOf, object, optional, text } from './shapes.js';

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
 * Each gives the slot that a value belongs in now, and the value to check for it.
 * @type {Record<string, (value: any) => [slot: string, value: object] | false>}
 */
const converters = {
  mini: (game) => ['mini', game],
  classic: (game) => ['battle', game],
  daily: ({ date, ...game }) => text(date) && [`daily/${date}`, { ...game, id: `daily/${date}` }],
  challenge: ({ code, ...game }) => text(code) && [`challenge/${code}`, { ...game, id: `challenge/${code}` }],
  helper: (notes) => ['helper', { letters: 'rows', ...notes }],
  settings: (settings) => ['settings', settings],
  setup: ({ rules, level, fleet }) =>
    text(rules) && optional(text)(fleet) && ['setup', { rules, level, fleets: fleet ? { [rules]: [fleet] } : {} }],
  record(record) {
    if (!recordShape(record)) return false;
    const { date, days } = record.streak;
    const scores = Object.entries(record.scores).map(([name, score]) => [name.replace(/^classic/, 'battle'), score]);
    const dates = date ? Array.from({ length: days }, (_, n) => addDays(date, n + 1 - days)) : [];
    return ['record', { scores: Object.fromEntries(scores), days: dates, counted: Object.values(record.counted) }];
  },
};

/** @param {string} name */
export const isVersion1Slot = (name) => Object.hasOwn(converters, name);

/**
 * @param {string} name A slot of version 1.
 * @param {any} stored Its parsed text.
 * @returns {{ slot: string, value: any } | undefined} Undefined if it is not a value of version 1.
 */
export function fromVersion1(name, stored) {
  if (!object(stored)) return;
  const { version, ...value } = stored;
  const converted = version === 1 && converters[name](value);
  if (converted) return { slot: converted[0], value: converted[1] };
}
