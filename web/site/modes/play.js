// Joins a stored game to its screens. Every mode in which the player fires ends here.
import { watchDate } from '../state/dates.js';
import { Match } from '../state/match.js';
import { readRecord, scoreOf } from '../state/record.js';
import { readSettings } from '../state/settings.js';
import { giveUp, recordLine, sharing } from '../text/modes.js';
import { enterReview, linkTo, reviewed } from '../ui/address.js';
import { ask } from '../ui/dialogs.js';
import { PlayScreen } from '../ui/screens/play.js';
import { share } from '../ui/share.js';
import { review } from './review.js';

/**
 * Shows the game in a slot, or its review, until the signal aborts.
 * @param {App} app
 * @param {GameMode} mode
 * @param {AbortSignal} signal
 * @returns {(() => void) | undefined} Draws the game again, for when what the mode adds to it has changed.
 */
export function play(app, mode, signal) {
  const { store, stage } = app;
  const game = store.read(mode.slot);
  if (game && reviewed() === game.id && app.engine.state(game.save).winner) {
    review(app, mode.slot, signal);
    return;
  }

  const match = new Match(app, mode.slot, { onChange, onGone: app.reopen }, signal);
  /** Withdraws the question of whether to give up. */
  let asking = new AbortController();

  /** @param {MatchEvent} event */
  function onChange(event) {
    const { winner, log } = match.state;
    if (winner) asking.abort();
    screen.update(viewOf(app, mode, match), event);
    if (event === 'shot' && readSettings(store).sound) {
      app.speaker.play(winner ? (winner === 'player' ? 'won' : 'lost') : log[log.length - 1].result);
    }
  }

  async function restart() {
    const { shots, winner } = match.state;
    asking = new AbortController();
    if (winner || shots === 0 || (await ask(giveUp, asking.signal))) mode.restart?.(match);
  }

  /** @type {PlayActions} */
  const actions = {
    fire(cell) {
      if (mode.grid?.isOpen()) match.peek(); // Another tab may have opened it.
      return match.fire(cell);
    },
    toggleOdds: () => match.toggleOdds(),
    hint: () => match.askHint(),
    toggleGrid() {
      mode.grid?.toggle();
      match.peek();
      onChange('other');
    },
    restart,
    review() {
      enterReview(match.game.id, mode.place);
      app.reopen();
    },
    shareResult: () => share(sharing.result, mode.result?.(match) ?? '', signal),
    challenge() {
      const { rules, enemyFleet, winner, shots } = match.state;
      shareChallenge(app, { rules, fleet: enemyFleet ?? '', score: winner === 'player' ? shots : 0 }, signal);
    },
  };
  const screen = new PlayScreen(stage, viewOf(app, mode, match), actions, signal);

  if (mode.grid?.isOpen()) match.peek();

  const redraw = () => onChange('other');
  store.watch('record', redraw, signal);
  store.watch('settings', redraw, signal);
  watchDate(redraw, signal);
  signal.addEventListener('abort', () => asking.abort());
  return redraw;
}

/**
 * @param {App} app
 * @param {Omit<Challenge, 'code'>} challenge
 * @param {AbortSignal} signal
 */
export function shareChallenge({ engine }, { rules, fleet, score }, signal) {
  share(sharing.challenge, linkTo(engine.challengeCode(rules, fleet, score)), signal);
}

/**
 * All that the screen shows of a game.
 * @param {App} app
 * @param {GameMode} mode
 * @param {Match} match
 */
function viewOf({ engine, store }, mode, match) {
  const { game, state, rules, odds, counted, hint } = match;
  /** @type {GameView} */
  const view = {
    rules,
    state,
    odds,
    counted,
    hint,
    showsOdds: !!game.odds && !state.winner,
    aimFirst: !!readSettings(store).aimFirst,
    opening: mode.opening,
    caption: mode.caption,
    front: !!mode.front,
    restarts: !!mode.restart,
    grid: mode.grid && (mode.grid.isOpen() ? engine.display(game.save) : ''),
    leads: mode.leads?.(match) ?? [],
  };
  if (state.winner) {
    const { streak, ...ending } = mode.ending(match);
    const score = scoreOf(readRecord(store), match.slot, state);
    view.ending = { ...ending, record: recordLine(view, game, score, streak), shares: !!mode.result };
  }
  return view;
}
