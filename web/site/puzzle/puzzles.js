// The puzzles that a player has opened. Each has a slot, named by its date and its link.
import { packedIn, readPacked } from '../storage/archive.js';
import { addDays, today } from '../storage/dates.js';
import { greater } from '../storage/merge-values.js';
/** @import { Grade, Puzzle } from '../engine/puzzles.js' */
/** @import { Archive } from '../storage/archive.js' */
/** @import { Core, Store } from '../storage/store.js' */
/** @import { Move } from './moves.js' */

/**
 * @typedef {object} StoredPuzzle
 * @property {string} rules
 * @property {Grade | null} grade
 * @property {Move[]} moves
 * @property {number} done How many of the moves stand. The rest have been undone.
 * @property {number} hints
 * @property {string} [lastHint] What the latest was, so that seeing it again is not counted.
 * @property {string} [lastCheck] The marks that were last checked, for the same reason.
 * @property {number} milliseconds For which it has been in sight.
 * @property {number} [since] The time of the latest move or hint.
 * @property {string} [begun] The date of the first.
 * @property {string} [ended] The date on which it was solved.
 */

/** For how many milliseconds after a move yesterday's puzzle is still the current one. */
const lingering = 60 * 60 * 1000;

/**
 * A date may have two puzzles, if a friend's link was made by another release.
 * @type {(puzzle: Puzzle) => `puzzle/${string}`}
 */
export const slotOf = ({ date, link }) => `puzzle/${date ?? 'free'}/${link}`;

/** @type {(slot: string) => string} */
export const linkIn = (slot) => slot.slice(slot.lastIndexOf('/') + 1);

/** @type {(slot: string) => string | null} */
export const dateIn = (slot) => slot.match(/^puzzle\/([\d-]+)\//)?.[1] ?? null;

/** @type {(puzzle: Puzzle) => StoredPuzzle} */
export const unplayed = ({ rules, grade }) => ({
  rules: rules.spelling,
  grade,
  moves: [],
  done: 0,
  hints: 0,
  milliseconds: 0,
});

/** @type {(a: { value: StoredPuzzle }, b: { value: StoredPuzzle }) => number} */
const latestFirst = (a, b) => (b.value.since ?? 0) - (a.value.since ?? 0);

/**
 * A solved puzzle. Its hints are left out if it had none, and its dates if they are its own.
 * @typedef {Pick<StoredPuzzle, 'rules' | 'grade' | 'milliseconds'> & Partial<StoredPuzzle>} PackedPuzzle
 */

/**
 * The date, or `free`, in a slot's name after its family.
 * @type {(member: string) => string}
 */
const dayIn = (member) => member.split('/')[0];

/**
 * Dailies go by month, and the others by the first letter of their link's checksum.
 * @type {Archive<PackedPuzzle>}
 */
export const puzzleArchive = {
  family: 'puzzle/',
  slotFor: (member) => `puzzles/${dayIn(member) === 'free' ? `free-${linkIn(member)[2]}` : member.slice(0, 7)}`,
  pack(/** @type {StoredPuzzle} */ { rules, grade, milliseconds, hints, begun, ended }, member) {
    const dates = { ...(begun !== dayIn(member) && { begun }), ...(ended !== dayIn(member) && { ended }) };
    return { rules, grade, milliseconds, ...(hints && { hints }), ...dates };
  },
  merge: (a, b) => greater(a, b, ({ hints = 0, milliseconds }) => [-hints, -milliseconds]),
};

/** @type {(packed: PackedPuzzle, date: string) => StoredPuzzle} */
const withoutMarks = (packed, date) => ({ moves: [], done: 0, hints: 0, begun: date, ended: date, ...packed });

/**
 * What is stored of the puzzle in a slot, be it packed or not.
 * @param {Core} core
 * @param {`puzzle/${string}`} slot
 * @returns {StoredPuzzle | undefined}
 */
export function storedPuzzle({ engine, store }, slot) {
  const member = slot.slice('puzzle/'.length);
  const stored = store.read(slot);
  const packed = !stored && readPacked(store, puzzleArchive, member);
  if (!packed) return stored ?? undefined;
  const cells = engine.puzzleSolution(linkIn(slot)).flat();
  return { ...withoutMarks(packed, dayIn(member)), moves: [{ mark: 'ship', cells }], done: 1 };
}

/**
 * The stored puzzles of a month such as 2027-05, or of one date. Those that are packed come without their marks.
 * @param {Store} store
 * @param {string} start
 * @returns {{ slot: `puzzle/${string}`, value: StoredPuzzle }[]}
 */
export function puzzlesFrom(store, start) {
  const packed = Object.entries(packedIn(store, puzzleArchive.slotFor(start)))
    .filter(([member]) => member.startsWith(start))
    .map(([member, each]) => ({
      slot: /** @type {const} */ (`puzzle/${member}`),
      value: withoutMarks(each, dayIn(member)),
    }));
  return [...store.readFamily(`puzzle/${start}`), ...packed];
}

/**
 * The stored puzzle of a date, if there is one.
 * @param {Store} store
 * @param {string} date
 */
export const puzzleOfDay = (store, date) => puzzlesFrom(store, date).sort(latestFirst).at(0);

/** @type {(entry: { value: StoredPuzzle }) => boolean} */
const isUnfinished = ({ value }) => !!value.begun && !value.ended;

/**
 * The puzzles that are begun and not solved, from the one that was played last.
 * @param {Store} store
 */
export const unfinishedPuzzles = (store) => store.readFamily('puzzle/').filter(isUnfinished).sort(latestFirst);

/**
 * The date that the Puzzle tab opens on: today, unless midnight has come in the middle of solving.
 * @param {Store} store
 */
export function currentPuzzleDay(store) {
  const yesterday = addDays(today(), -1);
  const { since = 0, ended } = puzzleOfDay(store, yesterday)?.value ?? {};
  return !ended && Date.now() - since < lingering && !puzzleOfDay(store, today()) ? yesterday : today();
}
