// Lets a board's ships be dragged.
import { cellOf } from './board.js';
import { preventFlings } from './input.js';
/** @import { Offset } from '../engine/fleets.js' */
/** @import { Board } from './board.js' */

/** How far a pointer moves, in pixels, before a tap becomes a drag. */
const dragThreshold = 8;

/**
 * @param {Board} board
 * @param {(cell: string, by: Offset) => void} onDrop Told where a ship was taken hold of, and how far it went.
 * @param {AbortSignal} signal
 */
export function allowDragging(board, onDrop, signal) {
  const { grid } = board;
  const options = { signal };
  /** @type {{ ship: SVGElement, down: PointerEvent, moved: boolean } | null} */
  let drag = null;

  const letGo = () => {
    drag?.ship.classList.remove('dragged');
    drag?.ship.style.removeProperty('translate');
    drag = null;
  };

  /** @param {PointerEvent} down */
  const onDown = (down) => {
    const ship = board.ships.get(cellOf(down));
    if (ship && down.isPrimary && down.button === 0) drag = { ship, down, moved: false };
  };

  /** @param {PointerEvent} event */
  const onMove = (event) => {
    if (event.pointerId !== drag?.down.pointerId) return;
    const [x, y] = travel(drag.down, event);
    drag.moved ||= Math.hypot(x, y) > dragThreshold;
    if (!drag.moved) return;
    drag.ship.classList.add('dragged');
    drag.ship.style.translate = `${x}px ${y}px`;
    grid.setPointerCapture(event.pointerId); // so the click that ends a drag names no cell
  };

  /** @param {PointerEvent} event */
  const onUp = (event) => {
    if (event.pointerId !== drag?.down.pointerId) return;
    const { ship, down, moved } = drag;
    letGo();
    const [x, y] = travel(down, event);
    const size = grid.clientHeight / board.names.length;
    // A shuffle may have taken the ship away meanwhile.
    if (moved && ship.isConnected) onDrop(cellOf(down), [Math.round(y / size), Math.round(x / size)]);
  };

  board.root.classList.add('draggable');
  preventFlings(board, () => !!drag?.moved, signal);
  grid.addEventListener('pointerdown', onDown, options);
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', letGo, options);
  signal.addEventListener('abort', () => {
    letGo();
    board.root.classList.remove('draggable');
  });
}

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function travel(from, to) {
  return [to.clientX - from.clientX, to.clientY - from.clientY];
}
