// The Friends tab: the ways to begin, and the list of rivals.
import { fragment, fragmentsIn, goTo, replaceFragment } from '../shell/address.js';
import { ask } from '../shell/dialogs.js';
import { soon } from '../shell/soon.js';
import { addDays, dateOf, today, watchDate } from '../storage/dates.js';
import { anySlot } from '../storage/store.js';
import { sayAll } from '../text/say.js';
import { arrangeChallenge } from './challenge.open.js';
import { hideFleets, playOnDevice } from './device.open.js';
import { arrangeInvitation } from './duel.open.js';
import { isWaiting, removeFriendGame } from './list.js';
import { rematchByLink, rematchOnDevice } from './rematch.open.js';
import { latestMatch, listRivals, rivalIn } from './rivals.js';
import { mountFriends } from './screen.js';
import { dayName, gameRow, rivalLines } from './sentences.js';
/** @import { Mode } from '../shell/app.js' */
/** @import { FriendGame } from './list.js' */
/** @import { Rival } from './rivals.js' */
/** @import { GameRow } from './screen.js' */

/** How many rows of a list are drawn at a time. */
const pageSize = 20;

/** @type {Mode} */
export function openFriends(app, signal) {
  const [, where = '', series = ''] = fragment().toLowerCase().split(/\W/);
  if (where === 'device') return hideFleets(app, signal);
  if (where === 'link') return arrangeInvitation(app, signal);
  if (where === 'rematch') return arrangeInvitation(app, signal, series);
  if (where === 'challenge') return arrangeChallenge(app, signal);
  if (app.store.read(`device/${where}`)) return playOnDevice(app, `device/${where}`, signal);
  replaceFragment('friends');
  list(app, signal);
}

/** @type {Mode} */
function list(app, signal) {
  const { engine, store } = app;
  const drawRivals = mountFriends(app.stage, { remove, open, showMore }, signal);
  /**
   * How many rows show of the rivals, under '', and of each one's games, under its key.
   * @type {Map<string, number>}
   */
  const shown = new Map();
  const shownOf = (/** @type {string} */ key) => shown.get(key) ?? pageSize;

  /** @param {string} key */
  function showMore(key) {
    shown.set(key, shownOf(key) + pageSize);
    draw();
  }

  /**
   * An app on an iPhone's Home Screen is never opened by a link.
   * @param {string} pasted
   */
  function open(pasted) {
    const place = fragmentsIn(pasted).find((each) => engine.linkKind(each) || /^(daily|puzzle)\//i.test(each));
    if (place) goTo(place);
    return !!place;
  }

  /** @param {GameRow} row */
  async function remove({ slot, title }) {
    if (!(await ask(sayAll('friends.removeQuestion', { title, isInSeries: !!rivalIn(app, slot)?.series }), signal)))
      return;
    removeFriendGame(store, slot);
    draw();
  }

  /** @param {Rival} rival */
  function doNext(rival) {
    const [first] = rival.games;
    const latest = latestMatch(rival);
    if (first.move === 'friend') goTo(first.kind === 'duel' ? first.value.links[1] : first.place);
    else if (first.move === 'you' || !latest) goTo(first.place);
    else if (latest.kind === 'device' && !rival.series)
      rematchOnDevice(app, { ...latest, names: latest.value.names }, signal);
    else rematchByLink(app, latest);
  }

  function draw() {
    const days = { today: today(), yesterday: addDays(today(), -1) };
    const dayOf = (/** @type {FriendGame} */ { since }) => (since ? dayName(dateOf(since), days) : '');
    const rivals = listRivals(app);
    const rows = rivals.slice(0, shownOf('')).map((rival) => ({
      key: rival.key,
      hasMore: rival.games.length > shownOf(rival.key),
      games: rival.games
        .slice(0, shownOf(rival.key))
        .map((game) => gameRow(game, engine.rules(game.rules), dayOf(game))),
      person: rival.names.length
        ? {
            ...rivalLines(rival, dayOf(rival.games[0])),
            urgent: isWaiting(rival.games[0]),
            doNext: () => doNext(rival),
          }
        : undefined,
    }));
    drawRivals(rows, rivals.length > rows.length);
  }

  store.watch(anySlot, soon(draw, signal), signal);
  watchDate(draw, signal);
  draw();
}
