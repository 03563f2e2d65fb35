// Takes in what lies outside the slots: values of version 1, values set aside that open
// after all, and the copies that were kept to undo a restore.
//
// A value under a key of its own is merged in, and offered if there is no room for it. It is never
// moved or changed. The slot local/taken lists the keys that have been dealt with, so that each is only once.
import { today } from './dates.js';
import { isSame } from './merge-values.js';
import { mergeSlot, planMerge } from './merge.js';
import { openSlots, runAtOnce } from './migration.js';
import { addRecord, countGame, readRecord } from './record.js';
import { object, parse } from './shapes.js';
import { keptMark, prefixOf } from './store.js';
import { fromVersion1, version1Modes, version1Prefix, version1Slots } from './version1.js';
/** @import { Merge } from './merge.js' */
/** @import { Work } from './migration.js' */
/** @import { Records } from './record.js' */
/** @import { Texts } from './safe-storage.js' */
/** @import { Core, Store } from './store.js' */

/**
 * @typedef {object} Offer A value that would replace something of the player's.
 * @property {string} slot
 * @property {(accepted: boolean) => void} answer
 */

/**
 * @typedef {object} Found
 * @property {string} key
 * @property {string} name Of the slot that it was in.
 * @property {boolean} isKept Whether it was set aside.
 * @property {boolean} isVersion1
 */

/**
 * Merges in each copy that local/undo holds, and removes it. What there is no room for, or does not open, is set aside.
 * @param {Core} core
 * @returns {Work}
 */
export function* mergeUndoCopies(core) {
  const { store } = core;
  for (const copy of store.read('local/undo')?.before.reverse() ?? []) {
    const { slots, troubles } = yield* openSlots(core, copy);
    const before = store.read('local/undo')?.before.slice(0, -1);
    // Another tab may have been first.
    if (!before || !isSame(store.read('local/undo')?.before.at(-1), copy)) return;
    const { changes, leftOut } = planMerge(core, slots);
    /** @type {Merge['changes']} */
    const aside = [...leftOut, ...troubles.map(({ slot }) => slot)].map((slot) => [
      slot + keptMark + (Date.now() + before.length),
      copy[slot] ?? null,
    ]);
    const rest = before.length ? { version: store.schema.versionOf('local/undo'), before } : null;
    if (store.outdated || !store.writeAll([['local/undo', rest], ...changes, ...aside])) return;
  }
}

/**
 * @param {Core} core
 * @param {Texts} storage
 * @param {string} path The site's folder.
 * @returns {{ offers: Offer[], unreadable: string[] }} What is left to ask, and the slots of version 1 that do not open.
 */
export function recover(core, storage, path) {
  const { store } = core;
  const taken = () => store.read('local/taken')?.texts ?? {};
  const before = taken();
  /** @type {Offer[]} */
  const offers = [];
  const unreadable = [];

  for (const found of listFound(storage, path).filter(({ key }) => !(key in before))) {
    const text = storage.get(found.key) ?? '';
    const markTaken = () => store.write('local/taken', { texts: { ...taken(), [found.key]: text } });
    const opened = open(core, found, parse(text));
    if (!opened) {
      if (found.isKept) continue; // It is tried again at each visit, as a later build may open it.
      unreadable.push(found.name);
      markTaken();
    } else if (takeIn(store, ...opened)) {
      if (found.isVersion1 && !found.isKept) countMissed(store, found.name, opened, parse(text).id);
      markTaken();
    } else {
      /** @param {boolean} accepted */
      const answer = (accepted) => {
        if (accepted) store.write(...opened);
        markTaken();
      };
      offers.push({ slot: opened[0], answer });
    }
  }
  return { offers, unreadable };
}

/**
 * @param {Texts} storage
 * @param {string} path
 * @returns {Found[]} The record of version 1 comes first, since it tells which games were counted.
 */
function listFound(storage, path) {
  /** @type {(prefix: string, isVersion1: boolean) => Found[]} */
  const list = (prefix, isVersion1) =>
    storage.list(prefix).map((rest) => {
      return { key: prefix + rest, name: rest.split(keptMark)[0], isKept: rest.includes(keptMark), isVersion1 };
    });
  const old = list(version1Prefix(path), true);
  return [
    ...version1Slots.flatMap((slot) => old.filter(({ name }) => name === slot)),
    ...list(prefixOf(path), false).filter(({ name, isKept }) => isKept && !name.startsWith('local/')),
  ];
}

/**
 * @param {Core} core
 * @param {Found} found
 * @param {any} stored
 * @returns {[slot: string, value: any] | undefined} Where it belongs and what it is now, if it opens.
 */
function open(core, { name, isKept, isVersion1 }, stored) {
  const slots = object(stored) && (isVersion1 ? fromVersion1(name, stored) : { [name]: stored });
  const { slots: opened = {}, troubles = [] } = slots ? runAtOnce(openSlots(core, slots)) : {};
  // One that was set aside for some of its entries has given up the others already.
  return isKept && troubles.length ? undefined : Object.entries(opened)[0];
}

/**
 * @param {Store} store
 * @param {string} slot
 * @param {any} value
 * @returns {boolean} Whether there was room for all of it.
 */
function takeIn(store, slot, value) {
  if (slot === 'record') {
    addOnce(store, value);
    return true;
  }
  if (slot.startsWith('challenge/')) store.write('challenge', { code: slot.slice('challenge/'.length) });
  return !mergeSlot(store, slot, value.standing?.winner ? { ended: today(), ...value } : value);
}

/**
 * The record here began anew beside this one, so their counts add up.
 * That is unless its games are in this one: storage may have had room for it, and none for local/taken.
 * @param {Store} store
 * @param {Records} record
 */
function addOnce(store, record) {
  const { counted } = readRecord(store);
  if (!record.counted.length || !record.counted.every((id) => counted.includes(id))) addRecord(store, record);
}

/**
 * Version 1 counted a game only when it drew the ending.
 * @param {Store} store
 * @param {string} name A slot of version 1.
 * @param {[slot: string, value: any]} opened
 * @param {string} id As version 1 knows the game.
 */
function countMissed(store, name, [slot, game], id) {
  if (!game.standing?.winner) return;
  const day = name === 'daily' ? slot.slice('daily/'.length) : undefined;
  countGame(store, { mode: version1Modes[name], day }, { ...game, id });
}
