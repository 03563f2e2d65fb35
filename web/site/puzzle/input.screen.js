// What taps, drags and keys do to a puzzle.
import { cellOf, locate } from '../board/board.js';
import { arrows, keyName, listen } from '../board/input.js';
import { byId } from '../shell/dom.js';
import { linesOf } from './board.screen.js';
import { allowPainting } from './paint.screen.js';
/** @import { Board } from '../board/board.js' */
/** @import { BoardInput } from '../board/input.js' */
/** @import { Line } from './board.screen.js' */
/** @import { Painter } from './paint.screen.js' */
/** @import { PuzzleActions, PuzzleView } from './screen.js' */

/**
 * @param {Board} board
 * @param {() => PuzzleView} view
 * @param {PuzzleActions} actions
 * @param {AbortSignal} signal
 */
export function listenToPuzzle(board, view, actions, signal) {
  /** @type {(kind: Line['kind'], name: string) => void} */
  const flood = (kind, name) =>
    linesOf(view())
      .filter((line) => line.kind === kind && line.name === name)
      .forEach(actions.flood);

  /**
   * A drag spreads the mark that it begins on over empty cells, or water if there is none.
   * @type {Painter['drag']}
   */
  function drag(first, isRight) {
    const mark = isRight || first in view().check.pieces ? 'ship' : 'water';
    let continues = false;
    return (cells) => (continues = actions.fill(mark, cells, { continues }) || continues);
  }

  /**
   * The drag that Shift and the arrows are making.
   * @type {((cells: string[]) => void) | undefined}
   */
  let keyDrag;

  /** @type {Record<string, ((cell: string) => void) | undefined>} */
  const cellKeys = {
    s: (cell) => actions.toggle('ship', cell),
    w: (cell) => actions.toggle('water', cell),
    Delete: actions.erase,
    Backspace: actions.erase,
    r: (cell) => flood('row', cell[0]),
    c: (cell) => flood('column', cell.slice(1)),
  };

  /** @type {Required<BoardInput>['key']} */
  function key(name, cell, { shiftKey, repeat }) {
    const step = shiftKey && arrows[name];
    if (step) {
      const [row, col] = locate(board, cell);
      keyDrag ??= drag(cell, false);
      keyDrag([cell, board.names[row + step[0]]?.[col + step[1]] ?? cell]);
      return false; // The arrow still moves the focus.
    }
    keyDrag = undefined;
    if (!repeat) cellKeys[name]?.(cell);
    return name in cellKeys;
  }

  const letterKeys = {
    u: actions.undo,
    y: actions.redo,
    h: actions.hint,
    p: actions.suppose,
    k: actions.keep,
    t: actions.takeBack,
    v: actions.check,
    g: actions.goBack,
  };

  /** @param {KeyboardEvent} event Undo's usual keys work wherever the focus is. */
  function onPageKey(event) {
    const name = keyName(event);
    const isCommand = event.ctrlKey || event.metaKey;
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = isCommand
      ? { z: event.shiftKey ? actions.redo : actions.undo, y: actions.redo }
      : { ...letterKeys, ...(event.shiftKey && { h: actions.stepBack }) };
    const isElsewhere = /** @type {Element} */ (event.target).closest('dialog, input');
    // A letter alone is a shortcut only on the board, where no speech or screen reader types it by chance.
    if (!keys[name] || isElsewhere || event.altKey || !(isCommand || cellOf(event))) return;
    event.preventDefault();
    if (!event.repeat || name !== 'h') keys[name]();
  }

  /** @param {MouseEvent} event */
  function onTotal(event) {
    const { row, column } = /** @type {HTMLElement} */ (event.target).dataset;
    if (row) flood('row', row);
    if (column) flood('column', column);
  }

  // The keys are told of only to someone who moves by them.
  listen(board, { pick: actions.cycle, key, move: () => (byId('keys').hidden = false) }, signal);
  allowPainting(board, { drag, tap: actions.cycle, rightClick: (cell) => actions.toggle('ship', cell) }, signal);
  board.grid.toggleAttribute('data-repeats', true);
  board.root.addEventListener('click', onTotal, { signal });
  addEventListener('keydown', onPageKey, { signal });
}
