// What a puzzle's hints and broken rules say.
import { say } from '../text/say.js';
/** @import { Broken, Deduction, Grounds, Hint } from '../engine/puzzles.js' */

/** The engine's letters for rows, which the `cell` style turns into the language's own. */
const rowLetters = 'ABCDEFGHIJ';

/**
 * The named values of a step's sentences. `line` chooses between a row's sentence and a column's.
 * @param {Grounds & { reason: string, mark?: string }} step
 */
function valuesOf({ row, column, cell, cells, ...rest }) {
  return {
    ...rest,
    cells,
    cell: cell ?? cells[0],
    first: cells[0],
    last: cells.at(-1),
    needs: cells.length,
    line: row === undefined ? 'column' : 'row',
    row: row === undefined ? undefined : rowLetters[row],
    column: column === undefined ? undefined : column + 1,
  };
}

/**
 * Where to look, and why.
 * @param {Hint} hint
 * @returns {{ title: string, line: string }}
 */
export function hintHeadline(hint) {
  const values = valuesOf(hint);
  return { title: say('hints.title', values), line: say('hints.line', values) };
}

/**
 * A sentence for each step of a hint's chain.
 * @type {(hint: { chain: Deduction[] }) => string[]}
 */
export const chainLines = ({ chain }) => chain.map((step) => say('hints.chain', valuesOf(step)));

/** @type {(broken: Broken) => string} */
export const brokenLine = (broken) => say('hints.broken', valuesOf(broken));
