// Paints a puzzle on a board: its marks, a hint and the totals.
import { layOut } from '../board/board.js';
import { drawShips, wipeBoard } from '../board/draw.js';
import { create, fromTemplate, setAttribute, setText, within } from '../shell/dom.js';
import { say } from '../text/say.js';
import { cellName, totalName } from './sentences.js';
/** @import { Board } from '../board/board.js' */
/** @import { Broken } from '../engine/puzzles.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { PuzzleView } from './screen.js' */

/**
 * @typedef {object} Line A row or a column.
 * @property {'row' | 'column'} kind
 * @property {number} index From 0.
 * @property {string} name Its letter or its number.
 * @property {string[]} cells
 * @property {number} total
 * @property {boolean} isFull
 */

/**
 * Turns a board into an empty puzzle's until the signal aborts.
 * @param {Board} board
 * @param {Rules} rules
 * @param {AbortSignal} signal
 */
export function usePuzzleBoard(board, rules, signal) {
  wipeBoard(board);
  layOut(board, rules.cells);
  board.root.dataset.board = 'puzzle';
  board.root.classList.add('paper');
  board.root.append(fromTemplate('puzzle-totals'));
  board.grid.setAttribute('aria-label', say('puzzle.board'));
  for (const [cell, { element }] of board.cells)
    setAttribute(element, 'aria-label', say('puzzle.cell', { cell, piece: 'empty' }));
  signal.addEventListener('abort', () => {
    for (const totals of board.root.querySelectorAll('.totals')) totals.remove();
    wipeBoard(board);
  });
}

/**
 * A puzzle's rows, and then its columns.
 * @param {Pick<PuzzleView, 'puzzle' | 'check'>} view
 * @returns {Line[]}
 */
export function linesOf({ puzzle: { rules, rows, columns }, check }) {
  /** @type {(total: number, n: number) => Line} */
  const row = (total, n) => ({
    kind: 'row',
    index: n,
    name: rules.cells[n][0][0],
    cells: rules.cells[n],
    total,
    isFull: check.rows[n] === 'full',
  });
  /** @type {(total: number, n: number) => Line} */
  const column = (total, n) => ({
    kind: 'column',
    index: n,
    name: `${n + 1}`,
    cells: rules.cells.map((cells) => cells[n]),
    total,
    isFull: check.columns[n] === 'full',
  });
  return [...rows.map(row), ...columns.map(column)];
}

/** @type {(line: Line, about?: { row?: number, column?: number } | null) => boolean} */
const isAbout = ({ kind, index }, about) => about?.[kind] === index;

/**
 * @param {Board} board
 * @param {PuzzleView} view
 * @param {Broken[]} broken The broken rules to show.
 */
export function drawPuzzle(board, view, broken) {
  const { puzzle, marks, check, hint, result } = view;
  const lines = linesOf(view);
  const breaking = broken.flatMap(({ cells }) => cells);
  const steps = hint?.chain.slice(0, view.chainStep + 1) ?? [];
  const current = steps.at(-1) ?? hint;
  const focus = current?.focus ?? [];
  drawShips(board, { sunk: [], fleet: result ? check.finished : [] });

  for (const [name, { element, row, col }] of board.cells) {
    const isWater = !!result || marks.get(name) === 'water' || puzzle.given[name] === 'water';
    const piece = name in check.pieces ? check.pieces[name] : isWater ? 'water' : 'empty';
    const flags = {
      given: name in puzzle.given,
      shapeless: puzzle.given[name] === 'ship',
      trial: !!view.trial?.includes(name),
      broken: breaking.includes(name),
      hinted: !!hint?.cells.includes(name),
    };
    for (const [flag, on] of Object.entries(flags)) element.classList.toggle(flag, on);
    setAttribute(element, 'data-piece', piece);
    setAttribute(element, 'aria-label', cellName(name, { piece, ...flags }));
    setAttribute(element, 'aria-describedby', `total-${name[0]} total-${col + 1}`);
    setAttribute(element, 'aria-disabled', flags.given || !!result);

    // The supposition and each step so far show, faintly and by number, what they would mark.
    const step = steps.findIndex(({ mark, cells }) => mark && cells.includes(name));
    setAttribute(element, 'data-supposed', steps[step]?.mark);
    element.classList.toggle('earlier-step', step > 0 && steps[step] !== current);
    setText(element.children[0], step < 0 ? '' : `${step || '?'}`);

    // The cells to look at have one outline round them all.
    const neighbours = [
      board.names[row - 1]?.[col],
      board.names[row][col + 1],
      board.names[row + 1]?.[col],
      board.names[row][col - 1],
    ];
    element.classList.toggle('focus', focus.includes(name));
    if (focus.includes(name))
      element.style.setProperty('--edges', neighbours.map((other) => (focus.includes(other) ? '0' : '3px')).join(' '));
  }

  for (const line of lines) {
    const total = totalOf(board, line);
    const isBroken = broken.some((rule) => isAbout(line, rule));
    total.classList.toggle('full', line.isFull);
    total.classList.toggle('broken', isBroken);
    total.classList.toggle('focus', isAbout(line, current));
    setAttribute(total, 'aria-label', totalName(line, { broken: isBroken }));
  }
}

/**
 * Finds or makes a line's total. It is no tab stop, as keys on the board do what it does.
 * @param {Board} board
 * @param {Line} line
 */
function totalOf({ root }, { kind, name, total }) {
  const attributes = { id: `total-${name}`, tabindex: '-1', [`data-${kind}`]: name, 'data-total': `${total}` };
  return (
    root.querySelector(`#${attributes.id}`) ??
    within(root, `.of-${kind}s`).appendChild(create('button', attributes, `${total}`))
  );
}
