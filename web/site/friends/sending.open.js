// Hands a challenge to the player to pass on, and notes when it has gone.
import { canYouBeat } from '../play/ending.sentences.js';
import { linkTo } from '../shell/address.js';
import { share } from '../shell/share.js';
import { rulesName } from '../text/rules.js';
import { say, sentences } from '../text/say.js';
import { makeChallenge } from './challenges.js';
import { markSent } from './list.js';
/** @import { ChallengeParts } from '../engine/links.js' */
/** @import { App } from '../shell/app.js' */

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
