// Opening a duel's link: what it tells this browser, and what it is to the player.
import { findDuel, keepLink, offerFleet } from './duels.js';
import { markSent } from './list.js';
import { unpack } from './past-duels.js';
import { joinSeries, withdraw } from './rematches.js';
import { addToSeries, dropSettled, endings, isSettled, newsIn, scoreAfter, seriesOf } from './series.js';
/** @import { Duel, Rematch } from '../engine/links.js' */
/** @import { Core } from '../storage/store.js' */
/** @import { DuelSlot, FoundDuel } from './duels.js' */

/**
 * Besides what findDuel tells, a link may have `crossed` the player's own invitation, whose slot
 * that is, or be `outdated` by later links. It is `unpacked` if it has just brought its slot back.
 * @typedef {(FoundDuel | { whose: 'crossed', slot: `invitation/${string}` } | { whose: 'outdated', slot: string })
 *   & { unpacked?: boolean }} OpenedLink
 */

/** Where both have sent a rematch, this seat's is played. A seat is the one thing that both sides always agree on. */
const seatThatHosts = 1;

/**
 * Takes in all that a link tells, and keeps it if it is for the player to act on.
 * @param {Core} core
 * @param {Duel} duel
 * @returns {OpenedLink}
 */
export function openLink(core, duel) {
  const { store } = core;
  const unpacked = unpack(core, duel);
  const found = findDuel(store, duel);
  if (duel.rematch) hear(core, duel, duel.rematch);

  const stored = store.readShallow(found.slot);
  const hasGoneOn =
    duel.links.length === 3 || (!!stored && 'links' in stored && stored.links.length > duel.links.length);
  if (!hasGoneOn && isSettled(seriesOf(store, duel), duel)) {
    dropSettled(core);
    return { ...found, whose: 'outdated' };
  }
  const opened =
    duel.rematch && !stored && found.whose === 'player' ? openNew(core, duel, duel.rematch, found.slot) : found;
  if (opened.whose === 'player') keepLink(store, opened.slot, duel);
  if (duel.rematch) dropSettled(core);
  return { ...opened, unpacked: unpacked.includes(opened.slot) };
}

/** @type {(duel: Duel, rematch: Rematch) => number} */
const senderOf = ({ links }, { host }) => (links.length === 2 ? 1 - host : host);

/** @type {(core: Core, duel: Duel, rematch: Rematch) => void} */
function hear(core, duel, rematch) {
  const { store } = core;
  joinSeries(core, duel);
  const series = addToSeries(store, duel, newsIn(duel, rematch));
  const receiver = 1 - senderOf(duel, rematch);
  // Until the player has played here, the link must be taken for the friend's.
  if (!series.seated) store.write(`series/${duel.series}`, { ...series, seat: receiver });
  else if (series.seat !== receiver) return;
  // A result that is in the friend's score need not be sent any more.
  for (const { slot, value } of store.readFamily('duel/')) {
    if (value.series === duel.series && value.stage === 'fought' && isSettled(duel, value)) markSent(store, slot);
  }
}

/**
 * Opens a link of a rematch that has no slot here.
 * @type {(core: Core, duel: Duel, rematch: Rematch, slot: DuelSlot) => OpenedLink}
 */
function openNew(core, duel, rematch, slot) {
  const { engine, store } = core;
  const { links, rules, series, last } = duel;
  const isOwn = senderOf(duel, rematch) === seriesOf(store, duel)?.seat;
  if (links.length > 1) return { whose: isOwn && links.length === 2 ? 'own' : 'player', slot };
  if (isOwn) {
    const facts = { rules, since: Date.now(), sent: true, replied: false, rematch };
    store.write(`invitation/${links[0]}`, { ...facts, series: series ?? undefined, last: last ?? undefined });
    return { whose: 'own', slot: `invitation/${links[0]}` };
  }

  if (last) openLink(core, engine.readDuel(last));
  for (const own of store.readFamily('invitation/')) {
    if (own.value.series !== series || !own.value.rematch) continue;
    if (!isSettled(seriesOf(store, duel), own.value)) {
      const loser = rematch.host === seatThatHosts ? own.value.rematch : rematch;
      addToSeries(store, duel, { score: scoreAfter(loser, endings.withdrawn) });
      if (loser === rematch) return { whose: 'crossed', slot: own.slot };
    }
    const unused = withdraw(core, own.member);
    offerFleet(core, unused.rules === rules ? `hiding/${links[0]}` : 'hiding/invitation', unused);
  }
  return { whose: 'player', slot };
}
