// The slider and the two buttons that step through a review.
import { byId } from '../shell/dom.js';
/** @import { Stage } from '../shell/stage.js' */

/**
 * @param {Stage} stage
 * @param {HTMLInputElement} slider It counts from 1, and takes the focus.
 * @param {(n: number) => void} onStep Told of a step, from 0.
 * @returns {(n: number) => void} Goes to a step as the buttons do.
 */
export function connectSteps(stage, slider, onStep) {
  /** @param {number} n */
  const goTo = (n) => {
    onStep(n);
    scrollTo(0, 0); // On a phone the sentence may be out of sight.
    stage.readOut();
  };
  slider.oninput = () => onStep(slider.valueAsNumber - 1);
  byId('earlier').onclick = () => goTo(slider.valueAsNumber - 2);
  byId('later').onclick = () => goTo(slider.valueAsNumber);
  slider.focus({ preventScroll: true });
  return goTo;
}
