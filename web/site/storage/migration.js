// Brings storage up to date: upgrades what is in an earlier version, and packs what is finished.
// That replays each such game once, which can take seconds, so it is done in a way that a caller can spread out.
import { addMissedDays, sharedId } from './record.js';
import { textsInMemory } from './safe-storage.js';
import { prefixOf, Store } from './store.js';
/** @import { Texts } from './safe-storage.js' */
/** @import { Core, Slots, Trouble } from './store.js' */

/**
 * It yields the share of it that is done.
 * @template [T=void]
 * @typedef {Generator<number, T>} Work
 */

/** Milliseconds of work between chances for the page to paint. */
const sliceTime = 50;

/**
 * Does several pieces of work in turn, each as an equal share.
 * @param {Work[]} pieces
 * @returns {Work}
 */
export function* inTurn(...pieces) {
  for (const [n, work] of pieces.entries()) {
    for (const share of work) yield (n + share) / pieces.length;
  }
}

/** @type {(core: Core) => Work} */
export const migrate = (core) => inTurn(upgradeSlots(core), packAll(core));

/**
 * @param {Core} core
 * @returns {Work}
 */
function* packAll(core) {
  addMissedDays(core.store);
  yield* inTurn(...core.store.schema.features.flatMap(({ pack }) => pack?.(core) ?? []));
}

/** @type {(core: Core) => Work} */
export const upgradeSlots = (core) =>
  inTurn(
    readEach(core.store, core.store.oldSlots()),
    ...core.store.schema.features.flatMap(({ upgrade }) => upgrade?.(core) ?? []),
  );

/**
 * Reading a slot checks it, and brings it up to date.
 * @param {Store} store
 * @param {string[]} slots
 * @returns {Work}
 */
function* readEach(store, slots) {
  for (const [n, slot] of slots.entries()) {
    store.read(slot);
    yield n / slots.length;
  }
}

/**
 * A store away from the player's own. What it counts goes under the shared id, so that
 * opening the same slots twice gives the same record.
 * @param {Core} core
 * @param {Texts} texts
 * @param {string} path
 * @param {Trouble[]} troubles Gets each one.
 */
export function storeOver(core, texts, path, troubles) {
  const store = new Store(texts, path, core.engine, core.store.schema, (trouble) => troubles.push(trouble));
  store.write('local/browser', { id: sharedId });
  return store;
}

/** @type {(core: Core, slots: Slots, troubles?: Trouble[]) => Store} */
export function storeInMemory(core, slots, troubles = []) {
  const texts = textsInMemory(
    Object.entries(slots).map(([slot, value]) => [prefixOf('') + slot, JSON.stringify(value)]),
  );
  return storeOver(core, texts, '', troubles);
}

/**
 * Opens slots of any version away from the player's own, as a visit to the page would.
 * @param {Core} core
 * @param {Slots} slots
 * @returns {Work<{ slots: Slots, troubles: Trouble[] }>} Those that open, up to date, and what is wrong with the rest.
 */
export function* openSlots(core, slots) {
  /** @type {Trouble[]} */
  const troubles = [];
  const store = storeInMemory(core, slots, troubles);
  for (const share of migrate({ engine: core.engine, store })) yield share / 2;
  const names = store.slots().filter((slot) => slot !== 'local/browser');
  for (const share of readEach(store, names)) yield (1 + share) / 2;
  return { slots: store.copy(names), troubles };
}

/**
 * @template T
 * @param {Work<T>} work
 */
export function runAtOnce(work) {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/**
 * @template T
 * @param {Work<T>} work
 * @param {(share: number) => void} onProgress Told only if the work is long enough to notice.
 */
export async function runInSlices(work, onProgress) {
  for (let start = performance.now(); ;) {
    const next = work.next();
    if (next.done) return next.value;
    if (performance.now() - start < sliceTime) continue;
    onProgress(next.value);
    await new Promise((painted) => setTimeout(painted));
    start = performance.now();
  }
}
