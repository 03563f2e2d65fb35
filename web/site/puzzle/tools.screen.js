// The puzzle's row of buttons, and Check.
import { byId, setAttribute } from '../shell/dom.js';
/** @import { PuzzleActions, PuzzleView } from './screen.js' */

/** @param {PuzzleActions} actions */
export function connectTools(actions) {
  byId('hint').onclick = actions.hint;
  byId('suppose').onclick = actions.suppose;
  byId('keep').onclick = actions.keep;
  byId('take-back').onclick = actions.takeBack;
  byId('undo').onclick = actions.undo;
  byId('redo').onclick = actions.redo;
  byId('check').onclick = actions.check;
  byId('go-back').onclick = actions.goBack;
  byId('start-over').onclick = actions.startOver;
}

/**
 * A button gives its place to another, so that Undo stays under the finger all the way through a supposition.
 * @param {PuzzleView} view
 */
export function drawTools({ trial, verdict, offersEasy, canUndo, canRedo }) {
  const shows = {
    hint: !trial,
    keep: trial,
    'easy-first': offersEasy,
    suppose: !trial && !offersEasy,
    'take-back': trial,
    undo: !offersEasy,
    redo: verdict !== 'wrong' && !offersEasy,
    'go-back': verdict === 'wrong',
  };
  for (const [id, isShown] of Object.entries(shows)) byId(id).hidden = !isShown;
  setAttribute(byId('undo'), 'aria-disabled', !canUndo);
  setAttribute(byId('redo'), 'aria-disabled', !canRedo);
  byId('take-back').classList.toggle('primary', verdict !== 'wrong');
}
