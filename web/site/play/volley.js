// Choosing the cells of a volley under Salvo, before the engine is given it whole.
import { asRefusal } from '../engine/bridge.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { Position, State } from '../engine/games.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { Declined } from './match.js' */

/**
 * What whoever chooses has seen. While the computer fires, that is still the player.
 * @type {(state: State) => Position}
 */
const seenIn = ({ turn, enemy, own }) => (turn === 'friend' && own ? own : enemy);

/** @type {(position: Position) => string[]} */
const firedAt = ({ misses, hits, sunk }) => [...misses, ...hits, ...sunk.flat()];

/**
 * The cells that are neither fired at nor ruled out.
 * @param {Engine} engine
 * @param {State} state
 */
function openCells(engine, state) {
  const seen = seenIn(state);
  const closed = [...firedAt(seen), ...seen.ruledOut];
  const { cells } = engine.rules(state.rules);
  return cells.flat().filter((cell) => !closed.includes(cell));
}

/**
 * How many cells can be chosen. While the computer fires, it is as many as if no ship were lost.
 * @param {Engine} engine
 * @param {State} state
 */
export function volleySize(engine, state) {
  const { rules, turn, volley, own } = state;
  if (turn !== 'computer' || !own) return volley;
  return Math.min(engine.rules(rules).lengths.length - own.sunk.length, openCells(engine, state).length);
}

/**
 * The stored cells that can be fired. A ship that was lost meanwhile takes the latest with it.
 * @param {Engine} engine
 * @param {StoredGame} game
 * @param {State} state
 */
export function chosenCells(engine, { aimed = [] }, state) {
  const open = openCells(engine, state);
  return [...new Set(aimed)].filter((cell) => open.includes(cell)).slice(0, volleySize(engine, state));
}

/**
 * Adds cells to those chosen. One that is named alone, and is there already, is taken back.
 * @param {Engine} engine
 * @param {State} state
 * @param {string[]} chosen
 * @param {string} text
 * @returns {string[] | Declined}
 */
export function toggleChosen(engine, state, chosen, text) {
  let cells;
  try {
    cells = cellsIn(engine, state.rules, text);
  } catch (error) {
    const { code, reason } = asRefusal(error);
    return { code, cell: '', reason };
  }
  const seen = seenIn(state);
  const size = volleySize(engine, state);
  const kept = chosen.filter((cell) => cells.length > 1 || cell !== cells[0]);
  const added = cells.filter((cell) => !chosen.includes(cell));
  for (const cell of added) {
    if (firedAt(seen).includes(cell)) return { code: 'fired-at', cell };
    if (seen.ruledOut.includes(cell)) return { code: 'ruled-out', cell };
  }
  if (kept.length + added.length <= size) return [...kept, ...added];
  const counts = { size, aimed: chosen.length, added: added.length };
  return { code: cells.length > 1 ? 'volley-over' : 'volley-full', cell: added[0], counts };
}

/**
 * A new cell begins wherever a letter follows a digit and a gap, so `b 2, c 3` is two cells.
 * @param {Engine} engine
 * @param {string} rules
 * @param {string} text
 */
function cellsIn(engine, rules, text) {
  const pieces = text.replace(/(\p{L}[\s-]*\d+)[\s,;]+(?:and )?(?=\p{L})/gu, '$1\n').split('\n');
  return [...new Set(pieces.map((piece) => engine.tidyCell(rules, piece)))];
}
