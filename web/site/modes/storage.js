// Tells the player what has happened to their stored data.
import { Strays } from '../state/strays.js';
import * as text from '../text/storage.js';
import { sitePath } from '../ui/address.js';

/**
 * @param {Notices} notices
 * @param {Trouble} trouble
 */
export function tellOfTrouble(notices, { kind, slot }) {
  if (kind === 'damaged') notices.show(`damaged ${slot}`, text.damaged(slot));
  if (kind === 'newer') notices.offerReload('newer', text.newer);
  if (kind === 'unsaved') notices.show('unsaved', text.unsaved);
  if (kind === 'saved') notices.clear('unsaved');
}

/**
 * Takes in what lies outside the slots.
 * @param {App} app
 * @param {Shelf} shelf
 * @returns {(key: string | null) => void} To be told of each key that another tab writes.
 */
export function followStorage(app, shelf) {
  const { store, notices } = app;
  const strays = new Strays(app, shelf, sitePath());
  /** @type {string[]} */
  let offered = [];

  function takeIn() {
    const { offers, unreadable } = strays.takeIn();
    for (const slot of unreadable) tellOfTrouble(notices, { kind: 'damaged', slot });
    for (const topic of offered) notices.clear(topic);
    offered = offers.map((offer, n) => {
      const { line, no, yes } = text.offerLines(offer);
      notices.show(`offer ${n}`, line, { [no]: () => answer(offer, false), [yes]: () => answer(offer, true) });
      return `offer ${n}`;
    });
    store.tell(null);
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
  return (key) => (strays.concerns(key) ? takeIn() : store.changed(key));
}
