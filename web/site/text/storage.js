// What the page says of stored data.
import { say, sayAll, sentences } from './say.js';
/** @import { Backup } from '../state/storage/backup.js' */
/** @import { Loss } from '../state/storage/losses.js' */
/** @import { Question } from '../ui/dialogs.js' */

/** Slots that are called by another's name, those of earlier versions among them. */
const sameThings = new Map([
  ['classic', 'battle'],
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

/** A backup may hold any number of names that this build does not know. */
const mostQuoted = 3;

/**
 * @param {Backup} backup
 * @param {Loss[]} losses
 * @returns {Question}
 */
export function restoreQuestion({ saved = '', damaged, unknown }, losses) {
  const question = sayAll('storage.restoreQuestion', { saved });
  const line = sentences(
    losses.length > 0 && say('storage.wouldLose', { losses: losses.map((loss) => say('storage.loss', loss)) }),
    damaged.length > 0 && say('storage.damagedParts', { things: [...new Set(damaged.map(thingIn))] }),
    unknown.length > 0 && say('storage.unknownParts', { names: unknown.slice(0, mostQuoted) }),
    question.line,
  );
  return { ...question, line };
}
