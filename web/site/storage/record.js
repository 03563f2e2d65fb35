// The player's record: wins, losses, best scores and the daily streak.
import { runAt, runsOf, uniteRuns } from './date-runs.js';
import { addDays, countDays, isDate, today } from './dates.js';
import { greater, uniteMaps } from './merge-values.js';
/** @import { Help } from '../engine/links.js' */
/** @import { DateRun } from './date-runs.js' */
/** @import { Standing, StoredGame } from './games.js' */
/** @import { Store } from './store.js' */

/**
 * The level may also be `solo`, `friend` or a puzzle's grade.
 * @typedef {{ mode: string, rules: string, level: string }} ScoreKey
 */
/** @typedef {[wins: number, losses: number]} Tally */
/**
 * Each browser counts under its own id, so that two copies of a record can be merged without counting a game twice.
 * The best is in shots, or a puzzle's seconds.
 * @typedef {ScoreKey & { tallies: Record<string, Tally>, best: number | null }} StoredScore
 */
/** @typedef {ScoreKey & { wins: number, losses: number, best: number | null }} Score Of all browsers together. */
/** @typedef {{ mode: string, day?: string }} Counts How a game goes into the record, and its date if it is a daily. */

/**
 * @typedef {object} Records
 * @property {StoredScore[]} scores
 * @property {DateRun[]} days The dates whose fleet was begun in time, and sunk.
 * @property {DateRun[]} puzzleDays The same for puzzles.
 * @property {{ level: string, wins: number, since: number }} [run] The latest battles won in a row at one level, and when the last ended.
 * @property {string[]} counted The ids of the latest results.
 * @property {string[]} [oldIds] The ids of all the results under the shared id, if every one is known.
 */

/** The computer's, easiest first. */
export const levels = ['easy', 'normal', 'hard', 'expert'];

/** After this many wins in a row, the next level is offered. */
const winsToMoveUp = 3;

/** How many games' ids are kept, so that a game which two tabs finish counts once. */
const idLimit = 100;

/** The id of all that was counted before browsers had ids. */
export const sharedId = 'old';

/** @type {Records} */
const emptyRecord = { scores: [], days: [], puzzleDays: [], counted: [] };

/** @type {(store: Store) => Records} */
export const readRecord = (store) => store.read('record') ?? emptyRecord;

/** @type {(counts: Counts, standing: Standing) => ScoreKey} */
export const scoreKey = ({ mode }, { rules, opponent }) => ({ mode, rules, level: opponent ?? 'solo' });

/** @type {(key: ScoreKey) => string} */
const nameOf = ({ mode, rules, level }) => `${mode} ${rules} ${level}`;

/** @type {(record: Records) => Score[]} */
export const scoresOf = ({ scores }) =>
  scores.map(({ tallies, ...score }) => {
    const [wins, losses] = Object.values(tallies).reduce((a, b) => [a[0] + b[0], a[1] + b[1]], [0, 0]);
    return { ...score, wins, losses };
  });

/** @type {(record: Records, key: ScoreKey) => Score} */
export const scoreOf = (record, key) =>
  scoresOf(record).find((score) => nameOf(score) === nameOf(key)) ?? { ...key, wins: 0, losses: 0, best: null };

/**
 * The battles won and lost against a level, under all rules together.
 * @param {Records} record
 * @param {string} level
 */
export function scoreAgainst(record, level) {
  const scores = scoresOf(record).filter((score) => score.mode === 'battle' && score.level === level);
  const total = (/** @type {'wins' | 'losses'} */ count) => scores.reduce((sum, score) => sum + score[count], 0);
  return { wins: total('wins'), losses: total('losses') };
}

/** @type {(scores: Score[]) => number} */
export const countResults = (scores) => scores.reduce((sum, { wins, losses }) => sum + wins + losses, 0);

/**
 * The ids of all the results under the shared id, or nothing if some are not known.
 * @type {(record: Records) => string[] | undefined}
 */
const oldIdsOf = ({ scores, oldIds }) => (scores.some(({ tallies }) => sharedId in tallies) ? oldIds : []);

/**
 * All that is in either of two records, but for the ids counted.
 * @param {Records} a
 * @param {Records} b
 * @param {(a: number, b: number, browser: string) => number} join Two counts under one id.
 */
function unite(a, b, join) {
  const byName = (/** @type {Records} */ { scores }) => Object.fromEntries(scores.map((each) => [nameOf(each), each]));
  const scores = uniteMaps(byName(a), byName(b), (one, other) => ({
    ...one,
    tallies: uniteMaps(
      one.tallies,
      other.tallies,
      (x, y, browser) => /** @type {Tally} */ (x.map((count, n) => join(count, y[n], browser))),
    ),
    best: one.best && other.best ? Math.min(one.best, other.best) : (one.best ?? other.best),
  }));
  const [oldA, oldB] = [a, b].map(oldIdsOf);
  const oldIds = oldA && oldB ? [...new Set([...oldA, ...oldB])].sort() : [];
  return {
    ...(oldIds.length && { oldIds }),
    scores: Object.keys(scores)
      .sort()
      .map((name) => scores[name]),
    days: uniteRuns(a.days, b.days),
    puzzleDays: uniteRuns(a.puzzleDays, b.puzzleDays),
    run: a.run && b.run ? greater(a.run, b.run, ({ since }) => [since]) : (a.run ?? b.run),
  };
}

