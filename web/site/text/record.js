// What an ending says of the player's record.
import { rulesName } from './rules.js';
import { say, sentences, sideBySide } from './say.js';
/** @import { Rules } from '../engine/rules.js' */
/** @import { StoredGame } from '../state/games.js' */
/** @import { Score } from '../state/record.js' */

/** @type {(rules: Rules, score: Score) => string} */
export const winsLine = (rules, score) => say('ending.wins', { ...score, rules: rulesName(rules) });

/**
 * @param {Rules} rules
 * @param {StoredGame} game A finished one.
 * @param {Score} score That it is part of.
 * @param {number} [streak] Of dailies.
 */
export function recordLine(rules, { standing, help }, score, streak) {
  const { best } = score;
  const results = standing.opponent ? winsLine(rules, score) : say('ending.played', score);
  const line = sideBySide(
    !!best && say('ending.best', score),
    streak ? say('ending.streak', { days: streak }) : results,
  );
  const wouldBeBest = standing.winner === 'player' && standing.shots < (best ?? Infinity);
  return wouldBeBest && help.length ? sentences(line, say('ending.noBest', { help })) : line;
}
