// The Friends tab's own screen: the ways to begin, and the list of rivals with their games behind them.
import {
  button,
  byId,
  connectFold,
  create,
  fieldById,
  fromTemplate,
  onSubmit,
  setChildren,
  setText,
  showText,
  within,
} from '../shell/dom.js';
import { drawLinkCards, linkCard } from '../shell/link-cards.js';
import { announce } from '../shell/status.js';
import { say, sayAll } from '../text/say.js';
/** @import { LinkCard } from '../shell/link-cards.js' */
/** @import { Stage } from '../shell/stage.js' */

/** @typedef {LinkCard & { slot: string }} GameRow */

/**
 * @typedef {object} RivalRow
 * @property {string} key
 * @property {GameRow[]} games
 * @property {boolean} hasMore Whether it has games besides those.
 * @property {{ title: string, line: string, next: string, urgent: boolean, doNext: () => void }} [person]
 *   A game with no name has none, and is its own row.
 */

/**
 * @param {Stage} stage
 * @param {{ remove: (row: GameRow) => void, open: (pasted: string) => boolean, showMore: (key: string) => void }} actions
 *   Opening fails without a link. More is shown of a rival's games by its key, and of the rivals by none.
 * @param {AbortSignal} signal
 */
export function mountFriends(stage, actions, signal) {
  stage.mount('friends', signal);
  stage.putBoardAway();
  stage.headline({ title: say('friends.title'), line: '' });
  drawLinkCards(byId('ways'), [
    { ...sayAll('friends.onDevice'), icon: 'device', place: 'friends/device' },
    { ...sayAll('friends.byLink'), icon: 'link', place: 'friends/link' },
  ]);
  drawLinkCards(byId('other-way'), [{ ...sayAll('friends.challenge'), icon: 'battle', place: 'friends/challenge' }]);
  connectFold(byId('show-other-way'));
  connectFold(byId('show-paste'), () => byId('pasted').focus());
  stage.carryOver.keepField(fieldById('pasted'));
  byId('pasted').oninput = () => showText(byId('paste-error'));
  onSubmit(byId('paste'), () => {
    if (actions.open(fieldById('pasted').value)) return;
    showText(byId('paste-error'), say('friends.noLink'));
    announce(say('friends.noLink'));
  });
  stage.readOut();

  /**
   * The keys of the rivals whose games show.
   * @type {Set<string>}
   */
  const unfolded = new Set();

  /** @param {GameRow} row */
  function gameItem(row) {
    const remove = button('×', () => actions.remove(row), 'remove');
    remove.setAttribute('aria-label', say('friends.remove', row));
    return create('li', {}, linkCard(row), remove);
  }

  /**
   * The last item of a list that has more. The first row that it adds takes over its focus.
   * @param {string} key
   */
  function moreItem(key) {
    function showMore() {
      /** @type {() => HTMLElement[]} */
      const items = () => [...byId('games').querySelectorAll('li')];
      const place = items().indexOf(item);
      actions.showMore(key);
      within(items()[place], 'a, button').focus();
    }
    const item = create('li', {}, button(say('friends.showMore'), showMore, 'link'));
    return item;
  }

  /** @param {RivalRow} row */
  function rivalItem({ key, games, hasMore, person }) {
    if (!person) return gameItem(games[0]);
    const item = fromTemplate('rival');
    const [opener, next, list] = ['.person', '.next', 'ul'].map((selector) => within(item, selector));
    const fold = () => {
      opener.setAttribute('aria-expanded', `${unfolded.has(key)}`);
      list.hidden = !unfolded.has(key);
      list.replaceChildren(...(list.hidden ? [] : games.map(gameItem)));
      if (hasMore && !list.hidden) list.append(moreItem(key));
    };
    setText(within(opener, 'strong'), person.title);
    setText(within(opener, 'span'), person.line);
    setText(next, person.next);
    next.setAttribute('aria-label', say('friends.nextWith', { action: person.next, name: person.title }));
    within(item, '.card').classList.toggle('urgent', person.urgent);
    next.onclick = person.doNext;
    opener.onclick = () => {
      if (!unfolded.delete(key)) unfolded.add(key);
      fold();
    };
    fold();
    return item;
  }

  /** @type {(rows: RivalRow[], hasMore: boolean) => void} */
  return function draw(rows, hasMore) {
    stage.keepFocus();
    stage.root.classList.toggle('with-games', rows.length > 0);
    byId('your-games').hidden = rows.length === 0;
    setChildren(byId('games'), hasMore ? [...rows, null] : rows, (row) => (row ? rivalItem(row) : moreItem('')));
  };
}
