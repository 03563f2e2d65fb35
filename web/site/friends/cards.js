// What tells of friends from outside their tab: the cards on the front page, and the tab's dot.
import { drawDot } from '../shell/address.js';
import { soon } from '../shell/soon.js';
import { say, sayAll, sideBySide } from '../text/say.js';
import { bearsOnWaiting, isAnyoneWaiting, isWaiting } from './list.js';
import { listRivals } from './rivals.js';
import { gameRow, nextMove, scoreLine } from './sentences.js';
/** @import { App } from '../shell/app.js' */
/** @import { LinkCard } from '../shell/link-cards.js' */
/** @import { Core } from '../storage/store.js' */

/** @type {() => LinkCard} */
export const friendsCard = () => ({ ...sayAll('cards.friends'), icon: 'friends', place: 'friends' });

/**
 * @param {Core} core
 * @returns {LinkCard | undefined}
 */
export function waitingCard(core) {
  if (!isAnyoneWaiting(core)) return;
  const rival = listRivals(core).find(({ games }) => games.some(isWaiting));
  const game = rival?.games.find(isWaiting);
  if (!rival || !game) return;
  const row = gameRow(game, core.engine.rules(game.rules), '');
  const [name] = rival.names;
  const lines = name && {
    title: say('cards.yourMove', { name, move: nextMove(game) }),
    line: sideBySide(row.line, scoreLine(rival)),
  };
  return { ...row, ...lines, icon: 'friends', badge: '' };
}

/**
 * Keeps a dot on the Friends tab while a friend is waiting on the player.
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function followWaiting(app, signal) {
  const draw = () => drawDot('tab-friends', isAnyoneWaiting(app));
  app.store.watch(bearsOnWaiting, soon(draw, signal), signal);
  draw();
}
