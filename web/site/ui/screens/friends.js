// The Friends tab's own screen: the two ways to begin, and the list of games.
import { buttons, headline, ways } from '../../text/friends.js';
import { button, byId, create, setChildren, within } from '../dom.js';
import { drawLeads, leadCard } from '../leads.js';

/**
 * @param {Stage} stage
 * @param {(row: GameRow) => void} onRemove
 * @param {AbortSignal} signal
 */
export function mountFriends(stage, onRemove, signal) {
  stage.mount('friends', signal);
  stage.putBoardAway();
  stage.headline(headline);
  drawLeads(byId('ways'), ways);
  stage.readOut();

  /** @param {GameRow} row */
  function item(row) {
    const card = leadCard(row);
    within(card, 'a').append(' ', create('em', { class: row.urgent ? 'badge urgent' : 'badge' }, row.badge));
    const remove = button('×', () => onRemove(row), 'remove');
    remove.setAttribute('aria-label', buttons.remove(row.title));
    return create('li', {}, card, remove);
  }

  /** @param {GameRow[]} rows */
  return function draw(rows) {
    stage.keepFocus();
    byId('your-games').hidden = rows.length === 0;
    setChildren(byId('games'), rows, item);
  };
}
