// The 4×3 game, which is the front page.
import { dropFromAddress, hasInAddress } from '../shell/address.js';
import { soon } from '../shell/soon.js';
import { watchDate } from '../storage/dates.js';
import { begin, storedGame } from '../storage/games.js';
import { changeSettings, readSettings } from '../storage/settings.js';
import { say } from '../text/say.js';
import { frontCards } from './cards.js';
import { miniKind } from './mini.js';
import { play } from './open.js';
/** @import { App, Mode } from '../shell/app.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { GameMode } from './open.js' */

/** @type {Mode} */
export function openMini(app, signal) {
  const { engine, store } = app;
  beginMini(app);
  let cards = frontCards(app);
  const isOpen = () => hasInAddress('debug') || !!readSettings(store).debug;

  /** @type {GameMode} */
  const mode = {
    kind: miniKind,
    shows: { front: true, opening: say('play.fireWhenReady') },
    restart: (match) => match.replace(storedGame(engine, engine.newGame())),
    ending: (_, { again, review, challenge }) => ({ choices: [again, review, ...challenge] }),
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
  store.watch((slot) => slot !== 'mini', renewCards, signal);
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
