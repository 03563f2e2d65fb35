// The Friends tab's own screen: the two ways to begin, and the list of games.
import { say, sayAll } from '../../text/say.js';
import { button, byId, create, setChildren, within } from '../dom.js';
import { drawLinkCards, linkCard } from '../link-cards.js';
/** @import { LinkCard } from '../link-cards.js' */
/** @import { Stage } from '../stage.js' */

/** @typedef {LinkCard & { slot: string, badge: string, urgent: boolean }} GameRow */

/**
 * @param {Stage} stage
 * @param {(row: GameRow) => void} onRemove
 * @param {AbortSignal} signal
 */
export function mountFriends(stage, onRemove, signal) {
  stage.mount('friends', signal);
  stage.putBoardAway();
  stage.headline({ title: say('friends.title'), line: '' });
  drawLinkCards(byId('ways'), [
    { ...sayAll('friends.onDevice'), icon: 'device', place: 'friends/device' },
    { ...sayAll('friends.byLink'), icon: 'link', place: 'friends/link' },
  ]);
  stage.readOut();

  /** @param {GameRow} row */
  function item(row) {
    const card = linkCard(row);
    within(card, 'a').append(' ', create('em', { class: row.urgent ? 'badge urgent' : 'badge' }, row.badge));
    const remove = button('×', () => onRemove(row), 'remove');
    remove.setAttribute('aria-label', say('friends.remove', row));
    return create('li', {}, card, remove);
  }

  /** @param {GameRow[]} rows */
  return function draw(rows) {
    stage.keepFocus();
    byId('your-games').hidden = rows.length === 0;
    setChildren(byId('games'), rows, item);
  };
}
