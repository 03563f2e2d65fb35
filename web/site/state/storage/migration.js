// Brings storage up to date: upgrades what is in an earlier version, and packs what is finished.
// That replays each such game once, which can take seconds, so it is done in steps that a caller can spread out.
import { asRefusal } from '../../engine/bridge.js';
import { dailyArchive } from '../dailies.js';
import { countWatched, duelFrom, noteReply, progressOf } from '../duels.js';
import { tidyFriends } from '../friend-slots.js';
import { puzzleArchive } from '../puzzles.js';
import { sharedId } from '../record.js';
import { packFinished } from './archive.js';
import { judge } from './judge.js';
import { textsInMemory } from './safe-storage.js';
import { kindName } from './slots.js';
import { prefixOf, Store } from './store.js';
import { duelSteps } from './version2.js';
/** @import { Engine } from '../../engine/engine.js' */
/** @import { DuelSlot, StoredDuel } from '../duels.js' */
/** @import { Texts } from './safe-storage.js' */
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

/**
 * Does several pieces of work in turn, each as an equal share.
 * @param {Steps[]} pieces
 * @returns {Steps}
 */
export function* inTurn(...pieces) {
  for (const [n, steps] of pieces.entries()) {
    for (const share of steps) yield (n + share) / pieces.length;
  }
}

/** @type {(core: Core) => Steps} */
export const migrate = (core) =>
  inTurn(upgradeSlots(core), packFinished(core, dailyArchive), packFinished(core, puzzleArchive), tidyFriends(core));

/**
 * @param {Core} core
 * @returns {Steps}
 */
export function* upgradeSlots(core) {
  const { engine, store } = core;
  const slots = [...store.oldSlots(), ...Object.keys(duelSteps).flatMap((family) => store.slots(family))];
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
  // Version 3 left its bare number in place of a step that it had moved.
  if (version !== 2) return store.writeAll([[old, null]]);
  const step = readDuelStep(core, old, stored);
  if (!step) return store.reject(old);

  const [slot, value] = step;
  const here = store.read(slot);
  if (!here || (kindName(slot) === 'duel/' && isLaterStep(value, here))) store.write(slot, value);
  if (old.startsWith('host/')) noteReply(store, value.links[0]);
  if (value.stage === 'watched') countWatched(core, /** @type {DuelSlot} */ (slot));
  if (store.saving) store.writeAll([[old, null]]);
}

/**
 * A link that has been made is never replaced.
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
    const opens = step && !judge(core.engine, step[0], { ...step[1], version: 3 }, { open: true }).trouble;
    return opens ? step : undefined;
  } catch (error) {
    asRefusal(error);
  }
}

/**
 * A store away from the player's own. What it counts goes under the shared id, so that
 * opening the same slots twice gives the same record.
 * @param {Engine} engine
 * @param {Texts} texts
 * @param {string} path
 * @param {Trouble[]} troubles Gets each one.
 */
export function storeOver(engine, texts, path, troubles) {
  const store = new Store(texts, path, engine, (trouble) => troubles.push(trouble));
  store.write('local/browser', { id: sharedId });
  return store;
}

/** @type {(engine: Engine, slots: Slots, troubles?: Trouble[]) => Store} */
export function storeInMemory(engine, slots, troubles = []) {
  const texts = textsInMemory(
    Object.entries(slots).map(([slot, value]) => [prefixOf('') + slot, JSON.stringify(value)]),
  );
  return storeOver(engine, texts, '', troubles);
}

/**
 * Opens slots of any version away from the player's own, as a visit to the page would.
 * @param {Engine} engine
 * @param {Slots} slots
 * @returns {Steps<{ slots: Slots, troubles: Trouble[] }>} Those that open, up to date, and what is wrong with the rest.
 */
export function* openSlots(engine, slots) {
  /** @type {Trouble[]} */
  const troubles = [];
  const store = storeInMemory(engine, slots, troubles);
  const names = () => store.slots().filter((slot) => !isDuelStep(slot) && slot !== 'local/browser');
  function* readAll() {
    const all = names();
    for (const [n, slot] of all.entries()) {
      store.read(slot);
      yield n / all.length;
    }
  }
  yield* inTurn(migrate({ engine, store }), readAll());
  return { slots: store.copy(names()), troubles };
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
