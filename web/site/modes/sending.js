// Hands a link to the player to pass on, and notes when it has gone.
import { makeChallenge } from '../state/challenges.js';
import { markSent } from '../state/friend-games.js';
import { linkToSend } from '../state/rematches.js';
import { rivalOfSeries } from '../state/rivals.js';
import { duelValues, stepOf } from '../text/duel.js';
import { rematchMessage } from '../text/friend-games.js';
import { rulesName } from '../text/rules.js';
import { say, sentences } from '../text/say.js';
import { canYouBeat } from '../text/sharing.js';
import { linkTo } from '../ui/address.js';
import { share } from '../ui/share.js';
/** @import { ChallengeParts } from '../engine/links.js' */
/** @import { DuelSlot } from '../state/duels.js' */
/** @import { Choice } from '../ui/dom.js' */
/** @import { App } from './tabs.js' */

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
