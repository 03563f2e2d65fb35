// Joins a stored game to its screens. Every mode in which the player fires ends here.
import { ownFleetOf } from '../engine/engine.js';
import { aimsUnder, workOutAims } from '../state/aims.js';
import { watchDate } from '../state/dates.js';
import { Match } from '../state/match.js';
import { readRecord, scoreName, scoreOf } from '../state/record.js';
import { readSettings } from '../state/settings.js';
import { aimsLine, choices, giveUp, recordLine } from '../text/modes.js';
import { challengeMessage, labels } from '../text/sharing.js';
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
  const { engine, store, stage } = app;
  const game = store.read(mode.slot);
  const { id, side } = reviewed();
  if (game && id === game.id && engine.state(game.save).winner) {
    const second = side === 'friend';
    review(app, { save: second ? engine.second(game.save) : game.save, name: mode.names?.[Number(second)] }, signal);
    store.watch(mode.slot, () => store.read(mode.slot)?.id !== id && app.reopen(), signal);
    return;
  }

  const match = new Match(app, mode.slot, { onChange, onGone: app.reopen }, signal);
  /** Withdraws the question of whether to give up. */
  let asking = new AbortController();

  /** @param {MatchEvent} event */
  function onChange(event) {
    const view = viewOf(app, mode, match, usual);
    if (view.ending) asking.abort();
    screen.update(view, event);
    if (event === 'shot') sound(app, view);
    if (event === 'shot' && view.ending) workOutAims(app);
  }

  async function restart() {
    const { shots, winner } = match.state;
    asking = new AbortController();
    if (winner || shots === 0 || (await ask(giveUp, asking.signal))) mode.restart?.(match);
  }

  /** @param {Side} side */
  function reviewOf(side) {
    enterReview({ id: match.game.id, side }, mode.place);
    app.reopen();
  }

  function challenge() {
    const { rules, enemyFleet, winner, shots } = match.state;
    const score = winner === 'player' ? { score: shots, help: match.game } : { score: 0, help: {} };
    shareChallenge(app, { rules, fleet: enemyFleet ?? '', ...score }, signal);
  }

  /** @type {UsualChoices} */
  const usual = {
    again: { label: choices.again, action: restart },
    review: { label: choices.review, action: () => reviewOf('player') },
    challenge: { label: choices.challenge, action: challenge },
    reviewOf,
  };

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
    restart: mode.restart && restart,
    openDay: mode.openDay,
  };
  const screen = new PlayScreen(stage, viewOf(app, mode, match, usual), actions, signal);

  if (mode.grid?.isOpen()) match.peek();

  const redraw = () => onChange('other');
  for (const slot of ['record', 'aims', 'expert', 'settings']) store.watch(slot, redraw, signal);
  watchDate(redraw, signal);
  signal.addEventListener('abort', () => asking.abort());
  return redraw;
}

/**
 * Plays the sound of a game's latest shot, if sound is on.
 * @param {App} app
 * @param {GameView} view
 */
export function sound({ store, speaker }, { state: { log }, ending }) {
  if (readSettings(store).sound) speaker.play(ending ? (ending.won ? 'won' : 'lost') : log[log.length - 1].result);
}

/**
 * @param {App} app
 * @param {Dare} challenge
 * @param {AbortSignal} signal
 */
export function shareChallenge({ engine }, challenge, signal) {
  const text = challengeMessage(challenge, engine.rules(challenge.rules));
  share({ title: labels.challenge, text, link: linkTo(engine.challengeCode(challenge)) }, signal);
}

/**
 * All that the screen shows of a game.
 * @param {App} app
 * @param {GameMode} mode
 * @param {Match} match
 * @param {UsualChoices} usual
 */
function viewOf({ engine, store }, mode, match, usual) {
  const { game, rules, odds, counted, hint } = match;
  const { opening, caption, front, names, foe } = mode;
  // A host is alone at the screen, and may see their own fleet.
  const state = foe ? { ...match.state, ownFleet: ownFleetOf(game.save) } : match.state;
  /** @type {GameView} */
  const view = {
    ...{ rules, state, odds, counted, hint },
    ...{ opening, caption, front, names, foe },
    showsOdds: !!game.odds && !state.winner,
    aimFirst: !!readSettings(store).aimFirst,
    grid: mode.grid && (mode.grid.isOpen() ? engine.display(game.save) : ''),
    days: mode.days?.(),
    leads: mode.leads?.(match),
  };
  if (state.winner) {
    const { streak, ...ending } = mode.ending(match, usual);
    const name = scoreName(match.slot, state);
    const record = name && recordLine(view, game, scoreOf(readRecord(store), name), streak);
    const aims = names ? '' : aimsLine(aimsUnder(store, rules.name));
    view.ending = { won: state.winner === 'player', record, aims, ...ending };
  }
  return view;
}
