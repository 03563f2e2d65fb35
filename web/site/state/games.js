// The stored games: beginning one, and finding the one that a tab should show.
import { hasShots } from '../engine/engine.js';
import { today } from './dates.js';
import { isLate } from './record.js';

/**
 * @param {Engine} engine
 * @param {GameOptions} [options]
 * @returns {StoredGame}
 */
export function newGame(engine, options) {
  return { id: Math.random().toString(36).slice(2), save: engine.newGame(options) };
}

/**
 * Stores a new game, unless the slot has one: another tab may have been first.
 * @param {Core} core
 * @param {GameSlot} slot
 * @param {GameOptions} [options]
 */
export function begin({ engine, store }, slot, options) {
  if (store.read(slot)) return;
  store.write(slot, newGame(engine, options));
}

/**
 * Stores a date's or a link's game, unless it has one. That is one game,
 * whichever tab begins it, so its id is its slot.
 * @param {Store} store
 * @param {GameSlot} slot
 * @param {Omit<StoredGame, 'id'>} game
 */
export function beginSave(store, slot, game) {
  if (!store.read(slot)) store.write(slot, { id: slot, ...game });
}

/**
 * @param {Core} core
 * @param {string} date
 */
export function beginDaily({ engine, store }, date) {
  const { rules, fleet } = engine.daily(date);
  beginSave(store, `daily/${date}`, { save: engine.newGame({ rules, enemyFleet: fleet }) });
}

/**
 * Begins a link's game unless it has one, and makes it the one that #challenge opens.
 * @param {Core} core
 * @param {Challenge} challenge
 */
export function beginChallenge({ engine, store }, { code, link, rules, fleet }) {
  const save = engine.newGame({ rules, enemyFleet: fleet });
  beginSave(store, `challenge/${code}`, { save, link, since: Date.now() });
  store.write('challenge', { code });
}

/**
 * The latest daily before today's that was begun in time.
 * @param {Store} store
 * @returns {{ date: string, game: StoredGame } | undefined}
 */
export function earlierDaily(store) {
  const dates = store.slots('daily/').map((slot) => slot.slice('daily/'.length));
  for (const date of dates.reverse()) {
    const game = date < today() && store.read(`daily/${date}`);
    if (game && hasShots(game.save) && !isLate(game, date)) return { date, game };
  }
}

/**
 * The date that the Daily tab opens on. Until today's fleet has been opened, an
 * earlier game stays while it is unfinished, and on the day that it ends.
 * @param {Store} store
 */
export function currentDaily(store) {
  const earlier = !store.read(`daily/${today()}`) && earlierDaily(store);
  return earlier && [undefined, today()].includes(earlier.game.ended) ? earlier.date : today();
}
