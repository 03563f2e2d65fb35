// From the address to a tab. One screen is open at a time, and its signal aborts when it closes.
import { drawTabs, fragment, replaceFragment } from '../ui/address.js';
import { openBattle } from './battle.js';
import { isChallengeLink, openChallenge } from './challenge.js';
import { openDaily } from './daily.js';
import { isDuelLink, openDuel } from './duel.js';
import { openFriends } from './friends.js';
import { openHelper } from './helper.js';
import { openMini } from './mini.js';

/**
 * By the first word of the address: its tab, and what opens it.
 * @type {Map<string, [tab: string, open: Mode]>}
 */
const modes = new Map([
  ['classic', ['battle', openBattle]],
  ['battle', ['battle', openBattle]],
  ['friends', ['friends', openFriends]],
  ['challenge', ['friends', openChallenge]],
  ['daily', ['daily', openDaily]],
  ['helper', ['helper', openHelper]],
]);

/** @returns {[tab: string, open: Mode]} */
function currentMode() {
  if (isChallengeLink(fragment())) return ['friends', openChallenge];
  if (isDuelLink(fragment())) return ['friends', openDuel];
  const [word] = fragment().toLowerCase().split(/\W/);
  return modes.get(word) ?? ['mini', openMini];
}

/** The tab that the address names. */
export const currentTab = () => currentMode()[0];

/**
 * @param {Omit<App, 'reopen' | 'turnBack'>} parts
 * @returns {App}
 */
export function createApp(parts) {
  let screen = new AbortController();
  /** @type {App} */
  const app = {
    ...parts,
    reopen() {
      screen.abort();
      screen = new AbortController();
      const [tab, open] = currentMode();
      drawTabs(tab);
      open(app, screen.signal);
      return screen.signal;
    },
    turnBack(reason, place = 'mini') {
      replaceFragment(place);
      const signal = app.reopen();
      if (!reason) return;
      app.notices.show('address', reason);
      signal.addEventListener('abort', () => app.notices.clear('address'));
    },
  };
  return app;
}
