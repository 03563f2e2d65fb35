// A board's elements and where its cells lie. draw.js paints them, input.js and
// drag.js report what the player does, and none of them knows a rule.
import { create, setText, within } from '../shell/dom.js';
import { write } from '../text/say.js';
/** @import { Offset } from '../engine/fleets.js' */

/**
 * @typedef {object} Board
 * @property {HTMLElement} root
 * @property {HTMLElement} grid
 * @property {string[][]} names Of the cells, row by row as they are drawn.
 * @property {Map<string, Cell>} cells
 * @property {Map<string, SVGElement>} ships By each of their cells.
 * @property {string} stop The cell that is the board's one tab stop.
 * @property {string} pointed The cell under the pointer or the keys, if any.
 */

/**
 * @typedef {object} Cell
 * @property {HTMLElement} element
 * @property {number} row
 * @property {number} col
 * @property {string} figure Its odds, if any.
 * @property {boolean} numbered Whether the figure shows even when it is not pointed at.
 * @property {string} drawn What it last showed, so that it is not drawn again for nothing.
 */

/**
 * @param {HTMLElement} root Holds a board's parts, as index.html has them.
 * @returns {Board}
 */
export function createBoard(root) {
  const grid = within(root, '[role=grid]');
  /** @type {Board} */
  const board = { root, grid, names: [], cells: new Map(), ships: new Map(), stop: '', pointed: '' };
  findCells(board);
  return board;
}

/**
 * Makes an empty board with the same parts as another.
 * @param {Board} model
 */
export function copyBoard(model) {
  const root = /** @type {HTMLElement} */ (model.root.cloneNode(true));
  root.removeAttribute('id');
  for (const part of root.querySelectorAll('.ships, [role=grid]')) part.replaceChildren();
  return createBoard(root);
}

/**
 * Makes the cells and labels, unless they are there: one may have the focus.
 * @param {Board} board
 * @param {string[][]} names
 */
export function layOut(board, names) {
  if (`${names}` === `${board.names}`) return;
  const cell = (/** @type {string} */ name) => create('div', { role: 'gridcell', 'data-cell': name }, create('b'));
  board.grid.replaceChildren(...names.map((row) => create('div', { role: 'row' }, ...row.map(cell))));

  const letter = (/** @type {string} */ name) => write(name[0], 'cell');
  const number = (/** @type {string} */ name) => name.slice(1);
  const [ofCol, ofRow] = names[0][1] === 'B1' ? [letter, number] : [number, letter];
  within(board.root, '.cols').replaceChildren(...names[0].map((name) => create('i', {}, ofCol(name))));
  within(board.root, '.rows').replaceChildren(...names.map(([name]) => create('i', {}, ofRow(name))));
  findCells(board);
}

/** @param {Board} board */
function findCells(board) {
  const rows = [...board.grid.children].map((row) => /** @type {HTMLElement[]} */ ([...row.children]));
  board.names = rows.map((row) => row.map((element) => element.dataset.cell ?? ''));
  board.cells = new Map();
  rows.forEach((elements, row) => {
    elements.forEach((element, col) => {
      element.tabIndex = -1;
      board.cells.set(board.names[row][col], { element, row, col, figure: '', numbered: false, drawn: '' });
    });
  });
  setStop(board, board.names[0]?.[0] ?? '');
}

/**
 * @param {Board} board
 * @param {string} name
 */
export function setStop(board, name) {
  board.cells.get(board.stop)?.element.setAttribute('tabindex', '-1');
  board.cells.get(name)?.element.setAttribute('tabindex', '0');
  board.stop = name;
}

/**
 * @param {Board} board
 * @param {string} [name] The tab stop, if left out.
 */
export function focusCell(board, name = board.stop) {
  board.cells.get(name)?.element.focus();
}

/**
 * @param {Board} board
 * @param {string} name
 * @returns {Offset} Its row and column.
 */
export function locate(board, name) {
  const { row = 0, col = 0 } = board.cells.get(name) ?? {};
  return [row, col];
}

/**
 * The name of the cell that an event happened on, if any.
 * @param {Event} event
 */
export function cellOf(event) {
  return /** @type {Element} */ (event.target).closest('[data-cell]')?.getAttribute('data-cell') ?? '';
}

/**
 * Lights a cell's row, column and labels on a board to fire at, and shows its odds.
 * @param {Board} board
 * @param {string} name
 */
export function pointAt(board, name) {
  const before = board.cells.get(board.pointed);
  board.pointed = board.root.classList.contains('paper') ? '' : name;
  const at = board.cells.get(board.pointed);
  if (before) drawPointer(board, before);
  if (at) drawPointer(board, at);
  light(board, '.rows i', '.stripe.across', at?.row);
  light(board, '.cols i', '.stripe.down', at?.col);
}

/**
 * Draws what of a cell depends on whether it is pointed at: its figure and the crosshair.
 * @param {Board} board
 * @param {Cell} cell
 */
export function drawPointer(board, { element, figure, numbered }) {
  const isPointedAt = element.dataset.cell === board.pointed;
  element.classList.toggle('crosshair', isPointedAt && !element.matches('[aria-disabled], [data-mark]'));
  setText(element.children[0], numbered || isPointedAt ? figure : '');
}

/**
 * @param {Board} board
 * @param {string} labels A selector.
 * @param {string} stripe A selector.
 * @param {number | undefined} index Of the row or the column to light, if any.
 */
function light({ root }, labels, stripe, index) {
  root.querySelectorAll(labels).forEach((label, i) => label.classList.toggle('lit', i === index));
  within(root, stripe).classList.toggle('lit', index !== undefined);
  within(root, stripe).style.setProperty('--at', `${index ?? 0}`);
}
