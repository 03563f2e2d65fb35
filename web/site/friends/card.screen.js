// A screen with no board, which has a headline and what can be done next, and the boxes for players' names.
import { closeDialog, showDialog } from '../shell/dialogs.js';
import { byId, drawChoices, fieldById, onSubmit, within } from '../shell/dom.js';
/** @import { Choice } from '../shell/dom.js' */
/** @import { Headline, Stage } from '../shell/stage.js' */

/**
 * @param {Stage} stage
 * @param {Headline & { icon: string, choices: Choice[] }} card
 * @param {AbortSignal} signal
 */
export function mountCard(stage, { icon, choices, ...headline }, signal) {
  stage.mount('card', signal);
  stage.putBoardAway();
  stage.headline(headline);
  within(byId('card-icon'), 'use').setAttribute('href', `#icon-${icon}`);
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

/**
 * Asks for the player's name. Leaving the dialog is no answer.
 * @param {string} name As it stands.
 * @param {(name: string) => void} onAnswer Told during the click, which the dialog's own promise is too late for.
 * @param {AbortSignal} signal
 */
export function askName(name, onAnswer, signal) {
  /** @param {string} given */
  function answer(given) {
    closeDialog('ask-name');
    onAnswer(given);
  }
  fieldById('name').value = name;
  onSubmit(byId('name-form'), () => answer(fieldById('name').value));
  byId('no-name').onclick = () => answer('');
  showDialog('ask-name', signal);
}
