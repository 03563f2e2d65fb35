// What the page says of a merge.
import { say, sayAll, sentences } from '../text/say.js';
import { damageLine, mostQuoted, thingIn } from './storage.sentences.js';
/** @import { Backup } from '../storage/backup.js' */
/** @import { Merge } from '../storage/merge.js' */
/** @import { Question } from './dialogs.js' */

/** @type {(slots: string[]) => string[]} */
const thingsIn = (slots) => [...new Set(slots.map(thingIn))];

/** What the page remembers in passing. A merge brings it up to date without a word. */
const unmentioned = /^(aims|expert|friends|challenge|setup|hiding\/.*)$/;

/** @type {(merge: Merge) => string[]} */
const updatedThings = ({ updated }) => thingsIn(updated.filter((slot) => !unmentioned.test(slot)));

/**
 * What a merge adds and what it leaves out, in words that are as true before it as after.
 * @param {Backup} backup
 * @param {Merge} merge
 */
export function mergeLine({ damaged, unknown }, merge) {
  const counts = Object.entries(merge.added).map(([kind, count]) => say('storage.count', { kind, count }));
  const [updated, leftOut] = [updatedThings(merge), thingsIn(merge.leftOut)];
  const broken = thingsIn(damaged.flatMap(({ slot, entries }) => (entries ? [] : slot)));
  return sentences(
    counts.length + updated.length === 0 && say('storage.nothingNew'),
    counts.length > 0 && say('storage.added', { counts }),
    updated.length > 0 && say('storage.updated', { things: updated }),
    leftOut.length > 0 && say('storage.leftOut', { things: leftOut }),
    broken.length > 0 && say('storage.damagedParts', { things: broken }),
    ...damaged.filter(({ entries }) => entries).map(damageLine),
    unknown.length > 0 && say('storage.unknownParts', { names: unknown.slice(0, mostQuoted) }),
  );
}

/**
 * @param {Backup} backup
 * @param {Merge} merge
 * @returns {Question}
 */
export function restoreQuestion(backup, merge) {
  const question = sayAll('storage.restoreQuestion', { saved: backup.saved ?? '' });
  return { ...question, line: sentences(mergeLine(backup, merge), question.line) };
}
