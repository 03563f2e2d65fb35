// Rules in words.
import { say, sentences, write } from './say.js';
/** @import { Position } from '../engine/games.js' */
/** @import { Grade } from '../engine/puzzles.js' */
/** @import { Rules } from '../engine/rules.js' */

/** The preset that is offered as the quick battle. */
const quick = '8x8';

/** @type {(rules: Rules) => string} */
export const sizeOf = ({ cells }) => `${cells[0].length}×${cells.length}`;

/**
 * Such as "Five ships", "8×8" or "House rules 7×5".
 * @param {Rules} rules
 */
export const rulesName = (rules) => say('rules.name', { name: rules.name ?? '', size: sizeOf(rules) });

/**
 * What the term `ship` takes to name a ship: its length. But English calls Mini's one-cell ships battleships.
 * @type {(rules: Rules, ship: { length: number }) => number}
 */
export const kindOf = ({ shipKinds }, { length }) =>
  shipKinds[length] === length ? length : Number(say('rules.miniShip'));

/** @type {(rules: Rules, position: Position) => number} */
export const afloat = (rules, { sunk }) => rules.lengths.length - sunk.length;

/**
 * The rules, as a game states them before its first shot.
 * @param {Rules} rules
 * @param {{ battle: boolean }} where
 */
export function openingLine({ lengths, touch, turn }, { battle }) {
  const hidden = say('rules.hidden', { count: lengths.length, length: lengths[0], touch });
  return sentences(hidden, battle && turn !== 'alternate' && say('rules.turn', { turn }));
}

/**
 * @param {Rules} rules
 * @param {{ battle: boolean }} where
 */
export function presetLines(rules, { battle }) {
  const [title, size] = [rulesName(rules), sizeOf(rules)];
  const ships = battle && rules.name === quick ? say('rules.quick') : write(rules.lengths.length, 'shipCount');
  return { title, note: rules.turn === 'salvo' ? say('rules.volleys') : title === size ? ships : size };
}

/**
 * What the line that opens the choice of rules says.
 * @param {Rules} rules
 * @param {{ battle: boolean, level?: string }} where
 */
export function summary(rules, { battle, level }) {
  const title = level ? say('rules.against', { rules: rulesName(rules), level }) : rulesName(rules);
  return { title, line: sentences(say('rules.touching', rules), battle && say('rules.turn', rules)) };
}

/**
 * What stands under the presets, once they show.
 * @param {Rules} rules
 * @param {{ battle: boolean }} where
 */
export const details = (rules, { battle }) =>
  sentences(say('rules.shipsOf', rules), !battle && say('rules.knownAs', rules));

/** @type {(puzzle: { rules: Rules, grade: Grade | null }) => string} */
export const kindOfPuzzle = ({ rules, grade }) => say('puzzle.kind', { size: sizeOf(rules), grade: grade ?? '' });
