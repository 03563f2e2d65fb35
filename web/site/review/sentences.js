// The coach's sentences. The reason for blaming a shot comes from the engine.
import { say, sayReason, sentences, write } from '../text/say.js';
/** @import { Reason } from '../engine/bridge.js' */
/** @import { Step, Summary } from '../engine/coach.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Headline } from '../shell/stage.js' */
/** @import { Practice } from './practice.js' */
/** @import { ReviewView } from './screen.js' */

/**
 * @param {number} n From 0.
 * @param {Step | undefined} step
 * @returns {Headline}
 */
export function headline(n, step) {
  const values = { ...step, number: n + 1 };
  if (!step) return { title: say('review.shot', values), line: say('page.counting') };
  const [reason, comparison] = [sayReason(step.reason), say('review.comparison', step)];
  if (step.cost) return { title: say('review.betterShot', values), line: sentences(reason, comparison) };
  const line = reason
    ? sentences(comparison, reason)
    : say('review.praise', { ...step, isBest: step.better === step.cell });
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
export function verdict({ steps, current, summary, name = '' }, { levelAims: [easy, normal, hard] }) {
  const step = steps[current];
  if (!summary || !step) return { title: say('page.counting'), line: '' };
  const { aim } = summary;
  const rank = aim >= hard - nearlyHard ? 'hard' : aim > normal ? 'normal' : aim > easy ? 'easy' : 'none';
  const costliest = say('review.costliestShot', { ...step, number: current + 1 });
  return {
    title: say('review.verdict', { name, aim, rank }),
    line: step.cost ? sentences(costliest, sayReason(step.reason)) : sentences(say('review.costliest', { count: 0 })),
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
 * @param {Step} step The shot that was fired.
 * @param {Practice} practice
 * @param {Reason} [refused] Why the latest try named no cell.
 * @returns {Headline}
 */
export function practiceHeadline(step, { shot, tried, solved }, refused) {
  if (solved && !tried) return headline(shot, step);
  if (solved && tried) {
    const line = sentences(sayReason(tried.reason), say('review.chanceOfTry', tried));
    return { title: say('review.found', tried), line, tone: 'won' };
  }
  const fault = tried && sentences(tried.chance > 0 && say('review.notBest', tried), sayReason(tried.reason));
  const again = fault && sentences(fault, say('review.tryAgain'));
  return {
    title: say('review.findBetter', { number: shot + 1 }),
    line: sayReason(refused) || again || say('review.whereInstead', step),
  };
}
