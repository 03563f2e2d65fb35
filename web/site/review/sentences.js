// The coach's sentences. The reason for blaming a shot comes from the engine.
import { say, sayReason, sentences, write } from '../text/say.js';
import { wastedIn } from './verdicts.js';
/** @import { Reason } from '../engine/bridge.js' */
/** @import { ShotVerdict, Summary, VolleyVerdict } from '../engine/coach.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Headline } from '../shell/stage.js' */
/** @import { Practice } from './practice.js' */
/** @import { ReviewView } from './screen.js' */

/**
 * @param {number} n From 0.
 * @param {ShotVerdict | undefined} verdict
 * @returns {Headline}
 */
export function headline(n, verdict) {
  const values = { ...verdict, number: n + 1 };
  if (!verdict) return { title: say('review.shot', values), line: say('page.counting') };
  const [reason, comparison] = [sayReason(verdict.reason), say('review.comparison', verdict)];
  if (verdict.cost) return { title: say('review.betterShot', values), line: sentences(reason, comparison) };
  const line = reason
    ? sentences(comparison, reason)
    : say('review.praise', { ...verdict, isBest: verdict.better === verdict.cell });
  return { title: say('review.shotAndResult', values), line };
}

/** An aim this close under the hard computer's counts as its equal. */
const nearlyHard = 0.02;

/**
 * How the review opens: on the aim, and the shot that cost the most.
 * @param {ReviewView} view
 * @param {Rules} rules
 * @returns {Headline}
 */
export function opening({ verdicts, current, summary, name = '' }, { levelAims: [easy, normal, hard] }) {
  const verdict = verdicts[current];
  if (!summary || !verdict) return { title: say('page.counting'), line: '' };
  const { aim } = summary;
  const rank = aim >= hard - nearlyHard ? 'hard' : aim > normal ? 'normal' : aim > easy ? 'easy' : 'none';
  const costliest = say('review.costliestShot', { ...verdict, number: current + 1 });
  return {
    title: say('review.verdict', { name, aim, rank }),
    line: verdict.cost
      ? sentences(costliest, sayReason(verdict.reason))
      : sentences(say('review.costliest', { count: 0 })),
  };
}

/**
 * The levels' marks on the scale. Two that would overlap share a label.
 * @param {number[]} aims
 */
export function levelMarks([easy, normal, hard]) {
  /** @type {(aim: number, ...levels: string[]) => { aim: number, label: string }} */
  const mark = (aim, ...levels) => ({ aim, label: write(levels, 'level') });
  const upper = hard - normal < 0.08 ? [mark(hard, 'normal', 'hard')] : [mark(normal, 'normal'), mark(hard, 'hard')];
  return [mark(easy, 'easy'), ...upper];
}

/** @param {Summary} summary */
export function luckLine({ luck }) {
  const hits = Math.round(Math.abs(luck));
  return say(hits === 0 ? 'review.evenLuck' : luck > 0 ? 'review.lucky' : 'review.unlucky', { hits });
}

/**
 * Compares the later half of the latest unaided games with the earlier, once there are enough.
 * @param {(number | undefined)[]} latest
 */
export function progressLine(latest) {
  const aims = latest.flatMap((aim) => aim ?? []);
  const games = Math.floor(aims.length / 2);
  if (games < 2) return '';
  const mean = (/** @type {number[]} */ part) => part.reduce((sum, aim) => sum + aim) / games;
  const [before, now] = [aims.slice(-2 * games, -games), aims.slice(-games)].map(mean);
  return say('review.progress', { games, now, before });
}

/**
 * @param {ShotVerdict} verdict The shot that was fired.
 * @param {Practice} practice
 * @param {Reason} [refused] Why the latest try named no cell.
 * @returns {Headline}
 */
export function practiceHeadline(verdict, { shot, tried, solved }, refused) {
  if (solved && !tried) return headline(shot, verdict);
  if (solved && tried) {
    const line = sentences(sayReason(tried.reason), say('review.chanceOfTry', tried));
    return { title: say('review.found', tried), line, tone: 'won' };
  }
  const fault = tried && sentences(tried.chance > 0 && say('review.notBest', tried), sayReason(tried.reason));
  const again = fault && sentences(fault, say('review.tryAgain'));
  return {
    title: say('review.findBetter', { number: shot + 1 }),
    line: sayReason(refused) || again || say('review.whereInstead', verdict),
  };
}

/**
 * @param {number} n From 0.
 * @param {VolleyVerdict | undefined} verdict
 * @returns {Headline}
 */
export function volleyHeadline(n, verdict) {
  if (!verdict) return { title: say('page.counting'), line: '' };
  const { shots } = verdict;
  const hits = shots.filter(({ hit }) => hit).length;
  return {
    title: say('salvo.review.title', { number: n + 1, hits, shots: shots.length }),
    line: say('salvo.review.line', { wasted: wastedIn(verdict) }),
  };
}

/**
 * A shot with no chance that is not blamed had to be fired somewhere.
 * @type {(shot: VolleyVerdict['shots'][number]) => string}
 */
export const volleyShotLine = (shot) =>
  sayReason(shot.reason) || say(shot.chance ? 'salvo.review.shot' : 'salvo.review.spare', shot);
