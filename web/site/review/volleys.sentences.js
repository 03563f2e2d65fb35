// What the review of a Salvo battle says.
import { say, sayReason } from '../text/say.js';
/** @import { VolleyVerdict } from '../engine/coach.js' */
/** @import { Headline } from '../shell/stage.js' */

/**
 * A volley of the review.
 * @param {number} n From 0.
 * @param {VolleyVerdict | undefined} step
 * @returns {Headline}
 */
export function reviewHeadline(n, step) {
  if (!step) return { title: say('page.counting'), line: '' };
  const { shots } = step;
  const wasted = shots.filter(({ reason }) => reason).map(({ cell }) => cell);
  const hits = shots.filter(({ hit }) => hit).length;
  return {
    title: say('salvo.review.title', { number: n + 1, hits, shots: shots.length }),
    line: say('salvo.review.line', { wasted }),
  };
}

/**
 * A shot with no chance that is not blamed had to be fired somewhere.
 * @type {(shot: VolleyVerdict['shots'][number]) => string}
 */
export const reviewLine = (shot) =>
  sayReason(shot.reason) || say(shot.chance ? 'salvo.review.shot' : 'salvo.review.spare', shot);
