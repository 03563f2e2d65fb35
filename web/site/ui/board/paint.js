// Reports drags across a board's cells, and the right button.
import { cellOf } from './board.js';

/** @import { Board } from './board.js' */

/**
 * @typedef {object} Painter
 * @property {(cell: string) => void} rightClick A long press is one too.
 * @property {(first: string, isRight: boolean) => (cells: string[]) => void} drag Told that one has begun. What it returns is told of each stretch of cells crossed.
 */

/** How far a pointer moves, in pixels, before a tap becomes a drag. */
const dragThreshold = 12;

const rightButton = 2;

/**
 * @param {Board} board
 * @param {Painter} painter
 * @param {AbortSignal} signal
 */
export function allowPainting(board, painter, signal) {
  const { grid } = board;
  const options = { signal };
  /** @type {{ down: PointerEvent, last: PointerEvent, paint?: (cells: string[]) => void } | null} */
  let press = null;
  let lastButton = 0;

  /** @param {PointerEvent} down */
  const onDown = (down) => {
    lastButton = down.button;
    press = down.isPrimary && [0, rightButton].includes(down.button) && cellOf(down) ? { down, last: down } : null;
  };

  /** @param {PointerEvent} event */
  const onMove = (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    const { down, last } = press;
    if (!press.paint && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < dragThreshold) return;
    grid.setPointerCapture(event.pointerId); // so the click that ends a drag names no cell
    press.paint ??= painter.drag(cellOf(down), down.button === rightButton);
    press.last = event;
    press.paint(cellsBetween(board, last, event));
  };

  /** @param {PointerEvent} event */
  const onUp = (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    if (!press.paint && press.down.button === rightButton) painter.rightClick(cellOf(press.down));
    press = null;
  };

  /** @param {MouseEvent} event Of the right button, which onUp sees to, or else of a long press or a Mac's Control-click. */
  const onMenu = (event) => {
    event.preventDefault();
    if (lastButton === rightButton || press?.paint || !cellOf(event)) return;
    press = null;
    painter.rightClick(cellOf(event));
  };

  grid.addEventListener('pointerdown', onDown, options);
  grid.addEventListener('contextmenu', onMenu, options);
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', () => (press = null), options);
}

/**
 * The cells on the straight line between two events, since a quick pointer skips some.
 * @param {Board} board
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function cellsBetween({ grid, names }, from, to) {
  const { left, top, height } = grid.getBoundingClientRect();
  const size = height / names.length;
  const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const steps = Math.ceil((2 * Math.hypot(across, down)) / size) || 1;
  const cells = Array.from({ length: steps + 1 }, (_, step) => {
    const [x, y] = [from.clientX + (across * step) / steps, from.clientY + (down * step) / steps];
    return names[Math.floor((y - top) / size)]?.[Math.floor((x - left) / size)];
  });
  return [...new Set(cells)].filter(Boolean);
}
