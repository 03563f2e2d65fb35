// The Friends tab's own screen: the ways to begin, and the list of games.
import { say, sayAll } from '../../text/say.js';
import { button, byId, connectFold, create, fieldById, onSubmit, setChildren, showText, within } from '../dom.js';
import { drawLinkCards, linkCard } from '../link-cards.js';
import { announce } from '../status.js';
/** @import { LinkCard } from '../link-cards.js' */
/** @import { Stage } from '../stage.js' */

/** @typedef {LinkCard & { slot: string, badge: string, urgent: boolean }} GameRow */

/**
 * @param {Stage} stage
 * @param {{ remove: (row: GameRow) => void, open: (pasted: string) => boolean }} actions Opening fails without a link.
 * @param {AbortSignal} signal
 */
export function mountFriends(stage, actions, signal) {
  stage.mount('friends', signal);
  stage.putBoardAway();
  stage.headline({ title: say('friends.title'), line: '' });
  drawLinkCards(byId('ways'), [
    { ...sayAll('friends.onDevice'), icon: 'device', place: 'friends/device' },
    { ...sayAll('friends.byLink'), icon: 'link', place: 'friends/link' },
    { ...sayAll('friends.challenge'), icon: 'battle', place: 'friends/challenge' },
  ]);
  connectFold(byId('show-paste'), () => byId('pasted').focus());
  byId('pasted').oninput = () => showText(byId('paste-error'));
  onSubmit(byId('paste'), () => {
    if (actions.open(fieldById('pasted').value)) return;
    showText(byId('paste-error'), say('friends.noLink'));
    announce(say('friends.noLink'));
  });
  stage.readOut();

  /** @param {GameRow} row */
  function item(row) {
    const card = linkCard(row);
    within(card, 'a').append(' ', create('em', { class: row.urgent ? 'badge urgent' : 'badge' }, row.badge));
    const remove = button('×', () => actions.remove(row), 'remove');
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
