// Finished duels, packed into one slot. A result's link holds all of its duel, so little else is
// kept, and opening any of its links unpacks it until the next visit.
import { asRefusal } from '../engine/bridge.js';
import { dateOf } from '../storage/dates.js';
import { storedGame } from '../storage/games.js';
import { greater, uniteMaps } from '../storage/merge-values.js';
import { countWatched, duelFrom, keepLink, stages } from './duels.js';
/** @import { Duel } from '../engine/links.js' */
/** @import { Work } from '../storage/migration.js' */
/** @import { Core, Store } from '../storage/store.js' */
/** @import { DuelFacts, StoredDuel } from './duels.js' */

/**
 * Its first two links are cut to their keys. It was `played` if one side's shots were fired here.
 * It is `damaged` only in the copy that is set aside, once its result has failed to open.
 * @typedef {Pick<DuelFacts, 'stage' | 'links' | 'rules' | 'names' | 'since' | 'winner' | 'series'>
 *   & { played: boolean, rematch?: { host: number }, damaged?: boolean }} PastDuel
 */

/** @typedef {{ duels: Record<string, PastDuel> }} PastDuels By the key of each result. */

export const pastVersion = 3;

/**
 * Enough of a link to tell it from others: a link begins with a checksum of all that it holds.
 * @param {string} link
 */
export const keyOf = (link) => link.slice(0, 20);

/** @param {Store} store */
export const readPast = (store) => store.read('past-duels')?.duels ?? {};

/** @type {(a: PastDuels, b: PastDuels) => PastDuels} */
export const unitePast = (a, b) => ({
  duels: uniteMaps(a.duels, b.duels, (one, other) => greater(one, other, ({ played, since }) => [+played, -since])),
});

/**
 * @param {Store} store
 * @param {string} key
 */
export function removePast(store, key) {
  const { [key]: removed, ...duels } = readPast(store);
  if (removed) store.write('past-duels', { duels });
}

/**
 * Opens a finished duel's result. Packed ones are too many to check as they are read, so a damaged one is set aside here.
 * @param {Core} core
 * @param {string} link
 * @returns {Duel | undefined}
 */
export function openResult({ engine, store }, link) {
  try {
    return engine.readDuel(link);
  } catch (error) {
    asRefusal(error);
    setAside(store, keyOf(link));
  }
}

/**
 * Sets aside the packed duel that a refused link belongs to, if its own copy of that link is damaged too.
 * @param {Core} core
 * @param {string} link
 */
export function checkPast(core, link) {
  const past = readPast(core.store)[keyOf(link)];
  if (past) openResult(core, past.links[2]);
}

/**
 * @param {Store} store
 * @param {string} key
 */
function setAside(store, key) {
  const { [key]: duel, ...duels } = readPast(store);
  if (!duel) return;
  // Without the mark, the copy that is set aside would pass for sound at the next visit, and come back.
  store.writeAll([['past-duels', { version: pastVersion, duels: { ...duels, [key]: { ...duel, damaged: true } } }]]);
  const name = [...duel.names, dateOf(duel.since)].filter(Boolean).join(', ');
  store.reject('past-duels', { value: { version: pastVersion, duels }, entries: [name] });
}

/**
 * Gives each finished duel of a link's invitation its slot again.
 * @param {Core} core
 * @param {Duel} opened
 * @returns {string[]} Those slots.
 */
export function unpack(core, opened) {
  const { engine, store } = core;
  const invitation = keyOf(opened.links[0]);
  const found = Object.values(readPast(store)).filter(({ links }) => links[0] === invitation);
  return found.flatMap(({ stage, links, names, since, winner, played }) => {
    const duel = openResult(core, links[2]);
    if (!duel) return [];
    const isHost = stage === 'fought';
    const slot = /** @type {const} */ (`duel/${duel.links[isHost ? 1 : played ? 0 : 2]}`);
    if (store.read(slot)) return [];
    const game = isHost
      ? { ...storedGame(engine, duel.battle, slot), help: duel.host.help }
      : played && {
          ...storedGame(engine, duel.hunt, slot),
          help: duel.guest.help,
          fleet: engine.fleets(duel.battle).enemy,
          counted: true,
        };
    store.write(slot, { ...duelFrom(duel, stage), names, since, winner, sent: true, ...game });
    return slot;
  });
}

/** @param {StoredDuel} duel */
const isOver = ({ stage, sent }) => stage === 'watched' || (stage === 'fought' && sent);

/**
 * Packs the duels that are over, and drops what they have made needless.
 * @param {Core} core
 * @returns {Work}
 */
export function* packDuels(core) {
  const { engine, store } = core;
  const over = store.readFamily('duel/').filter(({ value }) => isOver(value));
  /** @type {PastDuels} */
  const packed = { duels: {} };
  /** @type {[string, null][]} */
  const removals = [];
  for (const [n, { slot, value }] of over.entries()) {
    yield n / over.length;
    if (!store.read(slot)) continue;
    countWatched(core, slot);
    const { stage, links, rules, names, since, winner, save, rematch } = value;
    const series = value.series ?? engine.readDuel(links[1]).series ?? undefined;
    const guest = names[1] || (store.readShallow(`invitation/${links[0]}`)?.friend ?? '');
    const facts = {
      stage,
      rules,
      names: [names[0], guest],
      since,
      winner,
      series,
      played: !!save,
      ...(rematch && { rematch: { host: rematch.host } }),
    };
    const key = keyOf(links[2]);
    // One duel can have two slots, after a restore from a browser that only watched it.
    if (!packed.duels[key]?.played)
      packed.duels[key] = { ...facts, links: [...links.slice(0, 2).map(keyOf), links[2]] };
    removals.push([slot, null]);
  }
  if (removals.length) {
    const past = unitePast({ duels: readPast(store) }, packed);
    store.writeAll([...removals, ['past-duels', { version: pastVersion, ...past }]]);
  }
  dropEarlierSteps(core);
}

/**
 * Drops the invitations of packed duels, and the earlier copies of them that a restore has brought.
 * @param {Core} core
 */
function dropEarlierSteps(core) {
  const { store } = core;
  const [invitations, duels] = [store.slots('invitation/'), store.readFamily('duel/')];
  if (!invitations.length && !duels.length) return;
  const past = Object.values(readPast(store));

  const hosted = new Set(past.map(({ stage, links }) => stage === 'fought' && `invitation/${links[0]}`));
  for (const slot of invitations) {
    if (hosted.has(`invitation/${keyOf(slot.slice('invitation/'.length))}`)) store.write(slot, null);
  }
  for (const { slot, member, value } of duels) {
    const [keys, { role }] = [value.links.map(keyOf), stages[value.stage]];
    const later = past.find(
      ({ stage, links }) => keys.every((key, n) => key === keyOf(links[n])) && stages[stage].role === role,
    );
    const result = later && openResult(core, later.links[2]);
    if (!result) continue;
    if (later.played) {
      store.write(`hiding/${member}`, null);
      store.write(slot, null);
    } else if (value.stage === 'replied') {
      keepLink(store, slot, result);
    }
  }
}
