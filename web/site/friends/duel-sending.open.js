// Hands a duel's link to the player to pass on, with their name, and notes when it has gone.
import { linkTo } from '../shell/address.js';
import { share } from '../shell/share.js';
import { say, sentences } from '../text/say.js';
import { askName } from './card.screen.js';
import { duelValues, onlyFor, recipientOf, stepOf } from './duel.sentences.js';
import { markSent } from './list.js';
import { readFriends, rename } from './players.js';
import { linkToSend } from './rematches.js';
import { rivalOfSeries } from './rivals.js';
import { rematchMessage } from './sentences.js';
/** @import { App } from '../shell/app.js' */
/** @import { Choice } from '../shell/dom.js' */
/** @import { DuelSlot } from './duels.js' */

/** @type {(app: App) => boolean} */
function hasAnswered({ store }) {
  const { name, nameAsked } = readFriends(store);
  return !!(name || nameAsked);
}

/** @typedef {(app: App, then: (name: string) => void, signal: AbortSignal) => void} NameStep */

/** @type {NameStep} */
function changeName({ engine, store }, then, signal) {
  /** @param {string} typed */
  function onAnswer(typed) {
    const name = engine.tidyName(typed);
    rename(store, name);
    then(name);
  }
  askName(readFriends(store).name, onAnswer, signal);
}

/**
 * Goes on with the player's name, which is asked for the first time only. Either way that is
 * during a click, so a link can be shared.
 * @type {NameStep}
 */
export function withName(app, then, signal) {
  if (hasAnswered(app)) then(readFriends(app.store).name);
  else changeName(app, then, signal);
}

/**
 * Lets a player who has been asked for their name give another.
 * @type {(app: App, signal: AbortSignal) => Choice | undefined}
 */
export function nameChoice(app, signal) {
  if (!hasAnswered(app)) return;
  return { label: say('duel.name.change', readFriends(app.store)), action: () => changeName(app, app.reopen, signal) };
}

/**
 * The choice that sends one of a duel's links.
 * @param {App} app
 * @param {string} link
 * @param {DuelSlot | `invitation/${string}`} slot That made it.
 * @param {AbortSignal} signal
 * @returns {Choice}
 */
export function sendDuelChoice({ engine, store }, link, slot, signal) {
  const duel = engine.readDuel(link);
  const label = say(`duel.${stepOf(duel)}.send`);
  const rules = engine.rules(duel.rules);
  const rival = stepOf(duel) === 'invitation' && rivalOfSeries({ engine, store }, duel.series);
  const message = rival ? rematchMessage(rival, rules) : say(`duel.${stepOf(duel)}.message`, duelValues(duel, rules));
  const text = sentences(message, recipientOf(duel) && onlyFor(duel));
  const onSent = () => markSent(store, slot);
  return {
    label,
    action: () => share({ title: label, text, link: linkTo(linkToSend({ engine, store }, link)), onSent }, signal),
  };
}
