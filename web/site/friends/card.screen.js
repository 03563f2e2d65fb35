// A screen with no board: a headline, perhaps some steps, and what can be done next.
import { byId, create, drawChoices, fieldById, onSubmit, within } from '../shell/dom.js';
/** @import { Choice } from '../shell/dom.js' */
/** @import { Headline, Stage } from '../shell/stage.js' */

/**
 * @param {Stage} stage
 * @param {Headline & { icon: string, steps?: string[], choices: Choice[] }} card
 * @param {AbortSignal} signal
 */
export function mountCard(stage, { icon, steps = [], choices, ...headline }, signal) {
  stage.mount('card', signal);
  stage.putBoardAway();
  stage.headline(headline);
  within(byId('card-icon'), 'use').setAttribute('href', `#icon-${icon}`);
  byId('steps').append(...steps.map((step) => create('li', {}, step)));
  byId('steps').hidden = steps.length === 0;
  drawChoices(byId('next'), choices);
  onSubmit(byId('names'), choices[0].action);
  stage.readOut();
}

/**
 * Adds a box for each of two names to the card.
 * @param {string[]} names
 * @param {(names: string[]) => void} onChange
 */
export function offerNames(names, onChange) {
  const boxes = [fieldById('first-name'), fieldById('second-name')];
  boxes.forEach((box, seat) => (box.value = names[seat]));
  byId('names').hidden = false;
  byId('names').oninput = () => onChange(boxes.map((box) => box.value));
}
