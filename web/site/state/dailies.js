// One fleet for each date. Every date keeps its game.
import { addDays, today } from './dates.js';
import { storedGame } from './games.js';
import { isLate } from './record.js';
import { hardScore, summaryOf } from './review.js';
/** @import { StoredGame } from './games.js' */
/** @import { GameKind } from './match.js' */
/** @import { Core, Store } from './storage/store.js' */

/** @typedef {StoredGame & { aim?: number, hardScore?: number }} DailyGame With its result, once that is worked out. */

/**
 * Stores a date's game, unless it has one.
 * @param {Core} core
 * @param {string} date
 * @returns {GameKind}
 */
export function beginDaily({ engine, store }, date) {
  const slot = /** @type {const} */ (`daily/${date}`);
  if (!store.read(slot)) {
    const { rules, fleet } = engine.daily(date);
    store.write(slot, storedGame(engine, engine.newGame({ rules, enemyFleet: fleet }), slot));
  }
  return { slot, counts: { mode: 'daily', day: date } };
}

/**
 * The latest daily before today's that was begun in time.
 * @param {Store} store
 * @returns {{ date: string, game: StoredGame } | undefined}
 */
export function earlierDaily(store) {
  const dates = store.slots('daily/').map((slot) => slot.slice('daily/'.length));
  for (const date of dates.reverse()) {
    const game = date < today() && store.peek(`daily/${date}`);
    if (game && game.standing.shots > 0 && !isLate(game, date)) return { date, game };
  }
}

/**
 * The date that the Daily tab opens on. Until today's fleet has been opened,
 * yesterday's game stays while it is unfinished, and on the day that it ends.
 * @param {Store} store
 */
export function currentDaily(store) {
  const earlier = !store.peek(`daily/${today()}`) && earlierDaily(store);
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
  store.tell(slot);
  return result;
}
