// The 4×3 game's slot, and the shots that come before its screen.
import { begin } from '../storage/games.js';
import { Match } from './match.js';
/** @import { Core } from '../storage/store.js' */
/** @import { GameKind } from './match.js' */

/** @type {GameKind} */
export const miniKind = { slot: 'mini', counts: { mode: 'mini' } };

/**
 * Fires the shots that were chosen on an empty board while the engine loaded.
 * @param {Core} core
 * @param {string[]} cells
 * @returns {boolean} False if the game is no longer the empty one that the player saw.
 */
export function fireWaitingShots(core, cells) {
  begin(core, 'mini');
  const firing = new AbortController();
  const match = new Match(core, miniKind, { onChange() {}, onGone() {} }, firing.signal);
  const fresh = match.state.shots === 0;
  if (fresh) cells.forEach((cell) => match.choose(cell));
  firing.abort();
  return fresh;
}
