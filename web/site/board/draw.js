// Paints a Picture on a board.
import { setAttribute, within } from '../shell/dom.js';
import { write } from '../text/say.js';
import { drawPointer, layOut, locate, pointAt } from './board.js';
import { boardName, cellName, isOwn } from './sentences.js';
import { silhouette } from './tray.js';
/** @import { Fleet, Ship } from '../engine/fleets.js' */
/** @import { Odds, Position } from '../engine/games.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Board } from './board.js' */

/**
 * @typedef {object} Picture All that a board shows.
 * @property {'enemy' | 'own'} side
 * @property {string} [name] Between two people, who both have a board to fire at.
 * @property {Rules} rules
 * @property {Position} position
 * @property {Fleet | null} [fleet] Ships to show, sunk or not.
 * @property {string[]} [wrecks] Cells where a ship sank that is not drawn.
 * @property {'any' | 'unmarked'} [takes] The cells that can be chosen, if any.
 * @property {boolean} [transposed]
 * @property {string[]} [last] The cells of the latest shot or volley.
 * @property {string | null} [hint]
 * @property {string[]} [chosen] Cells that are about to be fired at.
 * @property {string[]} [selected] One cell, or those of a ship of the fleet.
 * @property {string[]} [zone] Cells to shade.
 * @property {Odds | null} [odds]
 * @property {boolean} [stale] Whether the odds are those of the position before.
 */

/** The likeliest cells show their odds, and so do a few more if they tie. */
const alwaysNumbered = 4;
const mostNumbered = 8;

/** The colour of the likeliest cell. */
const tint = '#3fd0c0b8';

/** On a board this small, every cell has room for its odds. */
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

  const ships = picture.fleet ?? picture.position.sunk;
  const marks = marksOf(picture, ships);
  const odds = oddsOf(picture, marks);
  const { last = [] } = picture;
  const [lastRow, lastCol] = locate(board, last[0]);
  drawShips(board, { ...picture, sunk: picture.position.sunk });
  drawHeat(board, odds);

  for (const [name, cell] of board.cells) {
    const { element } = cell;
    const { mark, ship } = marks.get(name) ?? {};
    const { chance, likeliest = false } = odds.get(name) ?? {};
    const label = cellName(picture, name, { mark, ship, chance });
    const disabled = picture.takes !== 'any' && (picture.takes !== 'unmarked' || !!mark);
    const classes = {
      last: last.includes(name),
      hint: name === picture.hint,
      aimed: !!picture.chosen?.includes(name),
      selected: !picture.fleet && !!picture.selected?.includes(name),
      zone: !!picture.zone?.includes(name),
    };
    const drawn = `${label} ${disabled} ${likeliest} ${classes.zone}`;
    if (drawn === cell.drawn) continue;
    cell.drawn = drawn;

    if (mark && !element.dataset.mark) {
      // New dots spread out from the shot, and the shots of a volley land one after another.
      element.style.setProperty('--order', `${last.indexOf(name)}`);
      element.style.setProperty('--away', `${last.length ? Math.hypot(cell.row - lastRow, cell.col - lastCol) : 0}`);
    }
    for (const [flag, on] of Object.entries(classes)) element.classList.toggle(flag, on);
    setAttribute(element, 'data-mark', mark);
    setAttribute(element, 'aria-disabled', disabled);
    setAttribute(element, 'aria-label', label);
    cell.figure = chance === undefined ? '' : write(chance, 'percent').replace(/\s/, ''); // A cell is narrow.
    cell.numbered = likeliest || classes.aimed || classes.hint || board.cells.size <= fewCells;
    drawPointer(board, cell);
  }
  pointAt(board, board.pointed);
}

/**
 * Leaves a board with one empty cell, and no ship.
 * @param {Board} board
 */
export function wipeBoard(board) {
  layOut(board, [['A1']]);
  within(board.root, '.heat').hidden = true;
  within(board.root, '.ships').replaceChildren();
  board.ships.clear();
}

/** @type {(sunk: Ship[], ship: Ship) => boolean} */
const isSunk = (sunk, ship) => sunk.some((cells) => cells.includes(ship[0]));

/**
 * Each marked cell's mark, and the ship there if one shows.
 * @param {Picture} picture
 * @param {Ship[]} ships
 */
function marksOf({ rules, position, wrecks = [] }, ships) {
  /** @type {Map<string, { mark: string, ship?: Ship }>} */
  const marks = new Map();
  for (const name of rules.showsRuledOut ? position.ruledOut : []) marks.set(name, { mark: 'ruled out' });
  for (const name of position.misses) marks.set(name, { mark: 'miss' });
  for (const ship of ships) {
    const mark = isSunk(position.sunk, ship) ? 'sunk' : 'ship';
    for (const name of ship) marks.set(name, { mark, ship });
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
function oddsOf({ rules, odds, stale }, marks) {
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
      return [name, { chance: stale ? undefined : chance, heat, likeliest }];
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
 * @param {Pick<Picture, 'fleet' | 'selected' | 'last'> & { sunk: Ship[] }} ships With no fleet, the sunk ones show.
 */
export function drawShips(board, { fleet, sunk: wrecks, selected, last = [] }) {
  const holder = within(board.root, '.ships');
  /** @type {Board['ships']} */
  const drawn = new Map();
  for (const ship of fleet ?? wrecks) {
    const before = board.ships.get(ship[0]);
    const element = before?.dataset.cells === `${ship}` ? before : holder.appendChild(silhouette(ship.length));
    const [row, col] = locate(board, ship[0]);
    const sunk = isSunk(wrecks, ship);
    element.dataset.cells = `${ship}`;
    element.style.setProperty('--row', `${row}`);
    element.style.setProperty('--col', `${col}`);
    element.classList.toggle('down', locate(board, ship[1])[0] > row);
    element.classList.toggle('sunk', sunk);
    element.classList.toggle('selected', !!fleet && `${ship}` === `${selected}`);
    element.classList.toggle('last', sunk && ship.some((cell) => last.includes(cell)));
    for (const cell of ship) drawn.set(cell, element);
  }
  for (const [cell, element] of board.ships) {
    if (drawn.get(cell) !== element) element.remove();
  }
  board.ships = drawn;
}
