// Joins a stored game to its screens. Every mode in which the player fires ends here.
import { workOutAims } from '../review/aims.js';
import { reviewScreens } from '../review/feature.js';
import { enterReview, reviewed } from '../shell/address.js';
import { offerOfCopy } from '../shell/backups.open.js';
import { ask } from '../shell/dialogs.js';
import { renewable } from '../shell/renewable.js';
import { watchDate } from '../storage/dates.js';
import { readRecord, scoreKey, scoreOf } from '../storage/record.js';
import { readSettings } from '../storage/settings.js';
import { say, sayAll } from '../text/say.js';
import { recordLine } from './ending.sentences.js';
import { Match } from './match.js';
import { PlayScreen } from './screen.js';
import { latestShots } from './shots.sentences.js';
import { volleySize } from './volley.js';
/** @import { Side } from '../engine/games.js' */
/** @import { App } from '../shell/app.js' */
/** @import { Choice } from '../shell/dom.js' */
/** @import { LinkCard } from '../shell/link-cards.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { Ending } from './ending.screen.js' */
/** @import { GameKind, MatchEvent } from './match.js' */
/** @import { GameView, PlayActions } from './screen.js' */

/**
 * @typedef {object} GameMode What a mode adds to the playing of a game.
 * @property {GameKind} kind
 * @property {Pick<GameView, 'Battle' | 'opening' | 'caption' | 'front' | 'opponentName' | 'names'>} shows
 * @property {string} [place] A fragment that always leads to this game, where the tab's own does not.
 * @property {(match: Match, usual: UsualChoices) => Partial<Ending> & { choices: Choice[], streak?: number, mustSend?: boolean }} ending
 * @property {(match: Match) => void} [restart]
 * @property {() => GameView['days']} [days]
 * @property {(date: string) => void} [openDay]
 * @property {(match: Match) => LinkCard[]} [linkCards]
 * @property {{ isOpen: () => boolean, toggle: () => void }} [grid] The hidden grid.
 */

/**
 * There is a challenge if a feature can send one.
 * @typedef {{ again: Choice, review: Choice, challenge: Choice[], reviewOf: (side: Side) => void }} UsualChoices
 */

/**
 * Shows the game in a slot, or its review, until the signal aborts.
 * @param {App} app
 * @param {GameMode} mode
 * @param {AbortSignal} signal
 * @returns {(() => void) | undefined} Draws the game again, for when what the mode adds to it has changed.
 */
export function play(app, mode, signal) {
  const { store, stage } = app;
  const { slot } = mode.kind;
  const game = /** @type {StoredGame} */ (store.read(slot));
  const { id, side } = reviewed();
  if (id === game.id && game.standing.winner) {
    const name = mode.shows.names?.[side === 'friend' ? 1 : 0];
    app.whenLoaded(reviewScreens, (review) => review(app, { save: game.save, side, name }, signal), signal);
    store.watch(slot, () => store.read(slot)?.id !== id && app.reopen(), signal);
    return;
  }

  const match = new Match(app, mode.kind, { onChange, onGone: app.reopen }, signal);
  /** Withdraws the question of whether to give up. */
  const asking = renewable(signal);

  /** @param {MatchEvent} event */
  function onChange(event) {
    const view = viewOf(app, mode, match, usual);
    if (view.ending) asking.renew();
    screen.update(view, event);
    if (event === 'shot') sound(app, view);
    if (event === 'shot' && view.ending) workOutAims(app);
  }

  async function restart() {
    const { shots, winner } = match.state;
    if (winner || shots === 0 || (await ask(sayAll('play.giveUp'), asking.signal))) mode.restart?.(match);
  }

  /** @param {Side} side */
  function reviewOf(side) {
    enterReview({ id: match.game.id, side }, mode.place);
    app.reopen();
  }

  const sendChallenge = app.features.find((feature) => feature.sendChallenge)?.sendChallenge;

  function challenge() {
    const { rules, enemyFleet, winner, shots } = match.state;
    const score = winner === 'player' ? { score: shots, help: match.game.help } : { score: 0, help: [] };
    sendChallenge?.(app, { rules, fleet: enemyFleet ?? [], ...score }, signal);
  }

  /** @type {UsualChoices} */
  const usual = {
    again: { label: say('ending.again'), action: restart },
    review: { label: say('ending.review'), action: () => reviewOf('player') },
    challenge: sendChallenge ? [{ label: say('ending.challenge'), action: challenge }] : [],
    reviewOf,
  };

  /** @type {PlayActions} */
  const actions = {
    choose(cell) {
      if (mode.grid?.isOpen()) match.noteGridSeen(); // Another tab may have opened it.
      return match.choose(cell);
    },
    fireVolley: () => match.fireVolley(),
    toggleOdds: () => match.toggleOdds(),
    hint: () => match.askHint(),
    toggleGrid() {
      mode.grid?.toggle();
      match.noteGridSeen();
      onChange('other');
    },
    toggleSound: () => toggleSound(app),
    restart: mode.restart && restart,
    openDay: mode.openDay,
  };
  const screen = new PlayScreen(stage, viewOf(app, mode, match, usual), actions, signal);

  if (mode.grid?.isOpen()) match.noteGridSeen();

  const redraw = () => onChange('other');
  for (const shown of ['record', 'expert', 'settings', 'local/offer']) store.watch(shown, redraw, signal);
  watchDate(redraw, signal);
  return redraw;
}

/** @param {App} app */
export function toggleSound({ speaker }) {
  speaker.turn(!speaker.isOn);
}

/**
 * Plays the sound of a game's latest shot or volley, and of its ending.
 * @param {App} app
 * @param {GameView} view
 */
export function sound({ speaker }, { state, ending }) {
  const results = latestShots(state, state.log[state.log.length - 1].by).map(({ result }) => result);
  if (ending) speaker.play(...results, ending.moment === 'great' ? 'fanfare' : ending.won ? 'won' : 'lost');
  else speaker.play(...results);
}

/**
 * All that the screen shows of a game.
 * @param {App} app
 * @param {GameMode} mode
 * @param {Match} match
 * @param {UsualChoices} usual
 */
function viewOf(app, mode, match, usual) {
  const { engine, store } = app;
  const { game, rules, odds, counted, hint } = match;
  const { counts, recorded } = mode.kind;
  // Against recorded shots the player is alone at the screen, and may see their own fleet.
  const state = recorded ? { ...match.state, ownFleet: engine.fleets(game.save).own } : match.state;
  /** @type {GameView} */
  const view = {
    ...{ rules, state, odds, counted, hint },
    ...mode.shows,
    volley: state.isSalvo ? { chosen: match.chosen, size: volleySize(engine, state) } : undefined,
    showsOdds: !!game.odds && !state.winner,
    settings: readSettings(store),
    grid: mode.grid && (mode.grid.isOpen() ? engine.display(game.save) : ''),
    days: mode.days?.(),
    linkCards: mode.linkCards?.(match),
  };
  if (state.winner) {
    const { streak, mustSend, ...ending } = mode.ending(match, usual);
    const score = counts && scoreOf(readRecord(store), scoreKey(counts, game.standing));
    // A link that a friend is waiting for comes first.
    const offer = mustSend ? undefined : offerOfCopy(app);
    // The offer takes the place of the usual line, as a phone has no room for both.
    const record = score && !offer ? recordLine(game, score, streak) : '';
    view.ending = { won: state.winner === 'player', ...ending, record: ending.record || record, offer };
  }
  return view;
}
