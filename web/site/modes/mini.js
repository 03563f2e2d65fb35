// The 4×3 game, which is the front page.
import { hasShots } from '../engine/engine.js';
import { today } from '../state/dates.js';
import { begin, newGame } from '../state/games.js';
import { Match } from '../state/match.js';
import { readRecord, streak } from '../state/record.js';
import { changeSettings, readSettings } from '../state/settings.js';
import { leads, openings } from '../text/modes.js';
import { asksForGrid, stopAskingForGrid } from '../ui/address.js';
import { play } from './play.js';

/** @type {Mode} */
export function openMini(app, signal) {
  const { store } = app;
  beginMini(app);
  const isOpen = () => asksForGrid() || !!readSettings(store).debug;

  /** @type {GameMode} */
  const mode = {
    slot: 'mini',
    front: true,
    opening: openings.mini,
    restart: (match) => match.replace(newGame(app.engine)),
    ending: (_, { again, review, challenge }) => ({ choices: [again, review, challenge] }),
    leads: () => [
      { ...leads.battle, place: 'classic' },
      { ...leads.friends, place: 'friends' },
      { ...leads.today(streak(readRecord(store))), place: `daily/${today()}` },
    ],
    grid: {
      isOpen,
      toggle() {
        changeSettings(store, { debug: !isOpen() });
        stopAskingForGrid();
      },
    },
  };
  play(app, mode, signal);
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
  const match = new Match(app, 'mini', { onChange() {}, onGone() {} }, firing.signal);
  const fresh = !hasShots(match.game.save);
  if (fresh) cells.forEach((cell) => match.fire(cell));
  firing.abort();
  return fresh;
}
