// The review of a Salvo battle, a volley at a time. It gives no aim, and blames only a shot that had no chance.
import { byId, create, setChildren, showText } from '../shell/dom.js';
import { say } from '../text/say.js';
import { connectMoves } from './moves.screen.js';
import { volleyHeadline, volleyShotLine } from './sentences.js';
import { wastefulVolleys } from './verdicts.js';
/** @import { VolleyVerdict } from '../engine/coach.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Stage } from '../shell/stage.js' */
/** @import { MoveActions } from './moves.screen.js' */

/**
 * @typedef {object} VolleysView
 * @property {(VolleyVerdict | undefined)[]} verdicts With gaps for those not yet judged.
 * @property {number} current
 * @property {{ wasted: number } | null} summary
 * @property {string} [name] Of the one who fired, between two people.
 * @property {string | null} opponent
 */

/**
 * @param {Stage} stage
 * @param {Rules} rules
 * @param {MoveActions} actions
 * @param {AbortSignal} signal
 */
export function mountVolleys(stage, rules, actions, signal) {
  stage.mount('volleys', signal);
  const moves = connectMoves(stage, rules, actions, signal);
  let hasSpoken = false;

  /** @param {VolleysView} view */
  return function draw({ verdicts, current, summary, name, opponent }) {
    showText(byId('caption'), name && say('friends.reviewOf', { name }));
    const verdict = verdicts[current];
    const headline = volleyHeadline(current, verdict);
    stage.headline(headline);
    if (summary && !hasSpoken) stage.readOut();
    hasSpoken = !!summary;
    moves.drawSlider(current, verdicts.length, headline);
    const title = summary && say('salvo.review.verdict', { count: summary.wasted });
    moves.drawBlamed(title, wastefulVolleys(verdicts), 'salvo.review.volley');

    byId('volley-shots').hidden = !verdict;
    if (!verdict) return;
    const { odds, shots } = verdict;
    moves.drawMove({ position: withVolley(verdict), odds, last: shots.map(({ cell }) => cell) }, opponent);
    setChildren(byId('volley-shots'), shots, (shot) =>
      create('li', { class: shot.reason ? 'hot' : '' }, volleyShotLine(shot)),
    );
  };
}

/**
 * The position before a volley, with that volley's hits and misses marked on it.
 * @param {VolleyVerdict} verdict
 */
function withVolley({ position, shots }) {
  const cells = (/** @type {boolean} */ hit) => shots.filter((shot) => shot.hit === hit).map(({ cell }) => cell);
  return { ...position, hits: [...position.hits, ...cells(true)], misses: [...position.misses, ...cells(false)] };
}
