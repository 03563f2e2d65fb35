// Packs finished games out of their slots, many to one slot, so that years of play stay small and quick to list.
import { addDays, today } from './dates.js';
import { uniteMaps } from './merge-values.js';
import { fields, mapOf } from './shapes.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { Work } from './migration.js' */
/** @import { Shape } from './shapes.js' */
/** @import { EntryCheck, SlotKind, Thing } from './slots.js' */
/** @import { Core, Store } from './store.js' */

/**
 * @template Packed
 * @typedef {object} Archive Where the finished games of one family go.
 * @property {string} family
 * @property {(member: string) => string} slotFor The slot whose `packed` field holds a member.
 * @property {(value: any, member: string, engine: Engine) => Packed} pack
 * @property {(a: Packed, b: Packed) => Packed} merge
 */

const archiveVersion = 3;

/**
 * The kind of an archive's slots.
 * @template Packed
 * @param {Archive<Packed>} archive
 * @param {{ shape: Shape, opens: EntryCheck, things: Thing }} entry Its checks, and what a restore counts it as.
 * @returns {SlotKind}
 */
export const archiveKind = ({ merge }, { shape, opens, things }) => ({
  version: archiveVersion,
  shape: fields({ packed: mapOf(shape) }),
  entries: { packed: (game, engine, member) => shape(game) && opens(game, engine, member) },
  merge: (here, there) => ({ packed: uniteMaps(here.packed, there.packed, merge) }),
  holds: ({ packed }) => ({ [things]: Object.keys(packed).length }),
});

/**
 * The packed games in one slot of an archive, by member, checked for their shape alone.
 * @type {(store: Store, slot: string) => Record<string, any>}
 */
export const packedIn = (store, slot) => store.readShallow(slot)?.packed ?? {};

/**
 * A packed game that the engine can open, if there is one.
 * @template Packed
 * @param {Store} store
 * @param {Archive<Packed>} archive
 * @param {string} member
 * @returns {Packed | undefined}
 */
export function readPacked(store, { slotFor }, member) {
  return packedIn(store, slotFor(member))[member] && store.read(slotFor(member))?.packed[member];
}

/**
 * Packs the games that ended before yesterday, and drops any copy of a packed game that is not as far on.
 * @template Packed
 * @param {Core} core
 * @param {Archive<Packed>} archive
 * @returns {Work}
 */
export function* packFinished({ engine, store }, { family, slotFor, pack, merge }) {
  const yesterday = addDays(today(), -1);
  const games = store.readFamily(family);
  for (const [n, { slot, member, value }] of games.entries()) {
    const home = slotFor(member);
    const isDue = value.ended ? value.ended < yesterday : member in packedIn(store, home);
    const game = isDue && store.read(slot);
    if (!game) continue;
    const packed = uniteMaps(packedIn(store, home), game.ended ? { [member]: pack(game, member, engine) } : {}, merge);
    store.writeAll([
      [slot, null],
      [home, { version: archiveVersion, packed }],
    ]);
    yield n / games.length;
  }
}
