// Reports drags along a board's rows and columns, and the right button.
import { cellOf, locate } from '../board/board.js';
import { preventFlings } from '../board/input.js';
/** @import { Board } from '../board/board.js' */

/**
 * @typedef {object} Painter
 * @property {(cell: string) => void} tap Told of one that slipped within its cell, which makes no click.
 * @property {(cell: string) => void} rightClick A long press is one too.
 * @property {(first: string, isRight: boolean) => (cells: string[]) => void} drag Told that one has begun.
 *   What it returns is told of the cells from the first to the pointer.
 */

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {boolean} [hasMoved]
 * @property {boolean} [isAcross] Whether it keeps to its row or to its column, so that a drifting finger marks no other.
 * @property {(cells: string[]) => void} [paint]
 */

/** How far a pointer moves, in pixels, before a browser may no longer take it for a click. */
const slop = 8;

/** Milliseconds that make a press a long one. iOS has no event for it. */
const longPress = 450;

const rightButton = 2;

/**
 * @param {Board} board
 * @param {Painter} painter
 * @param {AbortSignal} signal
 */
export function allowPainting(board, painter, signal) {
  const { grid } = board;
  const options = { signal };
  /** @type {Press | null} */
  let press = null;
  /** Whether the latest press is seen to here, so that a click or a menu event that follows it does nothing more. */
  let isHandled = false;

  /** @param {string} cell Ends the press, as a right click there. */
  const endAsRightClick = (cell) => {
    press = null;
    isHandled = true;
    painter.rightClick(cell);
  };

  /** @param {PointerEvent} down */
  const onDown = (down) => {
    isHandled = down.button === rightButton;
    press = down.isPrimary && [0, rightButton].includes(down.button) && cellOf(down) ? { down } : null;
    if (down.pointerType === 'mouse' || isHandled) return;
    setTimeout(() => press?.down === down && !isHandled && !signal.aborted && endAsRightClick(cellOf(down)), longPress);
  };

  /** @param {PointerEvent} event */
  const onMove = (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    const { down } = press;
    const [x, y] = [Math.abs(event.clientX - down.clientX), Math.abs(event.clientY - down.clientY)];
    press.hasMoved ||= Math.hypot(x, y) > slop;
    if (!press.hasMoved) return;
    isHandled = true;
    if (!press.paint) press.isAcross = x > y;
    const cells = cellsUpTo(board, cellOf(down), event, !!press.isAcross);
    if (cells.length > 1) press.paint ??= painter.drag(cellOf(down), down.button === rightButton);
    press.paint?.(cells);
  };

  /** @param {PointerEvent} event */
  const onUp = (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    const { down, hasMoved, paint } = press;
    press = null;
    if (paint) return;
    if (down.button === rightButton) painter.rightClick(cellOf(down));
    else if (hasMoved) painter.tap(cellOf(down));
  };

  /** @param {MouseEvent} event A Mac's Control-click, the menu key, or a long press that is ahead of the timer. */
  const onMenu = (event) => {
    event.preventDefault();
    if (!isHandled && cellOf(event)) endAsRightClick(cellOf(event));
  };

  grid.addEventListener('pointerdown', onDown, options);
  grid.addEventListener('click', (event) => isHandled && event.detail > 0 && event.stopPropagation(), {
    signal,
    capture: true,
  });
  preventFlings(board, () => !!press?.hasMoved, signal);
  grid.addEventListener('contextmenu', onMenu, options);
  grid.addEventListener('keydown', ({ repeat }) => (isHandled &&= repeat), options);
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', () => (press = null), options);
}

/**
 * The cells of a row or a column, from one as far as the pointer.
 * @param {Board} board
 * @param {string} first
 * @param {PointerEvent} pointer
 * @param {boolean} isAcross
 */
function cellsUpTo(board, first, { clientX, clientY }, isAcross) {
  const { left, top, height } = board.grid.getBoundingClientRect();
  const [row, col] = locate(board, first);
  const line = isAcross ? board.names[row] : board.names.map((cells) => cells[col]);
  const from = line.indexOf(first);
  const to = Math.floor((isAcross ? clientX - left : clientY - top) / (height / board.names.length));
  return line.filter((_, n) => n >= Math.min(from, to) && n <= Math.max(from, to));
}
