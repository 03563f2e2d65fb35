// Takes in values that lie outside the slots: those of version 1, and those set aside that open after all.
//
// Such a value goes straight in where that loses nothing, and is otherwise offered. It is never
// moved or changed. The slot local/taken lists the keys that have been dealt with, so that each is only once.
import { today } from '../dates.js';
import { addRecord, countGame, readRecord } from '../record.js';
import { openSlots, runAtOnce } from './migration.js';
import { object, parse } from './shapes.js';
import { keptMark, prefixOf } from './store.js';
import { fromVersion1, version1Modes, version1Prefix, version1Slots } from './version1.js';
/** @import { Engine } from '../../engine/engine.js' */
/** @import { Records } from '../record.js' */
/** @import { SafeStorage } from './safe-storage.js' */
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
 * @param {Core} core
 * @param {SafeStorage} storage
 * @param {string} path The site's folder.
 * @returns {{ offers: Offer[], unreadable: string[] }} What is left to ask, and the slots of version 1 that do not open.
 */
export function recover(core, storage, path) {
  const { store } = core;
  const taken = () => store.read('local/taken')?.texts ?? {};
  const before = taken();
  const offers = [];
  const unreadable = [];

  for (const found of listFound(storage, path).filter(({ key }) => !(key in before))) {
    const text = storage.get(found.key) ?? '';
    const markTaken = () => store.write('local/taken', { texts: { ...taken(), [found.key]: text } });
    const opened = open(core.engine, found, parse(text));
    if (!opened && found.isKept) continue; // It is tried again at each visit, as a later build may open it.
    if (!opened) unreadable.push(found.name);

    if (opened && isInTheWay(store, ...opened)) {
      /** @param {boolean} accepted */
      const answer = (accepted) => {
        if (accepted) put(store, ...opened);
        markTaken();
      };
      offers.push({ slot: opened[0], answer });
    } else {
      if (opened && (opened[0] === 'record' || isFree(store, opened[0]))) put(store, ...opened);
      if (opened && found.isVersion1 && !found.isKept) countMissed(store, found.name, opened, parse(text).id);
      markTaken();
    }
  }
  return { offers, unreadable };
}

/**
 * @param {SafeStorage} storage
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
 * @param {Engine} engine
 * @param {Found} found
 * @param {any} stored
 * @returns {[slot: string, value: any] | undefined} Where it belongs and what it is now, if it opens.
 */
function open(engine, { name, isVersion1 }, stored) {
  const slots = object(stored) && (isVersion1 ? fromVersion1(name, stored) : { [name]: stored });
  const [opened] = slots ? Object.entries(runAtOnce(openSlots(engine, slots)).slots) : [];
  return opened;
}

/**
 * Whether a slot holds nothing of the player's. A battle is theirs from the start, since they arranged it.
 * @param {Store} store
 * @param {string} slot
 */
function isFree(store, slot) {
  const here = store.read(slot);
  return !here || (here.standing?.shots === 0 && slot !== 'battle');
}

/**
 * Whether both a slot and the value found for it hold something that the other does not.
 * @param {Store} store
 * @param {string} slot
 * @param {any} value
 */
function isInTheWay(store, slot, value) {
  if (slot === 'record' || isFree(store, slot)) return false;
  const here = store.read(slot);
  if (!value.save) return JSON.stringify(store.copy([slot])[slot]) !== JSON.stringify(value);
  const hasItsResult = here.ended && here.id === value.id;
  return value.save !== here.save && value.standing.shots > 0 && !hasItsResult;
}

/**
 * @param {Store} store
 * @param {string} slot
 * @param {any} value
 */
function put(store, slot, value) {
  if (slot === 'record') return addOnce(store, value);
  store.write(slot, value.standing?.winner ? { ended: today(), ...value } : value);
  if (slot.startsWith('challenge/')) store.write('challenge', { code: slot.slice('challenge/'.length) });
}

/**
 * Adds a record unless its games are in this one: storage may have had room for it, and none for local/taken.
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
