// The coach's sentences. The reason for blaming a shot comes from the engine.
import { say, sayReason, sentences, write } from './say.js';
/** @import { Step, Summary } from '../engine/coach.js' */
/** @import { Practice } from '../state/practice.js' */
/** @import { Headline } from '../ui/stage.js' */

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
 * @returns {Headline}
 */
export function practiceHeadline(step, { shot, tried, solved, refused }) {
  if (solved && !tried) return headline(shot, step);
  if (solved && tried) {
    const line = sentences(sayReason(step.reason), say('review.chanceOfTry', tried));
    return { title: say('review.found', tried), line, tone: 'won' };
  }
  const fault = tried?.chance ? say('review.notBest', tried) : sayReason(tried?.reason);
  const again = fault && sentences(fault, say('review.tryAgain'));
  return {
    title: say('review.findBetter', { number: shot + 1 }),
    line: sayReason(refused) || again || say('review.whereInstead', step),
  };
}
