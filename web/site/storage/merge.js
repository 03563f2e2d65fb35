// Adds slots from elsewhere to this browser's, and never takes anything away. One merge
// serves a backup, a site that has moved, and the copies that were kept to undo a restore.
import { isSame } from './merge-values.js';
import { migrate, runAtOnce, storeInMemory } from './migration.js';
/** @import { Schema, Thing } from './slots.js' */
/** @import { Core, Slots, Store } from './store.js' */

/**
 * @typedef {object} Merge What a merge does.
 * @property {[slot: string, value: object | null][]} changes For `Store.writeAll`. Removals come first, to make room.
 * @property {Partial<Record<Thing, number>>} added How many more of each thing there are.
 * @property {string[]} updated The other slots that gain something.
 * @property {string[]} leftOut The slots with room for one, where this browser's stays.
 */

/**
 * Slots under local/ are about this browser, and stay in it.
 * @param {string} slot
 */
export const isLocal = (slot) => slot.startsWith('local/');

/** @param {Store} store */
export const portableSlots = (store) => store.copy(store.slots().filter((slot) => !isLocal(slot)));

/**
 * Works out a merge on a copy, and changes nothing.
 * @param {Core} core
 * @param {Slots} others Opened, and up to date.
 * @returns {Merge}
 */
export function planMerge(core, others) {
  const { engine, store } = core;
  const { schema } = store;
  const stored = portableSlots(store);
  const copy = { engine, store: storeInMemory(core, stored) };
  runAtOnce(migrate(copy));
  const before = portableSlots(copy.store);
  const leftOut = Object.keys(others).filter((slot) => mergeSlot(copy.store, slot, others[slot]));
  runAtOnce(migrate(copy));
  const after = portableSlots(copy.store);

  const differing = (/** @type {Slots} */ slots) =>
    Object.keys(after).filter((slot) => !isSame(slots[slot], after[slot]));
  /** @type {Merge['changes']} */
  const removals = Object.keys(stored).flatMap((slot) => (slot in after ? [] : [[slot, null]]));
  /** @type {Merge['changes']} */
  const writes = differing(stored).map((slot) => [slot, after[slot]]);
  const [had, has] = [holdings(schema, before), holdings(schema, after)];
  const gains = Object.entries(has).map(([thing, count]) => [thing, count - (had[thing] ?? 0)]);
  const holdsMore = (/** @type {string} */ slot) =>
    !isSame(holdings(schema, { [slot]: before[slot] }), holdings(schema, { [slot]: after[slot] }));
  return {
    changes: [...removals, ...writes],
    added: Object.fromEntries(gains.filter(([, count]) => Number(count) > 0)),
    updated: differing(before).filter((slot) => schema.kindOf(slot) && !holdsMore(slot)),
    leftOut,
  };
}

/**
 * @param {Store} store
 * @param {string} slot
 * @param {any} there With its version.
 * @returns {boolean} Whether something of it was left out.
 */
export function mergeSlot(store, slot, there) {
  const { merge, leavesOut } = store.schema.kindOf(slot) ?? {};
  const stored = () => store.copy([slot])[slot];
  if (isSame(stored(), there)) return false;
  const here = store.read(slot) && stored();
  const kept = here && merge ? merge(here, there) : (here ?? there);
  if (kept !== here) store.write(slot, kept);
  return !!leavesOut?.(kept, there);
}

/**
 * How many of each thing some slots hold, if any.
 * @param {Schema} schema
 * @param {Slots} slots
 */
function holdings(schema, slots) {
  /** @type {Record<string, number>} */
  const counts = {};
  for (const [slot, value] of Object.entries(slots)) {
    const held = (value && schema.kindOf(slot)?.holds?.(value)) ?? {};
    for (const [thing, count] of Object.entries(held)) if (count) counts[thing] = (counts[thing] ?? 0) + count;
  }
  return counts;
}

/**
 * Merges some slots in: all of them or, if storage refuses one, none.
 * @param {Core} core
 * @param {Slots} others
 * @returns {Merge | { problem: 'outdated' | 'noRoom' }}
 */
export function mergeIn(core, others) {
  const merge = planMerge(core, others);
  if (core.store.outdated) return { problem: 'outdated' };
  return core.store.writeAll(merge.changes) ? merge : { problem: 'noRoom' };
}
