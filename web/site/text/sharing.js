// What goes with a daily's or a challenge's link, and what a challenge's result says.
import { rulesName } from './rules.js';
import { say, sayAll, sentences } from './say.js';
/** @import { Challenge, Help } from '../engine/links.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Headline } from '../ui/stage.js' */

/**
 * A game without a miss can only be matched.
 * @param {Rules} rules
 * @param {number} score
 */
export const isPerfect = ({ lengths }, score) => score === lengths.reduce((sum, length) => sum + length);

/** @type {(rules: Rules, score: number) => string} */
export const canYouBeat = (rules, score) => say('challenge.canYouBeat', { isPerfect: isPerfect(rules, score) });

/**
 * How some shots compare with a challenge's score, if it has one.
 * @param {'challenge.outcome' | 'challenge.comparison'} key
 * @param {Challenge} challenge
 * @param {number} shots
 */
export function compareWith(key, { score, help }, shots) {
  const outcome = shots === score ? 'same' : shots < score ? 'better' : 'worse';
  return score ? say(key, { score, help, outcome }) : '';
}

/** @param {Challenge} result */
export const resultMessage = (result) =>
  sentences(say('challenge.resultMessage', result), compareWith('challenge.comparison', result, result.answer));

/**
 * What a result that has been sent back opens as.
 * @param {Challenge} result
 * @param {Rules} rules
 * @returns {Headline}
 */
export function resultHeadline(result, rules) {
  const { title, line } = sayAll('challenge.result', { ...result, rules: rulesName(rules) });
  return { title, line: sentences(line, compareWith('challenge.comparison', result, result.answer)) };
}

/** How many dots the bar of a shared aim has. */
const barLength = 10;

/**
 * A daily's result, which names no cell.
 * @param {{ date: string, help: Help, shots: number, aim: number, hardScore: number }} result
 */
export function dailyResult(result) {
  const bar = '●'.repeat(Math.round(result.aim * barLength)).padEnd(barLength, '○');
  const { heading, aim, shots } = sayAll('daily.result', { ...result, bar });
  return [heading, aim, shots].join('\n');
}
