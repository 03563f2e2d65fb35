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

/** @type {(rules: string) => string} */
export const duelScore = (rules) => `duel/${rules}/friend`;

/**
 * The name of the score for games like one: those of its mode, rules and level.
 * @param {string} slot
 * @param {State} state
 * @returns {string} Empty for a game that is not one player's result.
 */
export function scoreName(slot, { rules, opponent }) {
  const [mode] = slot.split('/');
  if (mode === 'device' || mode === 'guest') return '';
  return mode === 'host' ? duelScore(rules) : `${mode}/${rules}/${opponent ?? 'solo'}`;
}

/**
 * @param {Records} record
 * @param {string} name
 * @returns {Score}
 */
export function scoreOf(record, name) {
  return record.scores[name] ?? { wins: 0, losses: 0, best: null };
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

/** @type {(help: Help) => boolean} */
export const isAided = ({ usedOdds, usedHint, usedGrid }) => !!(usedOdds || usedHint || usedGrid);

/**
 * Whether a daily's first shot came after its date.
 * @param {StoredGame} game
 * @param {string} date
 */
export const isLate = ({ begun = '' }, date) => begun > date;

/**
 * @param {Store} store
 * @param {string} slot
 * @param {StoredGame} game A finished one.
 * @param {State} state
 */
export function countGame(store, slot, game, state) {
  const name = scoreName(slot, state);
  const date = slot.match(/^daily\/(.*)/)?.[1];
  if (!name || (date && readRecord(store).days.includes(date))) return;
  const day = date && !isLate(game, date) ? date : undefined;
  countResult(store, name, { id: game.id, won: state.winner === 'player', shots: state.shots, help: game, day });
}

/**
 * Counts a result, unless its id has been counted. Only a win with no help can be the best.
 * @param {Store} store
 * @param {string} name The score's.
 * @param {{ id: string, won: boolean, shots: number, help: Help, day?: string }} result With its day in a streak, if any.
 */
export function countResult(store, name, { id, won, shots, help, day }) {
  const record = readRecord(store);
  if (record.counted.includes(id)) return;
  const score = { wins: Number(won), losses: Number(!won), best: won && !isAided(help) ? shots : null };
  record.scores[name] = addScores(scoreOf(record, name), score);
  record.counted = [...record.counted, id].slice(-remembered);
  if (day) record.days.push(day);
  store.write('record', record);
}

/**
 * How many dailies in a row have been finished, up to today or else yesterday.
 * One that was played early counts when its date comes.
 * @param {Records} record
 */
export function streak({ days }) {
  const finished = new Set(days);
  const last = finished.has(today()) ? today() : addDays(today(), -1);
  let length = 0;
  while (finished.has(addDays(last, -length))) length++;
  return length;
}
