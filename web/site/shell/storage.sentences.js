// What the page says of stored data.
import { say } from '../text/say.js';
/** @import { Trouble } from '../storage/store.js' */

/** Slots that are called by another's name, those of earlier versions among them. */
const sameThings = new Map([
  ['classic', 'battle'],
  ['dailies', 'daily'],
  ['puzzles', 'puzzle'],
  ['series', 'duel'],
  ['hiding', 'setup'],
  ['own-challenge', 'challenge'],
  ['challenge-result', 'challenge'],
  ['invited', 'invitation'],
  ['guest', 'duel'],
  ['host', 'duel'],
  ['watched', 'duel'],
]);

/**
 * What the term `stored` takes to name a slot.
 * @param {string} slot
 */
export function thingIn(slot) {
  const [family] = slot.split('/');
  return sameThings.get(family) ?? family;
}

/** A backup may hold any number of names to quote. */
export const mostQuoted = 3;

/** @param {Trouble} trouble */
export const damageLine = ({ slot, entries }) =>
  entries
    ? say('storage.damagedEntries', { thing: thingIn(slot), entries: entries.slice(0, mostQuoted) })
    : say('storage.damaged', { thing: thingIn(slot) });
