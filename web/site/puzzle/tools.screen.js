// The puzzle's row of buttons, and Check.
import { byId, setAttribute, setText } from '../shell/dom.js';
import { say } from '../text/say.js';
/** @import { PuzzleActions, PuzzleView } from './screen.js' */

/** @param {PuzzleActions} actions */
export function connectTools(actions) {
  byId('hint').onclick = actions.hint;
  byId('step-back').onclick = actions.stepBack;
  byId('skip-steps').onclick = actions.skipSteps;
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
export function drawTools({ hint, chainStep, trial, verdict, offersEasy, canUndo, canRedo }) {
  const hasSteps = !!hint && hint.chain.length > 2;
  const goesOn = !!hint?.chain[chainStep + 1];
  const shows = {
    hint: !trial,
    keep: trial,
    'easy-first': offersEasy,
    'step-back': hasSteps,
    suppose: !trial && !offersEasy && !hasSteps,
    'take-back': trial,
    undo: !offersEasy,
    redo: verdict !== 'wrong' && !offersEasy && !hasSteps,
    'skip-steps': hasSteps,
    'go-back': verdict === 'wrong',
  };
  for (const [id, isShown] of Object.entries(shows)) byId(id).hidden = !isShown;
  setAttribute(byId('undo'), 'aria-disabled', !canUndo);
  setAttribute(byId('redo'), 'aria-disabled', !canRedo);
  byId('take-back').classList.toggle('primary', verdict !== 'wrong');

  const label = say('puzzle.hint', { mark: hint?.mark ?? '', count: hint?.cells.length });
  setText(byId('hint'), goesOn ? say('hints.next') : label);
  byId('hint').classList.toggle('primary', !!hint);
  // Quick presses run through a chain, and stop short of making its mark.
  byId('hint').toggleAttribute('data-repeats', goesOn);
  setAttribute(byId('step-back'), 'aria-disabled', chainStep === 1);
  setAttribute(byId('skip-steps'), 'aria-disabled', !goesOn);
}
