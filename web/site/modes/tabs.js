// From the address to a tab. One screen is open at a time, and its signal aborts when it closes.
import { drawTabs, fragment, replaceFragment } from '../ui/address.js';
import { openBattle } from './battle.js';
import { isChallengeLink, openChallenge } from './challenge.js';
import { openDaily } from './daily.js';
import { openHelper } from './helper.js';
import { openMini } from './mini.js';

const modes = { mini: openMini, battle: openBattle, daily: openDaily, helper: openHelper, challenge: openChallenge };

/**
 * The tab that the address names.
 * @returns {keyof typeof modes}
 */
export function currentTab() {
  if (isChallengeLink(fragment())) return 'challenge';
  const [word] = fragment().toLowerCase().split(/\W/);
  if (word === 'classic') return 'battle';
  return Object.hasOwn(modes, word) ? /** @type {keyof typeof modes} */ (word) : 'mini';
}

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
      const { signal } = screen;
      modes[currentTab()](app, signal);
      if (signal.aborted) return; // The mode has turned back.
      const draw = () => drawTabs(currentTab(), { challenge: !!app.store.read('challenge') });
      app.store.watch('challenge', draw, signal);
      draw();
    },
    turnBack(reason) {
      replaceFragment('mini');
      app.reopen();
      if (!reason) return;
      app.notices.show('address', reason);
      screen.signal.addEventListener('abort', () => app.notices.clear('address'));
    },
  };
  return app;
}
