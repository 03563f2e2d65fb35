// Follows what other tabs store, and tells the player what has happened to their data.
import { recover } from '../storage/recovery.js';
import { say, sayAll } from '../text/say.js';
import { sitePath } from './address.js';
import { damageLine, thingIn } from './storage.sentences.js';
/** @import { Offer } from '../storage/recovery.js' */
/** @import { SafeStorage } from '../storage/safe-storage.js' */
/** @import { Trouble } from '../storage/store.js' */
/** @import { App } from './app.js' */
/** @import { Notices } from './notices.js' */

/**
 * @param {Notices} notices
 * @param {Trouble} trouble
 */
export function tellOfTrouble(notices, trouble) {
  const { kind, slot } = trouble;
  if (kind === 'damaged') notices.show(`damaged ${slot}`, () => damageLine(trouble));
  if (kind === 'newer') notices.offerReload('newer', () => say('storage.newer'));
  if (kind === 'unsaved') notices.show('unsaved', () => say('storage.unsaved'));
  if (kind === 'saved') notices.clear('unsaved');
}

/**
 * Takes in what lies outside the slots.
 * @param {App} app
 * @param {SafeStorage} storage
 * @returns {(key: string | null) => void} To be told of each key that another tab writes, or null for any.
 */
export function followStorage(app, storage) {
  const { store, notices } = app;
  /** @type {string[]} */
  let topics = [];

  function takeIn() {
    const { offers, unreadable } = recover(app, storage, sitePath());
    for (const slot of unreadable) tellOfTrouble(notices, { kind: 'damaged', slot });
    for (const topic of topics) notices.clear(topic);
    topics = offers.map((offer, n) => {
      const words = () => sayAll('storage.offer', { thing: thingIn(offer.slot) });
      const answers = () => ({ [words().no]: () => answer(offer, false), [words().yes]: () => answer(offer, true) });
      notices.show(`offer ${n}`, () => words().line, answers);
      return `offer ${n}`;
    });
  }

  /**
   * @param {Offer} offer
   * @param {boolean} accepted
   */
  function answer(offer, accepted) {
    offer.answer(accepted);
    takeIn();
  }

  takeIn();
  return (key) => {
    store.flush(); // The other tab may have made room.
    const slot = key && store.slotOf(key);
    if (slot === undefined) return;
    if (!slot || slot === 'local/taken') takeIn(); // Another tab may have answered an offer.
    store.changedElsewhere(slot);
  };
}
