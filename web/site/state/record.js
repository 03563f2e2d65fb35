// The player's record: wins, losses, best scores and the daily streak.
import { addDays, today } from './dates.js';

/** How many games' ids are kept, so that a game which two tabs finish counts once. */
const remembered = 100;

/**
 * @param {Store} store
 * @returns {Records}
 */
export function readRecord(store) {
  return store.read('record') ?? { scores: {}, days: [], counted: [] };
}

/**
 * @param {string} slot
 * @param {State} state
 */
export function scoreName(slot, { rules, opponent }) {
  const [mode] = slot.split('/');
  return `${mode}/${rules}/${opponent ?? 'solo'}`;
}

/**
 * The record of games like one: those of its mode, rules and level.
 * @param {Records} record
 * @param {string} slot
 * @param {State} state
 * @returns {Score}
 */
export function scoreOf(record, slot, state) {
  return record.scores[scoreName(slot, state)] ?? { wins: 0, losses: 0, best: null };
}

/**
 * @param {Score} a
 * @param {Score} b
 * @returns {Score}
 */
export function addScores(a, b) {
  const best = Math.min(a.best ?? Infinity, b.best ?? Infinity);
  return { ...a, wins: a.wins + b.wins, losses: a.losses + b.losses, best: best === Infinity ? null : best };
}

/**
 * Counts a finished game, unless it or its date has been counted. Only a win
 * with no help can be the best.
 * @param {Store} store
 * @param {string} slot
 * @param {StoredGame} game
 * @param {State} state
 */
export function countGame(store, slot, game, state) {
  const record = readRecord(store);
  const date = slot.match(/^daily\/(.*)/)?.[1];
  if (record.counted.includes(game.id) || (date && record.days.includes(date))) return;

  const won = state.winner === 'player';
  const aided = game.usedOdds || game.usedHint || game.usedGrid;
  const result = { wins: Number(won), losses: Number(!won), best: won && !aided ? state.shots : null };
  record.scores[scoreName(slot, state)] = addScores(scoreOf(record, slot, state), result);
  record.counted = [...record.counted, game.id].slice(-remembered);
  if (date) record.days.push(date);
  store.write('record', record);
}

/**
 * How many dailies in a row have been finished, in the run that today is part
 * of or would extend.
 * @param {Records} record
 */
export function streak({ days }) {
  const finished = new Set(days);
  let last = finished.has(today()) ? today() : addDays(today(), -1);
  if (!finished.has(last)) return 0;
  while (finished.has(addDays(last, 1))) last = addDays(last, 1); // after a flight west

  let length = 0;
  while (finished.has(addDays(last, -length))) length++;
  return length;
}
