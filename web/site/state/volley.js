// Aiming a volley under Salvo, before the engine is given it whole.
import { asRefusal } from '../engine/bridge.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { Position, State } from '../engine/games.js' */
/** @import { StoredGame } from './games.js' */
/** @import { Declined } from './match.js' */

/**
 * What whoever aims has seen. While the computer fires, that is still the player.
 * @type {(state: State) => Position}
 */
const seenIn = ({ turn, enemy, own }) => (turn === 'friend' && own ? own : enemy);

/**
 * How many cells can be aimed at. While the computer fires, it is as many as the player has ships.
 * @param {Engine} engine
 * @param {State} state
 */
export const volleySize = (engine, { rules, turn, volley, own }) =>
  turn === 'computer' ? engine.rules(rules).lengths.length - (own?.sunk.length ?? 0) : volley;

/** @type {(position: Position) => string[]} */
const firedAt = ({ misses, hits, sunk }) => [...misses, ...hits, ...sunk.flat()];

/**
 * The stored aims that can be fired. A ship that was lost meanwhile takes the latest with it.
 * @param {Engine} engine
 * @param {StoredGame} game
 * @param {State} state
 */
export function aimsIn(engine, { aimed = [] }, state) {
  const seen = seenIn(state);
  const closed = [...firedAt(seen), ...seen.ruledOut];
  const open = engine
    .rules(state.rules)
    .cells.flat()
    .filter((cell) => !closed.includes(cell));
  return [...new Set(aimed)].filter((cell) => open.includes(cell)).slice(0, volleySize(engine, state));
}

/**
 * Adds cells to the aims, and takes back those that are there already.
 * @param {Engine} engine
 * @param {State} state
 * @param {string[]} aimed
 * @param {string} text
 * @returns {string[] | Declined}
 */
export function withAims(engine, state, aimed, text) {
  let cells;
  try {
    cells = cellsIn(engine, state.rules, text);
  } catch (error) {
    const { code, reason } = asRefusal(error);
    return { code, cell: '', reason };
  }
  const seen = seenIn(state);
  const next = aimed.filter((cell) => !cells.includes(cell));
  for (const cell of cells.filter((each) => !aimed.includes(each))) {
    if (firedAt(seen).includes(cell)) return { code: 'fired-at', cell };
    if (seen.ruledOut.includes(cell)) return { code: 'ruled-out', cell };
    if (next.push(cell) > volleySize(engine, state)) return { code: 'volley-full', cell };
  }
  return next;
}

/**
 * A new cell begins wherever a letter follows a digit and a gap, so `b 2, c 3` is two cells.
 * @param {Engine} engine
 * @param {string} rules
 * @param {string} text
 */
function cellsIn(engine, rules, text) {
  const pieces = text.split(/(?<=\p{L}[\s-]*\d+)[\s,;]+(?=\p{L})/u);
  return [...new Set(pieces.map((piece) => engine.tidyCell(rules, piece)))];
}
