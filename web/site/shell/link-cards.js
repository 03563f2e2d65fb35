// Cards that link to another address of the page.
import { fromTemplate, setChildren, setText, showText, within } from './dom.js';

/**
 * @typedef {object} LinkCard
 * @property {string} place A fragment.
 * @property {string} icon
 * @property {string} title
 * @property {string} line
 * @property {string} [badge] A few words at its end, in place of the arrow.
 * @property {boolean} [urgent] Whether it is the player's move there.
 */

/** @param {LinkCard} card */
export function linkCard({ place, icon, title, line, badge, urgent }) {
  const card = fromTemplate('link-card');
  within(card, 'a').setAttribute('href', `#${place}`);
  within(card, 'use').setAttribute('href', `#icon-${icon}`);
  setText(within(card, 'strong'), title);
  setText(within(card, 'span'), line);
  showText(within(card, 'em'), badge);
  within(card, 'a').classList.toggle('with-badge', !!badge);
  within(card, 'a').classList.toggle('urgent', !!urgent);
  return card;
}

/**
 * @param {HTMLElement} holder
 * @param {LinkCard[]} cards
 */
export function drawLinkCards(holder, cards) {
  setChildren(holder, cards, linkCard);
}
