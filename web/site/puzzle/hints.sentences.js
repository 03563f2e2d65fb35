// What a puzzle's hints and broken rules say.
import { say, sentences } from '../text/say.js';
/** @import { Broken, Grounds, Hint } from '../engine/puzzles.js' */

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
 * Where to look, and why. A chain is told by one of its steps, and the last draws the conclusion.
 * @param {Hint} hint
 * @param {number} [step] From 1, since the title tells the supposition.
 * @returns {{ title: string, line: string }}
 */
export function hintHeadline(hint, step = 1) {
  const values = valuesOf(hint);
  const title = say('hints.title', values);
  if (hint.chain.length === 0) return { title, line: say('hints.line', values) };
  const steps = hint.chain.length - 1;
  const reason = say('hints.chain', valuesOf(hint.chain[step]));
  const line =
    step === steps
      ? sentences(reason, say('hints.conclusion', values))
      : sentences(say('hints.step', { step, steps }), reason);
  return { title, line };
}

/** @type {(broken: Broken) => string} */
export const brokenLine = (broken) => say('hints.broken', valuesOf(broken));
