// A browser may erase a site's storage. This is when to ask it not to, and when to offer the player a copy.
import { countDays } from '../storage/dates.js';
import { countResults, readRecord, scoresOf, streakDays } from '../storage/record.js';
/** @import { Store } from '../storage/store.js' */
/** @import { Page } from './app.js' */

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
 * @param {Page} page
 * @returns {Stakes}
 */
function stakesOf(page) {
  const record = readRecord(page.store);
  return {
    days: streakDays(record).reduce((sum, run) => sum + countDays(...run), 0),
    results: countResults(scoresOf(record).filter(({ mode }) => mode !== 'mini')),
    rivals: page.features.reduce((sum, { countRivals }) => sum + (countRivals?.(page) ?? 0), 0),
  };
}

/** @param {Page} page */
export function isTimeToOfferCopy(page) {
  const [stakes, due] = [stakesOf(page), page.store.read('local/offer') ?? worthKeeping];
  return measures.some((measure) => stakes[measure] >= due[measure]);
}

/**
 * Puts the next offer off until as much again is unsaved and, after a No, until there is twice as much to lose.
 * @param {Page} page
 * @param {'saved' | 'declined'} answer
 */
export function putOffOffer(page, answer) {
  const due = stakesOf(page);
  for (const measure of measures)
    due[measure] += Math.max(worthKeeping[measure], answer === 'declined' ? due[measure] : 0);
  page.store.write('local/offer', due);
}
