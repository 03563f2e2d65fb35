// The Friends tab: the two ways to begin, and the list of games.
import { addDays, dateOf, today } from '../state/dates.js';
import { listGames } from '../state/friends.js';
import * as text from '../text/friends.js';
import { fragment, replaceFragment } from '../ui/address.js';
import { ask } from '../ui/dialogs.js';
import { mountFriends } from '../ui/screens/friends.js';
import { hideFleets, playOnDevice } from './device.js';
import { arrangeInvitation } from './duel.js';

/** @type {Mode} */
export function openFriends(app, signal) {
  const [, where = ''] = fragment().toLowerCase().split(/\W/);
  if (where === 'device') return hideFleets(app, signal);
  if (where === 'link') return arrangeInvitation(app, signal);
  if (app.store.read(`device/${where}`)) return playOnDevice(app, `device/${where}`, signal);
  replaceFragment('friends');
  list(app, signal);
}

/** @type {Mode} */
function list(app, signal) {
  const { engine, store } = app;
  const drawGames = mountFriends(app.stage, remove, signal);

  /** @param {GameRow} row */
  async function remove({ slot, title }) {
    if (!(await ask(text.removeQuestion(title), signal))) return;
    store.write(slot, null);
    draw();
  }

  function draw() {
    const days = { today: today(), yesterday: addDays(today(), -1) };
    const rows = listGames(app).map((game) => {
      const date = game.since ? dateOf(game.since) : '';
      return text.gameRow(game, engine.rules(game.rules), text.dayName(date, days));
    });
    drawGames(rows);
  }

  store.watch(null, draw, signal);
  draw();
}
