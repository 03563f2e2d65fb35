// The player's record: wins, losses, best scores and the daily streak.
import { addDays, today } from './dates.js';
/** @import { Help } from '../engine/links.js' */
/** @import { Standing, StoredGame } from './games.js' */
/** @import { Store } from './storage/store.js' */

/** @typedef {{ mode: string, rules: string, level: string }} ScoreKey The level may also be `solo` or `friend`. */
/** @typedef {ScoreKey & { wins: number, losses: number, best: number | null }} Score */
/** @typedef {{ scores: Score[], days: string[], counted: string[] }} Records */
/** @typedef {{ mode: string, day?: string }} Counts How a game goes into the record, and its date if it is a daily. */

/** How many games' ids are kept, so that a game which two tabs finish counts once. */
const idLimit = 100;

/**
 * @param {Store} store
 * @returns {Records}
 */
export function readRecord(store) {
  return store.read('record') ?? { scores: [], days: [], counted: [] };
}

/** @type {(counts: Counts, standing: Standing) => ScoreKey} */
export const scoreKey = ({ mode }, { rules, opponent }) => ({ mode, rules, level: opponent ?? 'solo' });

/**
 * @param {Records} record
 * @param {ScoreKey} key
 * @returns {Score}
 */
export function scoreOf({ scores }, { mode, rules, level }) {
  const found = scores.find((score) => score.mode === mode && score.rules === rules && score.level === level);
  return found ?? { mode, rules, level, wins: 0, losses: 0, best: null };
}

/**
 * Adds other results to the stored record.
 * @param {Store} store
 * @param {Records} more
 */
export function addRecord(store, more) {
  const record = readRecord(store);
  for (const { wins, losses, best, ...key } of more.scores) {
    const score = scoreOf(record, key);
    if (!record.scores.includes(score)) record.scores.push(score);
    score.wins += wins;
    score.losses += losses;
    score.best = best === null ? score.best : Math.min(best, score.best ?? best);
  }
  record.days = [...new Set([...record.days, ...more.days])];
  record.counted = [...record.counted, ...more.counted].slice(-idLimit);
  store.write('record', record);
}

/**
 * Whether a daily's first shot came after its date.
 * @param {{ begun?: string }} game
 * @param {string} date
 */
export const isLate = ({ begun = '' }, date) => begun > date;

/**
 * @param {Store} store
 * @param {Counts} counts
 * @param {StoredGame} game A finished one.
 */
export function countGame(store, counts, game) {
  const { id, standing, help } = game;
  if (counts.day && readRecord(store).days.includes(counts.day)) return;
  const day = counts.day && !isLate(game, counts.day) ? counts.day : undefined;
  const result = { id, won: standing.winner === 'player', shots: standing.shots, help, day };
  countResult(store, scoreKey(counts, standing), result);
}

/**
 * Counts a result, unless its id has been counted. Only a win with no help can be the best.
 * @param {Store} store
 * @param {ScoreKey} key
 * @param {{ id: string, won: boolean, shots: number, help: Help, day?: string }} result With its day in a streak, if any.
 */
export function countResult(store, key, { id, won, shots, help, day }) {
  if (readRecord(store).counted.includes(id)) return;
  const score = { ...key, wins: Number(won), losses: Number(!won), best: won && !help.length ? shots : null };
  addRecord(store, { scores: [score], days: day ? [day] : [], counted: [id] });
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
