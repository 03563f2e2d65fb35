// What goes with a daily's or a challenge's link.
import { say, sayAll } from '../text/say.js';
/** @import { Help } from '../engine/links.js' */
/** @import { Rules } from '../engine/rules.js' */

/**
 * A game without a miss can only be matched.
 * @param {Rules} rules
 * @param {number} score
 */
export const isPerfect = ({ lengths }, score) => score === lengths.reduce((sum, length) => sum + length);

/** @type {(rules: Rules, score: number) => string} */
export const canYouBeat = (rules, score) => say('challenge.canYouBeat', { isPerfect: isPerfect(rules, score) });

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
