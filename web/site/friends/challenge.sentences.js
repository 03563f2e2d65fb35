// What a challenge's result says.
import { rulesName } from '../text/rules.js';
import { say, sayAll, sentences } from '../text/say.js';
/** @import { Challenge } from '../engine/links.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Headline } from '../shell/stage.js' */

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
