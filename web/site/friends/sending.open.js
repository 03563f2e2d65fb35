// Hands a link to the player to pass on, and notes when it has gone.
import { canYouBeat } from '../play/ending.sentences.js';
import { linkTo } from '../shell/address.js';
import { share } from '../shell/share.js';
import { rulesName } from '../text/rules.js';
import { say, sentences } from '../text/say.js';
import { makeChallenge } from './challenges.js';
import { duelValues, stepOf } from './duel.sentences.js';
import { markSent } from './list.js';
import { linkToSend } from './rematches.js';
import { rivalOfSeries } from './rivals.js';
import { rematchMessage } from './sentences.js';
/** @import { ChallengeParts } from '../engine/links.js' */
/** @import { App } from '../shell/app.js' */
/** @import { Choice } from '../shell/dom.js' */
/** @import { DuelSlot } from './duels.js' */

/**
 * @param {App} app
 * @param {ChallengeParts} parts
 * @param {AbortSignal} signal
 */
export function makeAndSendChallenge(app, parts, signal) {
  const { link, code, score, help } = makeChallenge(app, parts);
  const rules = app.engine.rules(parts.rules);
  const message = say('challenge.message', { score, help, rules: rulesName(rules) });
  const text = sentences(message, score > 0 && canYouBeat(rules, score));
  const onSent = () => markSent(app.store, `own-challenge/${code}`);
  share({ title: say('challenge.shareTitle'), text, link: linkTo(link), onSent }, signal);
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
  const text = rival ? rematchMessage(rival, rules) : say(`duel.${stepOf(duel)}.message`, duelValues(duel, rules));
  const onSent = () => markSent(store, slot);
  return {
    label,
    action: () => share({ title: label, text, link: linkTo(linkToSend({ engine, store }, link)), onSent }, signal),
  };
}
