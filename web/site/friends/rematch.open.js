// Another game with the same friend, under the same rules.
import { chooseRules } from '../arrange/setup.js';
import { goTo } from '../shell/address.js';
import { ask } from '../shell/dialogs.js';
import { sayAll } from '../text/say.js';
import { changeFriends, forgetFirst, readFriends } from './players.js';
import { rematchUnderWay, seriesWith } from './rematches.js';
import { rivalIn } from './rivals.js';
import { seatNames } from './sentences.js';
/** @import { App } from '../shell/app.js' */
/** @import { Question } from '../shell/dialogs.js' */
/** @import { Core } from '../storage/store.js' */

/**
 * Whoever asks for the rematch is its host.
 * @param {App} app
 * @param {{ slot: string, rules: string }} duel
 */
export function rematchByLink(app, { slot, rules }) {
  const rival = rivalIn(app, slot);
  const series = rival && seriesWith(app, rival);
  if (series) return continueSeries(app, series, rules);
  chooseRules(app, 'hiding/invitation', rules);
  goTo('friends/link');
}

/**
 * Opens the rematch that either has asked for, or else begins one.
 * @param {App} app
 * @param {string} id
 * @param {string} rules
 */
export function continueSeries(app, id, rules) {
  const game = rematchUnderWay(app, id);
  if (!game) chooseRules(app, 'hiding/invitation', rules);
  goTo(game?.place ?? `friends/rematch/${id}`);
}

/**
 * The two swap seats.
 * @param {App} app
 * @param {{ names: string[], rules: string }} game
 * @param {AbortSignal} signal
 */
export async function rematchOnDevice(app, { names, rules }, signal) {
  const { store } = app;
  // A first fleet may be waiting for another game.
  if (readFriends(store).first && !(await ask(startOverQuestion(app), signal))) return;
  forgetFirst(store);
  changeFriends(store, { names: [...names].reverse() });
  chooseRules(app, 'hiding/first', rules);
  goTo('friends/device');
}

/**
 * Of the two who are about to play on this device.
 * @type {(core: Core) => string[]}
 */
export const namesOf = ({ engine, store }) => seatNames(readFriends(store).names.map(engine.tidyName));

/** @type {(core: Core) => Question} */
export const startOverQuestion = (core) => sayAll('device.startOver', { first: namesOf(core)[0] });