/**
 * Joins two records that may have games in common. A browser's counts only grow, so the larger is the later.
 * Those under the shared id add up only if their ids prove that no game is in both.
 * @param {Records} a
 * @param {Records} b
 * @returns {Records}
 */
export function mergeRecords(a, b) {
  const ids = [...new Set([...a.counted, ...b.counted])];
  // Where one has them all, they stay in the order of play, so that the oldest is dropped first.
  const counted = [a.counted, b.counted].find(({ length }) => length === ids.length) ?? ids.sort();
  const [oldA, oldB] = [a, b].map(oldIdsOf);
  const areApart = oldA && oldB && !oldA.some((id) => oldB.includes(id));
  return { ...unite(a, b, (x, y, browser) => (areApart && browser === sharedId ? x + y : Math.max(x, y))), counted };
}

/**
 * Adds results that the stored record does not have.
 * @param {Store} store
 * @param {Partial<Records>} results
 */
export function addRecord(store, results) {
  const [record, more] = [readRecord(store), { ...emptyRecord, ...results }];
  const counted = [...record.counted, ...more.counted].slice(-idLimit);
  store.write('record', { ...unite(record, more, (a, b) => a + b), run: more.run ?? record.run, counted });
}

/**
 * One result, as a score to add.
 * @param {Store} store
 * @param {ScoreKey} key
 * @param {boolean} won
 * @param {number | null} best
 * @returns {StoredScore}
 */
export function oneResult(store, key, won, best) {
  return { ...key, tallies: { [browserId(store)]: won ? [1, 0] : [0, 1] }, best };
}

/**
 * The id to count under. Counts that begin again after a record was lost take a new one, so that a backup's add to them.
 * @param {Store} store
 */
function browserId(store) {
  const { id } = store.read('local/browser') ?? {};
  if (id && (id === sharedId || readRecord(store).scores.some(({ tallies }) => id in tallies))) return id;
  const fresh = Math.random().toString(36).slice(2, 10);
  store.write('local/browser', { id: fresh });
  return fresh;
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
  if (counts.day && runAt(readRecord(store).days, counts.day)) return;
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
  const wins = won ? 1 + (before?.level === level ? before.wins : 0) : 0;
  addRecord(store, {
    scores: [oneResult(store, key, won, won && !help.length ? shots : null)],
    days: runsOf(day ? [day] : []),
    run: mode === 'battle' ? { level, wins, since: Date.now() } : undefined,
    counted: [id],
  });
}

/**
 * Gives the streak any finished daily that it lacks. A tab of an earlier release can store a game, but not this record.
 * @param {Store} store
 */
export function addMissedDays(store) {
  /** @type {(family: 'daily/' | 'puzzle/') => DateRun[]} */
  const finishedIn = (family) =>
    runsOf(
      store.readFamily(family).flatMap(({ member, value }) => {
        const [date] = member.split('/');
        return isDate(date) && value.begun && value.ended && !isLate(value, date) ? date : [];
      }),
    );
  const [days, puzzleDays] = [finishedIn('daily/'), finishedIn('puzzle/')];
  const record = days.length + puzzleDays.length > 0 && store.read('record');
  if (!record) return;
  const united = { days: uniteRuns(record.days, days), puzzleDays: uniteRuns(record.puzzleDays, puzzleDays) };
  store.write('record', { ...record, ...united });
}

/**
 * The dates on which either daily keeps the streak.
 * @param {Records} record
 */
export const streakDays = ({ days, puzzleDays }) => uniteRuns(days, puzzleDays);

/** @type {(record: Records, date: string) => boolean} */
export const keepsStreak = (record, date) => !!runAt(streakDays(record), date);

/**
 * How long a run is by today. A daily that was played early counts when its date comes.
 * @param {DateRun} run
 */
const lengthSoFar = ([first, last]) => countDays(first, last < today() ? last : today());

/**
 * How many days in a row have a daily finished, up to today or else yesterday.
 * @param {Records} record
 */
export function streak(record) {
  const runs = streakDays(record);
  const run = runAt(runs, today()) ?? runAt(runs, addDays(today(), -1));
  return run ? lengthSoFar(run) : 0;
}

/**
 * The most days in a row that have ever had a daily finished.
 * @param {Records} record
 */
export const longestStreak = (record) => Math.max(0, ...streakDays(record).map(lengthSoFar));

/**
 * The level above one that the player keeps beating, if they do and there is one.
 * @param {Records} record
 * @param {string} level
 */
export const levelToTry = ({ run }, level) =>
  run?.level === level && run.wins >= winsToMoveUp ? levels.at(levels.indexOf(level) + 1) : undefined;
