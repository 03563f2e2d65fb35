// A browser may erase a site's storage. This is when to ask it not to, and when to offer the player a copy.
import { countDays } from '../dates.js';
import { countResults, readRecord, scoresOf, streakDays } from '../record.js';
import { listRivals } from '../rivals.js';
/** @import { Core, Store } from './store.js' */

/** @typedef {{ days: number, results: number, rivals: number }} Stakes What there is to lose. Mini's results are not. */

/**
 * A week of play, or a rival.
 * @type {Stakes}
 */
const worthKeeping = { days: 7, results: 20, rivals: 1 };

const measures = /** @type {const} */ (['days', 'results', 'rivals']);

/** A finished game, or anything to do with a friend. */
const valuable = /^(record|device|invitation|duel|challenge)\b/;

/**
 * Whether to ask the browser to keep the storage. It may agree after more use.
 * @param {Store} store
 * @param {{ prompts: boolean }} browser Whether it puts the question to the player, who is asked only once.
 */
export function isTimeToPersist(store, { prompts }) {
  if ((prompts && store.read('local/persist')) || !store.slots().some((slot) => valuable.test(slot))) return false;
  store.write('local/persist', {});
  return true;
}

/**
 * @param {Core} core
 * @returns {Stakes}
 */
function stakesOf(core) {
  const record = readRecord(core.store);
  return {
    days: streakDays(record).reduce((sum, run) => sum + countDays(...run), 0),
    results: countResults(scoresOf(record).filter(({ mode }) => mode !== 'mini')),
    rivals: listRivals(core).filter(({ wins }) => wins.some(Boolean)).length,
  };
}

/** @param {Core} core */
export function isTimeToOfferCopy(core) {
  const [stakes, due] = [stakesOf(core), core.store.read('local/offer') ?? worthKeeping];
  return measures.some((measure) => stakes[measure] >= due[measure]);
}

/**
 * Puts the next offer off until as much again is unsaved and, after a No, until there is twice as much to lose.
 * @param {Core} core
 * @param {'saved' | 'declined'} answer
 */
export function putOffOffer(core, answer) {
  const due = stakesOf(core);
  for (const measure of measures)
    due[measure] += Math.max(worthKeeping[measure], answer === 'declined' ? due[measure] : 0);
  core.store.write('local/offer', due);
}
