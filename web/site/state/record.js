// The player's record: wins, losses, best scores and the daily streak.
import { addDays, today } from './dates.js';
/** @import { Help } from '../engine/links.js' */
/** @import { Puzzle } from '../engine/puzzles.js' */
/** @import { Standing, StoredGame } from './games.js' */
/** @import { StoredPuzzle } from './puzzles.js' */
/** @import { Store } from './storage/store.js' */

/**
 * The level may also be `solo`, `friend` or a puzzle's grade.
 * @typedef {{ mode: string, rules: string, level: string }} ScoreKey
 */
/**
 * The best is in shots, or a puzzle's seconds.
 * @typedef {ScoreKey & { wins: number, losses: number, best: number | null }} Score
 */
/** @typedef {{ mode: string, day?: string }} Counts How a game goes into the record, and its date if it is a daily. */

/**
 * @typedef {object} Records
 * @property {Score[]} scores
 * @property {string[]} days The dates whose fleet was begun in time, and sunk.
 * @property {string[]} [puzzleDays] The same for puzzles.
 * @property {{ level: string, wins: number }} [run] The latest battles that were won in a row, at one level.
 * @property {string[]} counted The ids of the latest results.
 */

/** The computer's, easiest first. */
const levels = ['easy', 'normal', 'hard', 'expert'];

/** After this many wins in a row, the next level is offered. */
const winsToMoveUp = 3;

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
  if (more.puzzleDays) record.puzzleDays = [...new Set([...(record.puzzleDays ?? []), ...more.puzzleDays])];
  if (more.run) record.run = more.run;
  record.counted = [...record.counted, ...more.counted].slice(-idLimit);
  store.write('record', record);
}

/**
 * Whether a daily's first move came after its date.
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
  const { counted, run: before } = readRecord(store);
  if (counted.includes(id)) return;
  const { mode, level } = key;
  const run =
    mode === 'battle' ? { level, wins: won ? 1 + (before?.level === level ? before.wins : 0) : 0 } : undefined;
  const score = { ...key, wins: Number(won), losses: Number(!won), best: won && !help.length ? shots : null };
  addRecord(store, { scores: [score], days: day ? [day] : [], run, counted: [id] });
}

/** @type {(stored: StoredPuzzle) => ScoreKey} */
export const puzzleKey = ({ rules, grade }) => ({ mode: 'puzzle', rules, level: grade ?? '' });

/** @type {(stored: StoredPuzzle) => number} */
export const secondsOf = ({ milliseconds }) => Math.max(Math.round(milliseconds / 1000), 1);

/**
 * Counts a solved puzzle, unless it has been counted. Only one with no hints can be the best.
 * @param {Store} store
 * @param {Puzzle} puzzle
 * @param {StoredPuzzle} stored
 */
export function countPuzzle(store, { link, date }, stored) {
  if (readRecord(store).counted.includes(link)) return;
  const score = { ...puzzleKey(stored), wins: 1, losses: 0, best: stored.hints ? null : secondsOf(stored) };
  const puzzleDays = date && !isLate(stored, date) ? [date] : [];
  addRecord(store, { scores: [score], days: [], puzzleDays, counted: [link] });
}

/**
 * The dates on which either daily keeps the streak.
 * @param {Records} record
 */
export const streakDays = ({ days, puzzleDays = [] }) => [...new Set([...days, ...puzzleDays])];

/**
 * How many days in a row have a daily finished, up to today or else yesterday.
 * One that was played early counts when its date comes.
 * @param {Records} record
 */
export function streak(record) {
  const finished = new Set(streakDays(record));
  const last = finished.has(today()) ? today() : addDays(today(), -1);
  let length = 0;
  while (finished.has(addDays(last, -length))) length++;
  return length;
}

/**
 * The most days in a row that have ever had a daily finished.
 * @param {Records} record
 */
export function longestStreak(record) {
  const now = today();
  const days = streakDays(record)
    .filter((day) => day <= now)
    .sort();
  let [longest, length] = [0, 0];
  days.forEach((day, n) => {
    length = days[n - 1] === addDays(day, -1) ? length + 1 : 1;
    longest = Math.max(longest, length);
  });
  return longest;
}

/**
 * The level above one that the player keeps beating, if they do and there is one.
 * @param {Records} record
 * @param {string} level
 */
export const levelToTry = ({ run }, level) =>
  run?.level === level && run.wins >= winsToMoveUp ? levels.at(levels.indexOf(level) + 1) : undefined;
