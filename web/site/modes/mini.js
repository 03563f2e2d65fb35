// The 4×3 game, which is the front page.
import { watchDate } from '../state/dates.js';
import { begin, storedGame } from '../state/games.js';
import { Match } from '../state/match.js';
import { changeSettings, readSettings } from '../state/settings.js';
import { soon } from '../state/soon.js';
import { say } from '../text/say.js';
import { dropFromAddress, hasInAddress } from '../ui/address.js';
import { frontCards } from './cards.js';
import { play } from './play.js';
/** @import { StoredGame } from '../state/games.js' */
/** @import { GameKind } from '../state/match.js' */
/** @import { GameMode } from './play.js' */
/** @import { App, Mode } from './tabs.js' */

/** @type {GameKind} */
const kind = { slot: 'mini', counts: { mode: 'mini' } };

/** @type {Mode} */
export function openMini(app, signal) {
  const { engine, store } = app;
  beginMini(app);
  let cards = frontCards(app);
  const isOpen = () => hasInAddress('debug') || !!readSettings(store).debug;

  /** @type {GameMode} */
  const mode = {
    kind,
    shows: { front: true, opening: say('play.fireWhenReady') },
    restart: (match) => match.replace(storedGame(engine, engine.newGame())),
    ending: (_, { again, review, challenge }) => ({ choices: [again, review, challenge] }),
    linkCards: () => cards,
    grid: {
      isOpen,
      toggle() {
        changeSettings(store, { debug: !isOpen() });
        dropFromAddress('debug');
      },
    },
  };
  const redraw = play(app, mode, signal);
  const renewCards = soon(() => {
    cards = frontCards(app);
    redraw?.();
  }, signal);
  store.watch(null, renewCards, signal);
  watchDate(renewCards, signal);
}

/**
 * Finds or begins the game, and writes its hidden grid to the console.
 * @param {App} app
 */
function beginMini(app) {
  begin(app, 'mini');
  const { save } = /** @type {StoredGame} */ (app.store.read('mini'));
  console.log(app.engine.display(save));
}

/**
 * Fires the shots that were chosen on an empty board while the engine loaded.
 * @param {App} app
 * @param {string[]} cells
 * @returns {boolean} False if the game is no longer the empty one that the player saw.
 */
export function fireWaitingShots(app, cells) {
  begin(app, 'mini');
  const firing = new AbortController();
  const match = new Match(app, kind, { onChange() {}, onGone() {} }, firing.signal);
  const fresh = match.state.shots === 0;
  if (fresh) cells.forEach((cell) => match.fire(cell));
  firing.abort();
  return fresh;
}
