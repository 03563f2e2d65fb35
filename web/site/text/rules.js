// Rules in words.
import { say, sentences, write } from './say.js';
/** @import { Position } from '../engine/games.js' */
/** @import { Grade } from '../engine/puzzles.js' */
/** @import { Rules } from '../engine/rules.js' */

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
  const trait = battle && say('rules.trait', { name: rules.name ?? '' });
  return { title, note: trait || (title === size ? write(rules.lengths.length, 'shipCount') : size) };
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
export function details(rules, { battle }) {
  const ships = say('rules.shipsOf', rules);
  if (!battle) return sentences(ships, say('rules.knownAs', rules));
  return sentences(say('rules.character', { name: rules.name ?? '' }), `${sizeOf(rules)}.`, ships);
}

/** @type {(puzzle: { rules: Rules, grade: Grade | null }) => string} */
export const kindOfPuzzle = ({ rules, grade }) => say('puzzle.kind', { size: sizeOf(rules), grade: grade ?? '' });
