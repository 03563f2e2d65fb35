// Brings what the second release stored up to date. That replays every game once, which can
// take seconds, so it is done in steps that a caller can spread out.
import { asRefusal } from '../../engine/bridge.js';
import { countWatched, duelFrom, noteReply, progressOf } from '../duels.js';
import { SafeStorage } from './safe-storage.js';
import { judge, kindName } from './slots.js';
import { prefixOf, Store } from './store.js';
import { duelSteps } from './version2.js';
/** @import { Engine } from '../../engine/engine.js' */
/** @import { DuelSlot, StoredDuel } from '../duels.js' */
/** @import { Core, Slots, Trouble } from './store.js' */

/**
 * Work that yields the share of it that is done.
 * @template [T=void]
 * @typedef {Generator<number, T>} Steps
 */

/** Milliseconds of work between chances for the page to paint. */
const sliceTime = 50;

/**
 * Whether a slot is of a family that held one step of a duel.
 * @param {string} slot
 */
export const isDuelStep = (slot) => Object.keys(duelSteps).some((family) => slot.startsWith(family));

/** @param {Store} store */
function slotsToMigrate(store) {
  return [...store.oldSlots(), ...Object.keys(duelSteps).flatMap((family) => store.slots(family))];
}

/**
 * @param {Core} core
 * @returns {Steps}
 */
export function* migrate(core) {
  const { engine, store } = core;
  const slots = slotsToMigrate(store);
  for (const [n, slot] of slots.entries()) {
    if (isDuelStep(slot)) moveDuelStep(core, slot);
    else store.read(slot);
    yield n / slots.length;
  }
  // All that told of an accepted invitation was the fleet being hidden for it.
  for (const slot of store.slots('hiding/')) {
    const link = slot.slice('hiding/'.length);
    if (!engine.linkKind(link) || !store.read(slot) || store.peek(`duel/${link}`)) continue;
    store.write(`duel/${link}`, duelFrom(engine.readDuel(link), 'hiding'));
  }
}

/**
 * @param {Core} core
 * @param {string} old
 */
function moveDuelStep(core, old) {
  const { store } = core;
  const { version, ...stored } = /** @type {any} */ (store.copy([old])[old] ?? {});
  if (version !== 2) return;
  const step = readDuelStep(core, old, stored);
  if (!step) return store.reject(old);

  const [slot, value] = step;
  const here = store.read(slot);
  if (!here || (kindName(slot) === 'duel/' && isLaterStep(value, here))) store.write(slot, value);
  if (old.startsWith('host/')) noteReply(store, value.links[0]);
  // An open tab of the second release cannot count a result once the guest's game has moved.
  if (value.stage === 'watched') countWatched(core, /** @type {DuelSlot} */ (slot));
  // In place of a game under way, a higher version tells an open tab of the second release to offer a reload.
  const isUnderWay = stored.save && !stored.ended;
  if (store.saving) store.writeAll([[old, isUnderWay ? { version: 3 } : null]]);
}

/**
 * An open tab of the second release may play a moved game again. That must not replace a link that has been made.
 * @type {(duel: StoredDuel, here: StoredDuel) => boolean}
 */
const isLaterStep = (duel, here) =>
  progressOf(duel) > progressOf(here) && here.links.every((link, n) => link === duel.links[n]);

/**
 * @param {Core} core
 * @param {string} old
 * @param {object} stored
 */
function readDuelStep(core, old, stored) {
  const family = old.slice(0, old.indexOf('/') + 1);
  const { links, shape, read } = duelSteps[family];
  try {
    const duel = core.engine.readDuel(old.slice(family.length));
    const step = duel.links.length === links && shape(stored) ? read(stored, duel, core) : undefined;
    const opens = step && typeof judge(core.engine, step[0], { ...step[1], version: 3 }, { open: true }) === 'object';
    return opens ? step : undefined;
  } catch (error) {
    asRefusal(error);
  }
}

/**
 * Opens slots of any release away from the player's own, as a visit to the page would.
 * @param {Engine} engine
 * @param {Slots} slots
 * @returns {Steps<{ slots: Slots, troubles: Trouble[] }>} Those that open, up to date, and what is wrong with the rest.
 */
export function* openSlots(engine, slots) {
  /** @type {Trouble[]} */
  const troubles = [];
  const storage = SafeStorage.inMemory();
  for (const [slot, value] of Object.entries(slots)) storage.set(prefixOf('') + slot, JSON.stringify(value));
  const store = new Store(storage, '', engine, (trouble) => trouble.kind !== 'unsaved' && troubles.push(trouble));

  // Migrating a slot opens it too, so each slot takes its time in only one of the two passes.
  const oldShare = slotsToMigrate(store).length / (Object.keys(slots).length || 1);
  for (const share of migrate({ engine, store })) yield share * oldShare;
  const names = store.slots().filter((slot) => !isDuelStep(slot));
  for (const [n, slot] of names.entries()) {
    store.read(slot);
    yield oldShare + ((1 - oldShare) * n) / names.length;
  }
  return { slots: store.copy(names), troubles };
}

/**
 * @template T
 * @param {Steps<T>} steps
 */
export function runAtOnce(steps) {
  for (;;) {
    const next = steps.next();
    if (next.done) return next.value;
  }
}

/**
 * @template T
 * @param {Steps<T>} steps
 * @param {(share: number) => void} onProgress Told only if the work is long enough to notice.
 */
export async function runInSlices(steps, onProgress) {
  for (let start = performance.now(); ;) {
    const next = steps.next();
    if (next.done) return next.value;
    if (performance.now() - start < sliceTime) continue;
    onProgress(next.value);
    await new Promise((painted) => setTimeout(painted));
    start = performance.now();
  }
}
