// Paints a Picture on a board.
import { boardName, cellName, isOwn } from '../../text/board.js';
import { percent } from '../../text/words.js';
import { setAttribute, within } from '../dom.js';
import { silhouette } from '../tray.js';
import { aim, drawSight, layOut, locate } from './board.js';

/** @typedef {import('./board.js').Board} Board */

/** The likeliest cells show their odds, and so do a few more if they tie. */
const alwaysNumbered = 4;
const mostNumbered = 8;

/** The colour of the likeliest cell. */
const tint = '#3fd0c0b8';

/** On a board this small, every cell has room to. */
const fewCells = 12;

/**
 * @param {Board} board
 * @param {Picture} picture
 */
export function drawBoard(board, picture) {
  const { cells } = picture.rules;
  layOut(board, picture.transposed ? cells[0].map((_, col) => cells.map((row) => row[col])) : cells);
  setAttribute(board.root, 'data-board', picture.side);
  board.root.classList.toggle('paper', isOwn(picture));
  setAttribute(board.grid, 'aria-label', boardName(picture));

  const ships = picture.fleet ? picture.fleet.split(' ') : picture.position.sunk;
  const marks = marksOf(picture, ships);
  const odds = oddsOf(picture, marks);
  const [lastRow, lastCol] = locate(board, picture.last ?? '');
  drawShips(board, picture, ships);
  drawHeat(board, odds);

  for (const [name, cell] of board.cells) {
    const { element } = cell;
    const { mark, ship } = marks.get(name) ?? {};
    const { chance, likeliest = false } = odds.get(name) ?? {};
    const label = cellName(picture, name, { mark, ship, chance });
    const disabled = picture.takes !== 'any' && (picture.takes !== 'unmarked' || !!mark);
    const classes = {
      last: name === picture.last,
      hint: name === picture.hint,
      sighted: !!picture.sighted?.includes(name),
      selected: !picture.fleet && name === picture.selected,
      zone: !!picture.zone?.includes(name),
    };
    const drawn = `${label} ${disabled} ${likeliest} ${classes.zone}`;
    if (drawn === cell.drawn) continue;
    cell.drawn = drawn;

    if (mark && !element.dataset.mark) {
      // New dots spread out from the shot.
      element.style.setProperty('--away', `${picture.last ? Math.hypot(cell.row - lastRow, cell.col - lastCol) : 0}`);
    }
    for (const [flag, on] of Object.entries(classes)) element.classList.toggle(flag, on);
    setAttribute(element, 'data-mark', mark);
    setAttribute(element, 'aria-disabled', disabled);
    setAttribute(element, 'aria-label', label);
    cell.figure = chance === undefined ? '' : percent(chance);
    cell.numbered = likeliest || classes.sighted || classes.hint || board.cells.size <= fewCells;
    drawSight(board, cell);
  }
  aim(board, board.aimed);
}

/**
 * Leaves a board with one empty cell, and no ship.
 * @param {Board} board
 */
export function wipeBoard(board) {
  layOut(board, [['A1']]);
  within(board.root, '.ships').replaceChildren();
  board.ships.clear();
}

/**
 * Each marked cell's mark, and the ship there if one shows.
 * @param {Picture} picture
 * @param {string[]} ships
 */
function marksOf({ rules, position, wrecks = [] }, ships) {
  /** @type {Map<string, { mark: string, ship?: string }>} */
  const marks = new Map();
  // Where every shot counts, it is left to the player to work out where no ship can be.
  for (const name of rules.repeats ? [] : position.ruledOut) marks.set(name, { mark: 'ruled out' });
  for (const name of position.misses) marks.set(name, { mark: 'miss' });
  for (const ship of ships) {
    const mark = position.sunk.includes(ship) ? 'sunk' : 'ship';
    for (const name of ship.split('-')) marks.set(name, { mark, ship });
  }
  for (const name of position.hits) marks.set(name, { ...marks.get(name), mark: 'hit' });
  for (const name of wrecks) marks.set(name, { mark: 'wreck' });
  return marks;
}

/**
 * Each unmarked cell's chance, and its tint from 0 for the lowest to 1 for the
 * highest. Odds that are a shot behind keep their tint, but show no figure.
 * @param {Picture} picture
 * @param {Map<string, unknown>} marks
 * @returns {Map<string, { chance?: number, heat: number, likeliest: boolean }>}
 */
function oddsOf({ rules, odds, behind }, marks) {
  const open = (odds?.cells ?? [])
    .flatMap((chances, row) => chances.map((chance, col) => ({ name: rules.cells[row][col], chance })))
    .filter(({ name }) => !marks.has(name))
    .sort((a, b) => b.chance - a.chance);
  const high = open[0]?.chance;
  const low = open.at(-1)?.chance ?? 0;
  const bar = (open[alwaysNumbered - 1]?.chance ?? 0) - 1e-9;

  return new Map(
    open.map(({ name, chance }, rank) => {
      const heat = high > low ? (chance - low) / (high - low) : Math.sign(chance) / 2;
      const likeliest = rank < mostNumbered && chance > Math.max(bar, 0);
      return [name, { chance: behind ? undefined : chance, heat, likeliest }];
    }),
  );
}

/**
 * @param {Board} board
 * @param {Map<string, { heat: number }>} odds
 */
function drawHeat(board, odds) {
  const canvas = /** @type {HTMLCanvasElement} */ (within(board.root, '.heat'));
  canvas.hidden = odds.size === 0;
  if (canvas.hidden) return;
  // Giving a canvas its size also clears it.
  canvas.width = board.names[0].length;
  canvas.height = board.names.length;
  const brush = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  brush.fillStyle = tint;
  for (const [name, { heat }] of odds) {
    const [row, col] = locate(board, name);
    brush.globalAlpha = heat;
    brush.fillRect(col, row, 1, 1);
  }
}

/**
 * A ship that stays where it is keeps its element, and so any animation or drag.
 * @param {Board} board
 * @param {Picture} picture
 * @param {string[]} ships
 */
function drawShips(board, { position, selected, last = '' }, ships) {
  const drawn = new Map();
  for (const ship of ships) {
    const cells = ship.split('-');
    const [row, col] = locate(board, cells[0]);
    const element = board.ships.get(ship) ?? within(board.root, '.ships').appendChild(silhouette(cells.length));
    const sunk = position.sunk.includes(ship);
    element.style.setProperty('--row', `${row}`);
    element.style.setProperty('--col', `${col}`);
    element.classList.toggle('down', locate(board, cells[1])[0] > row);
    element.classList.toggle('sunk', sunk);
    element.classList.toggle('selected', ship === selected);
    element.classList.toggle('last', sunk && cells.includes(last));
    drawn.set(ship, element);
  }
  for (const [ship, element] of board.ships) {
    if (!drawn.has(ship)) element.remove();
  }
  board.ships = drawn;
}
