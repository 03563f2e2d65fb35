// Rules in words.
import { say, sentences, write } from './say.js';
/** @import { Ship } from '../engine/fleets.js' */
/** @import { Position } from '../engine/games.js' */
/** @import { Rules } from '../engine/rules.js' */

/** The most cells of a board that is offered as the quick battle. */
const quickBoard = 64;

/** @type {(rules: Rules) => string} */
const sizeOf = ({ cells }) => `${cells[0].length}×${cells.length}`;

/**
 * Such as "Five ships", "8×8" or "House rules 7×5".
 * @param {Rules} rules
 */
export const rulesName = (rules) => say('rules.name', { name: rules.name ?? '', size: sizeOf(rules) });

/**
 * What the term `ship` takes to name a ship.
 * @type {(rules: Rules, ship: Ship) => number}
 */
export const kindOf = (rules, ship) => rules.shipKinds[ship.length];

/** @type {(rules: Rules, position: Position) => number} */
export const afloat = (rules, { sunk }) => rules.lengths.length - sunk.length;

/**
 * The rules, as a game states them before its first shot.
 * @param {Rules} rules
 * @param {{ battle: boolean }} where
 */
export function openingLine({ lengths, touch, turn }, { battle }) {
  const hidden = say('rules.hidden', { count: lengths.length, length: lengths[0], touch });
  return sentences(hidden, battle && turn === 'again' && say('rules.turn', { turn }));
}

/**
 * @param {Rules} rules
 * @param {{ battle: boolean }} where
 */
export function presetLines(rules, { battle }) {
  const { cells, lengths } = rules;
  const [title, size] = [rulesName(rules), sizeOf(rules)];
  const isQuick = battle && cells.flat().length <= quickBoard;
  const note = isQuick ? say('rules.quick') : write(lengths.length, 'shipCount');
  const label = [title, isQuick && say('rules.quickBattle'), title !== size && size, say('rules.shipsOf', { lengths })];
  return { title, note: title === size ? note : size, label: label.filter(Boolean).join(', ') };
}

/**
 * @param {Rules} rules
 * @param {{ battle: boolean }} where
 */
export function summary(rules, { battle }) {
  const values = { ...rules, size: sizeOf(rules) };
  return sentences(say('rules.summary', values), say(battle ? 'rules.turn' : 'rules.knownAs', values));
}
