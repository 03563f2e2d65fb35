// What a board and its cells are called, for those who cannot see them.
import { percent, shipName } from './words.js';

export const boardNames = { enemy: 'Enemy waters', own: 'Your waters' };

/**
 * A cell's coordinate, and then all that is drawn on it.
 * @param {Picture} picture
 * @param {string} cell
 * @param {{ mark?: string, ship?: string, chance?: number }} drawn
 */
export function cellName(picture, cell, { mark, ship, chance }) {
  const unmarked = picture.side === 'own' ? 'water' : 'not fired at';
  const words = [
    cell,
    mark !== 'ship' && (mark === 'wreck' ? 'sunk' : (mark ?? unmarked)),
    ship && shipName(picture.rules, ship),
    chance !== undefined && `${picture.odds?.exact ? '' : 'about '}${percent(chance)}`,
    cell === picture.last && 'last shot',
    cell === picture.hint && 'best shot',
    picture.sighted?.includes(cell) && 'aimed at',
    picture.selected === (picture.fleet ? (ship ?? null) : cell) && 'selected',
  ];
  return words.filter(Boolean).join(', ');
}

/** @type {(names: string[]) => string} */
export const trayName = (names) => `Afloat: ${names.join(', ') || 'none'}`;
