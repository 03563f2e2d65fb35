// A puzzle's moves, and the positions that they lead to. Suppose, Keep, Take back and Go back are
// moves like any other, so Undo, Redo and storage treat them alike.
/** @import { PuzzleMarks } from '../engine/puzzles.js' */

/** @typedef {'ship' | 'water'} CellMark */
/** @typedef {Map<string, CellMark>} Marks By cell. */

/**
 * @typedef {object} Move One gesture.
 * @property {CellMark | 'erase' | 'suppose' | 'keep' | 'take-back' | 'go-back'} mark
 * @property {string[]} cells Empty unless it marks or erases.
 * @property {number} [to] For `go-back`, how many moves had been made at the position that it returns to.
 */

/**
 * @typedef {object} Position
 * @property {Marks} marks All that show, trial marks included.
 * @property {Marks} [firm] Only while supposing: the marks as they were at Suppose.
 */

/** @typedef {{ moves: Move[], done: number }} History */

/**
 * The position at the start, and after each move that stands.
 * @param {History} history
 */
export function positionsOf({ moves, done }) {
  /** @type {Position[]} */
  const positions = [{ marks: new Map() }];
  for (const move of moves.slice(0, done)) positions.push(positionAfter(move, positions));
  return positions;
}

/**
 * @param {Move} move
 * @param {Position[]} earlier Up to the one in which it is made.
 * @returns {Position}
 */
function positionAfter({ mark, cells, to = 0 }, earlier) {
  const { marks, firm } = earlier[earlier.length - 1];
  if (mark === 'suppose') return { marks, firm: marks };
  if (mark === 'keep') return { marks };
  if (mark === 'take-back') return { marks: firm ?? marks };
  // Going back can end a supposition, but never reopens one.
  if (mark === 'go-back') return { marks: earlier[to].marks, firm: firm && earlier[to].firm };

  const changed = new Map(marks);
  for (const cell of cells) {
    if (mark === 'erase') changed.delete(cell);
    else changed.set(cell, mark);
  }
  return { marks: changed, firm };
}

/** @type {(history: History) => Position} */
export const positionOf = (history) => positionsOf(history)[history.done];

/** @type {(history: History) => Marks} */
export const marksOf = (history) => positionOf(history).marks;

/** @type {(a: Marks, b: Marks) => string[]} */
export const cellsThatDiffer = (a, b) =>
  [...new Set([...a.keys(), ...b.keys()])].filter((cell) => a.get(cell) !== b.get(cell));

/**
 * The cells that have changed since Suppose, or null if nothing is being supposed.
 * @type {(position: Position) => string[] | null}
 */
export const trialCells = ({ marks, firm }) => (firm ? cellsThatDiffer(firm, marks) : null);

/**
 * How many moves had been made at the latest position with no wrong mark.
 * @param {History} history
 * @param {string[]} shipCells Of the solution.
 */
export function lastRight(history, shipCells) {
  const isRight = (/** @type {Position} */ { marks }) =>
    [...marks].every(([cell, mark]) => (mark === 'ship') === shipCells.includes(cell));
  return positionsOf(history).map(isRight).lastIndexOf(true);
}

/**
 * @param {Marks} marks
 * @returns {PuzzleMarks}
 */
export function asLists(marks) {
  const cellsWith = (/** @type {CellMark} */ mark) => [...marks.keys()].filter((cell) => marks.get(cell) === mark);
  return { ships: cellsWith('ship'), water: cellsWith('water') };
}
