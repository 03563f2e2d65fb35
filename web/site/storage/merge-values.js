// Ways to compare and join two stored values, to build a slot's merge from.
import { object } from './shapes.js';

/**
 * JSON with the keys of each object in order, so that equal values have equal texts.
 * @param {unknown} value
 */
export const canonical = (value) =>
  JSON.stringify(value, (_, part) => (object(part) ? Object.fromEntries(Object.entries(part).sort(byKey)) : part));

/** @type {(a: [string, unknown], b: [string, unknown]) => number} */
const byKey = ([a], [b]) => (a < b ? -1 : 1);

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => canonical(a) === canonical(b);

/**
 * The value with the greater rank. A tie goes to the fuller value, and never depends on which is given first.
 * @template T
 * @param {T} a
 * @param {T} b
 * @param {(value: T) => number[]} rank The first number that differs decides.
 */
export function greater(a, b, rank) {
  const [textA, textB] = [canonical(a), canonical(b)];
  const [ranksA, ranksB] = [
    [...rank(a), textA.length],
    [...rank(b), textB.length],
  ];
  const lead = ranksA.map((number, n) => number - ranksB[n]).find(Boolean);
  return (lead ? lead > 0 : textA <= textB) ? a : b;
}

/**
 * Every key of two maps.
 * @template T
 * @param {Record<string, T>} a
 * @param {Record<string, T>} b
 * @param {(a: T, b: T, key: string) => T} merge For a key that both have.
 * @returns {Record<string, T>}
 */
export function uniteMaps(a, b, merge) {
  const merged = Object.entries(b).map(([key, value]) => [
    key,
    Object.hasOwn(a, key) ? merge(a[key], value, key) : value,
  ]);
  return { ...a, ...Object.fromEntries(merged) };
}

/**
 * A list of the latest things, newest last, with those that only another has as the oldest.
 * @template T
 * @param {T[]} list
 * @param {T[]} other
 * @param {number} limit
 */
export function prependMissing(list, other, limit) {
  const present = new Set(list.map(canonical));
  return [...other.filter((item) => !present.has(canonical(item))), ...list].slice(-limit);
}
