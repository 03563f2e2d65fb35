// What a board's cells are called, for those who cannot see them, and what its odds rest on.
import { kindOf } from '../text/rules.js';
import { say, write } from '../text/say.js';
/** @import { Ship } from '../engine/fleets.js' */
/** @import { Odds } from '../engine/games.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Picture } from './draw.js' */

/**
 * Whether a board is the player's own, and not one to fire at.
 * @type {(picture: Picture) => boolean}
 */
export const isOwn = ({ side, name }) => side === 'own' && !name;

/** @type {(picture: Picture) => string} */
export const boardName = (picture) => picture.name ?? say(isOwn(picture) ? 'board.ownWaters' : 'boot.enemyWaters');

/**
 * A cell's coordinate, and then all that is drawn on it.
 * @param {Picture} picture
 * @param {string} cell
 * @param {{ mark?: string, ship?: Ship, chance?: number }} drawn
 */
export function cellName(picture, cell, { mark = isOwn(picture) ? 'water' : 'open', ship, chance }) {
  const words = [
    write(cell, 'cell'),
    mark !== 'ship' && say('board.mark', { mark }),
    ship && write(kindOf(picture.rules, ship), 'ship'),
    chance !== undefined && say('board.chance', { chance, exact: picture.odds?.exact }),
    picture.last?.includes(cell) && say('board.last'),
    cell === picture.hint && say('board.best'),
    picture.chosen?.includes(cell) && say('board.aimed'),
    picture.selected?.includes(cell) && say('board.selected'),
  ];
  return words.filter(Boolean).join(', ');
}

/** A player can reason about this many fleets, and more is only a large number. */
const mostCounted = 100;

/**
 * Whether odds are exact, and then how many fleets fit, if they are few.
 * @param {Odds} odds
 * @param {string | null} [opponent] Who hid the fleet.
 */
export function oddsNote({ layouts, exact }, opponent) {
  const count = exact && layouts <= mostCounted ? say('board.fleetsThatFit', { count: layouts }) : '';
  return [say('board.oddsKind', { exact, assumes: opponent === 'expert' || opponent === 'friend' }), count];
}

/** @type {(rules: Rules) => string} */
export const exampleCell = ({ cells }) => say('play.exampleCell', { cell: cells[1][6] ?? cells.flat().at(-1) });
