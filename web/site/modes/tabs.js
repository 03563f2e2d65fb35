// From the address to a tab. One screen is open at a time, and its signal aborts when it closes.
import { drawTabs, fragment, replaceFragment } from '../ui/address.js';
import { openBattle } from './battle.js';
import { openChallenge } from './challenge.js';
import { openDaily } from './daily.js';
import { openDuel } from './duel.js';
import { openFriends } from './friends.js';
import { openHelper } from './helper.js';
import { openMini } from './mini.js';
import { openPuzzleLink, openPuzzleOfDay } from './puzzle.js';
import { openRecord } from './record.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { Store } from '../state/storage/store.js' */
/** @import { Tab } from '../ui/address.js' */
/** @import { Notices } from '../ui/notices.js' */
/** @import { Persistence } from '../ui/persistence.js' */
/** @import { Speaker } from '../ui/sound.js' */
/** @import { Stage } from '../ui/stage.js' */

/**
 * @typedef {object} App What every mode is handed.
 * @property {Engine} engine
 * @property {Store} store
 * @property {Stage} stage
 * @property {Notices} notices
 * @property {Persistence} persistence
 * @property {Speaker} speaker
 * @property {() => AbortSignal} reopen Closes the screen, and opens what the address and storage now call for.
 * @property {(reason?: string, place?: string) => void} redirect Leaves an address that leads nowhere.
 */

/** @typedef {(app: App, signal: AbortSignal) => void} Mode Opens a screen until the signal aborts. */
/** @typedef {[tab: Tab, open: Mode]} Route */

/**
 * By the first word of the address.
 * @type {Map<string, Route>}
 */
const routes = new Map([
  ['', ['mini', openMini]],
  ['mini', ['mini', openMini]],
  ['classic', ['battle', openBattle]],
  ['battle', ['battle', openBattle]],
  ['friends', ['friends', openFriends]],
  ['challenge', ['friends', openChallenge]],
  ['daily', ['daily', openDaily]],
  ['puzzle', ['puzzle', openPuzzleOfDay]],
  ['record', ['record', openRecord]],
  ['helper', ['helper', openHelper]],
]);

const namedRoute = () => routes.get(fragment().toLowerCase().split(/\W/)[0]);

/** The tab that the address names. Only the engine can tell where any other address leads. */
export const tabBeforeEngine = () => namedRoute()?.[0];

/**
 * @param {Engine} engine
 * @returns {Route}
 */
function currentRoute(engine) {
  const kind = engine.linkKind(fragment());
  if (kind === 'puzzle') return ['puzzle', openPuzzleLink];
  if (kind) return ['friends', kind === 'duel' ? openDuel : openChallenge];
  return namedRoute() ?? ['mini', openMini];
}

/**
 * @param {Omit<App, 'reopen' | 'redirect'>} parts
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
      const [tab, open] = currentRoute(app.engine);
      drawTabs(tab);
      open(app, screen.signal);
      return screen.signal;
    },
    redirect(reason, place = 'mini') {
      replaceFragment(place);
      const signal = app.reopen();
      if (!reason) return;
      app.notices.show('address', () => reason);
      signal.addEventListener('abort', () => app.notices.clear('address'));
    },
  };
  return app;
}
