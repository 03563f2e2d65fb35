// Cards that link to another address of the page.
import { fromTemplate, setChildren, setText, within } from './dom.js';

/** @typedef {{ place: string, icon: string, title: string, line: string }} LinkCard Its place is a fragment. */

/** @param {LinkCard} card */
export function linkCard({ place, icon, title, line }) {
  const card = fromTemplate('link-card');
  within(card, 'a').setAttribute('href', `#${place}`);
  within(card, 'use').setAttribute('href', `#icon-${icon}`);
  setText(within(card, 'strong'), title);
  setText(within(card, 'span'), line);
  return card;
}

/**
 * @param {HTMLElement} holder
 * @param {LinkCard[]} cards
 */
export function drawLinkCards(holder, cards) {
  setChildren(holder, cards, linkCard);
}
