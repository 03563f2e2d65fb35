// Ships as pictures, and a fleet's row that shows which are sunk.
import { setChildren } from '../shell/dom.js';
import { kindOf } from '../text/rules.js';
import { say } from '../text/say.js';
/** @import { Ship } from '../engine/fleets.js' */
/** @import { Rules } from '../engine/rules.js' */

/** @param {number} length A ship's. */
export function silhouette(length) {
  const space = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(space, 'svg');
  svg.appendChild(document.createElementNS(space, 'use')).setAttribute('href', `#ship${length}`);
  svg.style.setProperty('--length', `${length}`);
  return svg;
}

/**
 * @param {HTMLElement} tray
 * @param {Rules} rules
 * @param {{ sunk: Ship[] }} position
 * @param {'board.tray' | 'puzzle.tray' | 'race.fleet'} [name] The sentence that tells which are left.
 * @param {object} [values] Any more that it needs.
 */
export function drawTray(tray, rules, { sunk }, name = 'board.tray', values = {}) {
  const ships = rules.lengths.map((length) => ({ length, sunk: false }));
  for (const wreck of sunk) {
    const ship = ships.find((other) => !other.sunk && other.length === wreck.length);
    if (ship) ship.sunk = true;
  }
  const left = ships.filter((ship) => !ship.sunk).map((ship) => ship.length);
  const kinds = left.map((length) => kindOf(rules, { length }));
  tray.setAttribute('aria-label', say(name, { ...values, lengths: left, ships: kinds }));
  setChildren(tray, ships, (ship) => {
    const picture = silhouette(ship.length);
    picture.classList.toggle('sunk', ship.sunk);
    return picture;
  });
}
