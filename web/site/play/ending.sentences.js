// What an ending says of the player's record.
import { say, sentences, sideBySide } from '../text/say.js';
/** @import { StoredGame } from '../storage/games.js' */
/** @import { Score } from '../storage/record.js' */

/**
 * @param {StoredGame} game A finished one.
 * @param {Score} score That it is part of.
 * @param {number} [streak] Of dailies.
 */
export function recordLine({ standing, help }, score, streak) {
  const { best } = score;
  const results = standing.opponent ? say('ending.wins', score) : say('ending.played', score);
  const line = sideBySide(
    !!best && say('ending.best', score),
    streak ? say('ending.streak', { days: streak }) : results,
  );
  const wouldBeBest = standing.winner === 'player' && standing.shots < (best ?? Infinity);
  return wouldBeBest && help.length ? sentences(line, say('ending.noBest', { help })) : line;
}
