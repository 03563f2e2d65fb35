// What a board and its cells are called, for those who cannot see them.
import { percent, shipName } from './words.js';

/**
 * Whether a board is the player's own, and not one to fire at.
 * @type {(picture: Picture) => boolean}
 */
export const isOwn = ({ side, name }) => side === 'own' && !name;

/** @type {(picture: Picture) => string} */
export const boardName = (picture) => picture.name ?? (isOwn(picture) ? 'Your waters' : 'Enemy waters');

/**
 * A cell's coordinate, and then all that is drawn on it.
 * @param {Picture} picture
 * @param {string} cell
 * @param {{ mark?: string, ship?: string, chance?: number }} drawn
 */
export function cellName(picture, cell, { mark, ship, chance }) {
  const unmarked = isOwn(picture) ? 'water' : 'not fired at';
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
