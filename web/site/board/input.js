// Reports the keys and the pointer on a board.
import { cellOf, focusCell, locate, pointAt, setStop } from './board.js';
/** @import { Offset } from '../engine/fleets.js' */
/** @import { Board } from './board.js' */

/**
 * @typedef {object} BoardInput What a screen does with a board's input.
 * @property {(cell: string, by: 'touch' | 'mouse' | 'key') => void} [pick]
 * @property {(cell: string) => void} [move] Told when the keys go to another cell.
 * @property {(key: string, cell: string, event: KeyboardEvent) => boolean} [key] True if it used the key.
 */

/** @type {Record<string, Offset | undefined>} */
export const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Board} board
 * @param {BoardInput} input
 * @param {AbortSignal} signal
 */
export function listen(board, input, signal) {
  const { grid } = board;
  const options = { signal };
  let touched = false;
  /** Whether the focus is being moved by a press. */
  let pressing = false;

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const cell = cellOf(event);
    if (cell) input.pick?.(cell, touched && event.detail > 0 ? 'touch' : 'mouse');
  };
  /** @param {PointerEvent} event */
  const onMove = (event) => {
    const cell = cellOf(event);
    if (event.pointerType !== 'touch' && cell !== board.pointed) pointAt(board, cell);
  };
  /** @param {FocusEvent} event */
  const onFocus = (event) => {
    const before = board.stop;
    setStop(board, cellOf(event) || before);
    if (!pressing && board.stop !== before) input.move?.(board.stop);
    if (grid.querySelector(':focus-visible')) pointAt(board, board.stop);
  };

  grid.addEventListener('pointerdown', (event) => (touched = event.pointerType === 'touch'), options);
  grid.addEventListener('mousedown', () => (pressing = true), options);
  addEventListener('mouseup', () => (pressing = false), options);
  grid.addEventListener('click', onClick, options);
  grid.addEventListener('pointermove', onMove, options);
  grid.addEventListener('pointerleave', () => pointAt(board, ''), options);
  grid.addEventListener('focusin', onFocus, options);
  grid.addEventListener('focusout', () => pointAt(board, ''), options);
  grid.addEventListener('keydown', (event) => useKey(board, input, event) && event.preventDefault(), options);
  signal.addEventListener('abort', () => grid.removeAttribute('data-repeats'));
}

/**
 * @param {Board} board
 * @param {BoardInput} input
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key did anything.
 */
function useKey(board, input, event) {
  const { key, ctrlKey } = event;
  const cell = cellOf(event);
  const [row, col] = locate(board, cell);
  const step = arrows[key];
  if (event.altKey || event.metaKey) return false;
  if (!ctrlKey && input.key?.(keyName(event), cell, event)) return true;

  if (step) {
    focusCell(board, board.names[row + step[0]]?.[col + step[1]]);
  } else if (key === 'Home' || key === 'End') {
    const line = ctrlKey ? board.names.flat() : board.names[row];
    focusCell(board, line.at(key === 'Home' ? 0 : -1));
  } else if (key === 'PageUp' || key === 'PageDown') {
    focusCell(board, board.names.at(key === 'PageUp' ? 0 : -1)?.[col]);
  } else if (key === 'Enter' || key === ' ') {
    if (!event.repeat) input.pick?.(cell, 'key');
  } else {
    return false;
  }
  return true;
}

/**
 * A key's name, with letters in lower case. On a keyboard of another alphabet,
 * a letter is named by its place.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code }) {
  if (key.length > 1) return key;
  const latin = /[ -~]/.test(key) ? key : (code.match(/^Key(.)$/)?.[1] ?? key);
  return latin.toLowerCase();
}

/**
 * Chromium takes the end of a quick drag for a fling, even where nothing scrolls, and spends the next tap on stopping it.
 * @param {Board} board
 * @param {() => boolean} isDragging
 * @param {AbortSignal} signal
 */
export function preventFlings({ grid }, isDragging, signal) {
  grid.addEventListener('touchmove', (event) => isDragging() && event.preventDefault(), { signal, passive: false });
}
