// What an ending says of the player's record, and what goes with a link that is shared from it.
import { say, sayAll, sentences, sideBySide } from '../text/say.js';
/** @import { Help } from '../engine/links.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { Score } from '../storage/record.js' */

/**
 * @param {StoredGame} game A finished one.
 * @param {Score} score That it is part of.
 * @param {number} [streak] Of dailies.
 */
export function recordLine({ standing, help }, score, streak) {
  // A battle's ending tells its margin and not its shots, so a best would compare with nothing.
  if (standing.opponent) return say('ending.wins', score);
  const { best } = score;
  const line = sideBySide(
    !!best && say('ending.best', score),
    streak ? say('ending.streak', { days: streak }) : say('ending.played', score),
  );
  const wouldBeBest = standing.winner === 'player' && standing.shots < (best ?? Infinity);
  return wouldBeBest && help.length ? sentences(line, say('ending.noBest', { help })) : line;
}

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
