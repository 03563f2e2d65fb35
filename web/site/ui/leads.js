// Cards that lead to another address.
import { fromTemplate, setChildren, setText, within } from './dom.js';

/** @param {Lead} lead */
export function leadCard({ place, icon, title, line }) {
  const card = fromTemplate('lead');
  within(card, 'a').setAttribute('href', `#${place}`);
  within(card, 'use').setAttribute('href', `#icon-${icon}`);
  setText(within(card, 'strong'), title);
  setText(within(card, 'span'), line);
  return card;
}

/**
 * @param {HTMLElement} holder
 * @param {Lead[]} leads
 */
export function drawLeads(holder, leads) {
  setChildren(holder, leads, leadCard);
}
