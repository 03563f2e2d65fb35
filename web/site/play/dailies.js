// One fleet for each date. Every date keeps its game.
import { hardScore, summaryOf } from '../review/verdicts.js';
import { packedIn, readPacked } from '../storage/archive.js';
import { addDays, today } from '../storage/dates.js';
import { storedGame } from '../storage/games.js';
import { greater } from '../storage/merge-values.js';
import { isLate } from '../storage/record.js';
/** @import { Help } from '../engine/links.js' */
/** @import { Archive } from '../storage/archive.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { Core, Store } from '../storage/store.js' */
/** @import { GameKind } from './match.js' */

/** @typedef {StoredGame & { aim?: number, hardScore?: number }} DailyGame With its result, once that is worked out. */

/**
 * A finished daily. Its help is left out if it had none, and its dates if they are its own.
 * @typedef {{ game: string, shots: number, help?: Help } & Pick<DailyGame, 'begun' | 'ended' | 'aim' | 'hardScore'>} PackedDaily
 */

/** @typedef {{ shots: number, isOver: boolean, begun?: string, ended?: string }} DailyOutline */

/** @type {Archive<PackedDaily>} */
export const dailyArchive = {
  family: 'daily/',
  slotFor: (date) => `dailies/${date.slice(0, 7)}`,
  pack(/** @type {DailyGame} */ { save, standing, help, begun, ended, aim, hardScore }, date, engine) {
    const dates = { ...(begun !== date && { begun }), ...(ended !== date && { ended }) };
    return {
      game: engine.packGame(save),
      shots: standing.shots,
      ...(help.length && { help }),
      ...dates,
      aim,
      hardScore,
    };
  },
  merge: (a, b) => greater(a, b, ({ shots }) => [-shots]),
};

/**
 * Gives a date's game its slot, unless it has one: unpacked if it was finished long ago, and otherwise new.
 * @param {Core} core
 * @param {string} date
 * @returns {GameKind}
 */
export function beginDaily({ engine, store }, date) {
  const slot = /** @type {const} */ (`daily/${date}`);
  const packed = !store.read(slot) && readPacked(store, dailyArchive, date);
  if (packed) {
    const { game, help = [], begun = date, ended = date, aim, hardScore } = packed;
    store.write(slot, { ...storedGame(engine, engine.unpackGame(game), slot), help, begun, ended, aim, hardScore });
  } else if (!store.read(slot)) {
    const { rules, fleet } = engine.daily(date);
    store.write(slot, storedGame(engine, engine.newGame({ rules, enemyFleet: fleet }), slot));
  }
  return { slot, counts: { mode: 'daily', day: date } };
}

/**
 * How far a date's game has come, if it has one. It replays nothing.
 * @param {Store} store
 * @param {string} date
 * @returns {DailyOutline | undefined}
 */
export function dailyOf(store, date) {
  const game = store.readShallow(`daily/${date}`);
  if (game) return { shots: game.standing.shots, isOver: !!game.standing.winner, begun: game.begun, ended: game.ended };
  const packed = packedIn(store, dailyArchive.slotFor(date))[date];
  return packed && { shots: packed.shots, isOver: true, begun: packed.begun ?? date, ended: packed.ended ?? date };
}

/**
 * The latest daily before today's that was begun in time.
 * @param {Store} store
 * @returns {{ date: string, game: DailyOutline } | undefined}
 */
export function earlierDaily(store) {
  const unpacked = store.slots('daily/').map((slot) => slot.slice('daily/'.length));
  const packed = store.readFamily('dailies/').flatMap(({ value }) => Object.keys(value.packed));
  for (const date of [...unpacked, ...packed].sort().reverse()) {
    const game = date < today() && dailyOf(store, date);
    if (game && game.shots > 0 && !isLate(game, date)) return { date, game };
  }
}

/**
 * The date that #daily opens on. Until today's fleet has been opened,
 * yesterday's game stays while it is unfinished, and on the day that it ends.
 * @param {Store} store
 */
export function currentDaily(store) {
  const earlier = !store.readShallow(`daily/${today()}`) && earlierDaily(store);
  const stays = earlier && earlier.date === addDays(today(), -1) && [undefined, today()].includes(earlier.game.ended);
  return stays ? earlier.date : today();
}

/**
 * Works out a finished daily's aim and the hard computer's score, and stores them.
 * @param {Core} core
 * @param {string} date
 * @param {AbortSignal} signal
 */
export async function scoreDaily({ engine, store }, date, signal) {
  const slot = /** @type {const} */ (`daily/${date}`);
  const { save } = /** @type {DailyGame} */ (store.read(slot));
  const result = { aim: (await summaryOf(engine, save, signal)).aim, hardScore: await hardScore(engine, save, signal) };
  const game = store.read(slot);
  if (game?.save === save) store.write(slot, { ...game, ...result });
  return result;
}
