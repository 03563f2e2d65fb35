// The Friends tab: the ways to begin, and the list of games.
import { addDays, dateOf, today } from '../state/dates.js';
import { listFriendGames, removeFriendGame } from '../state/friend-games.js';
import { dayName, gameRow } from '../text/friend-games.js';
import { sayAll } from '../text/say.js';
import { fragment, fragmentsIn, goTo, replaceFragment } from '../ui/address.js';
import { ask } from '../ui/dialogs.js';
import { mountFriends } from '../ui/screens/friends.js';
import { arrangeChallenge } from './challenge.js';
import { hideFleets, playOnDevice } from './device.js';
import { arrangeInvitation } from './duel.js';
/** @import { GameRow } from '../ui/screens/friends.js' */
/** @import { Mode } from './tabs.js' */

/** Milliseconds for which the list waits for more changes before it is drawn again. */
const redrawDelay = 50;

/** @type {Mode} */
export function openFriends(app, signal) {
  const [, where = ''] = fragment().toLowerCase().split(/\W/);
  if (where === 'device') return hideFleets(app, signal);
  if (where === 'link') return arrangeInvitation(app, signal);
  if (where === 'challenge') return arrangeChallenge(app, signal);
  if (app.store.read(`device/${where}`)) return playOnDevice(app, `device/${where}`, signal);
  replaceFragment('friends');
  list(app, signal);
}

/** @type {Mode} */
function list(app, signal) {
  const { engine, store } = app;
  const drawGames = mountFriends(app.stage, { remove, open }, signal);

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
    if (!(await ask(sayAll('friends.removeQuestion', { title }), signal))) return;
    removeFriendGame(store, slot);
    draw();
  }

  function draw() {
    const days = { today: today(), yesterday: addDays(today(), -1) };
    const rows = listFriendGames(app).map((game) => {
      const day = game.since ? dayName(dateOf(game.since), days) : '';
      return gameRow(game, engine.rules(game.rules), day);
    });
    drawGames(rows);
  }

  // A restore in another tab writes every slot, and each is told of in turn.
  let timer = 0;
  function drawSoon() {
    clearTimeout(timer);
    timer = setTimeout(draw, redrawDelay);
  }
  store.watch(null, drawSoon, signal);
  signal.addEventListener('abort', () => clearTimeout(timer));
  draw();
}
