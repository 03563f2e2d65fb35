// The screen on which the player fires, in every mode, and on which a game ends.
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { drawTray } from '../board/tray.js';
import { byId, fieldById, setText } from '../shell/dom.js';
import { drawLinkCards } from '../shell/link-cards.js';
import { announce } from '../shell/status.js';
import { say, sentences, write } from '../text/say.js';
import { forEngine, lookAlikeIn, quotingTyped } from '../text/typing.js';
import { drawEnding, markEnd } from './ending.screen.js';
import * as onePlayer from './one-player.sentences.js';
import { caption, latestShots, nameOf } from './shots.sentences.js';
import { mountTools } from './tools.screen.js';
/** @import { BoardInput } from '../board/input.js' */
/** @import { Odds, Side, State } from '../engine/games.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { LinkCard } from '../shell/link-cards.js' */
/** @import { Headline, Stage } from '../shell/stage.js' */
/** @import { Settings } from '../storage/settings.js' */
/** @import { Battle } from './battle.screen.js' */
/** @import { Days } from './days.screen.js' */
/** @import { Ending } from './ending.screen.js' */
/** @import { Declined, MatchEvent } from './match.js' */

/**
 * @typedef {object} GameView
 * @property {Rules} rules
 * @property {State} state
 * @property {boolean} [showsOdds]
 * @property {Odds | null} [odds]
 * @property {boolean} [counted] Whether the odds are up to date.
 * @property {string | null} [hint]
 * @property {{ chosen: string[], size: number }} [volley] That is being chosen, in a Salvo battle.
 * @property {Settings} settings
 * @property {typeof Battle} [Battle] Where there is an opponent.
 * @property {string} [opening] The title before the first shot.
 * @property {string} [caption] What stands by the rules' name.
 * @property {boolean} [front] Whether it is the front page.
 * @property {string} [opponentName] Who fires back, if not the computer.
 * @property {string[]} [names] Of two people who both watch this screen.
 * @property {boolean} [watching] Whether it is a replay.
 * @property {string} [grid] The hidden grid: empty while it is closed, and missing where it is not offered.
 * @property {Days} [days] Where another day can be chosen.
 * @property {LinkCard[]} [linkCards]
 * @property {Ending} [ending]
 */

/**
 * @typedef {object} PlayActions
 * @property {(cell: string) => Declined | undefined} [choose] Fires, or in a Salvo battle adds to the volley.
 * @property {() => Declined | undefined} [fireVolley]
 * @property {() => void} [toggleOdds]
 * @property {() => void} [hint]
 * @property {() => void} [toggleGrid]
 * @property {() => void} toggleSound
 * @property {() => void} [restart]
 * @property {() => void} [skip]
 * @property {(date: string) => void} [openDay]
 */

export class PlayScreen {
  #stage;
  #actions;
  #signal;
  #tools;
  #battle;
  #words;
  /** @type {GameView} */
  #view;
  /** The cell that a first tap has chosen. */
  #tapped = '';
  /** A cell that was chosen out of turn. It is told of until the player's next shot. */
  #early = '';
  /**
   * Why the last shot was declined, until anything else happens.
   * @type {Partial<Headline>}
   */
  #declined = {};

  /**
   * @param {Stage} stage
   * @param {GameView} view
   * @param {PlayActions} actions
   * @param {AbortSignal} signal
   */
  constructor(stage, view, actions, signal) {
    this.#stage = stage;
    this.#view = view;
    this.#actions = actions;
    this.#signal = signal;
    stage.mount('play', signal);
    stage.layOut(view.state.own ? 'battle' : view.front ? 'front' : 'solo', view.rules);
    this.#tools = mountTools({
      ...actions,
      choose: (typed) => this.#chooseTyped(typed),
      fireVolley: () => this.#fireVolley(),
    });
    stage.carryOver.keepField(fieldById('typed'));
    stage.carryOver.keep('hint', { read: () => !!this.#view.hint, restore: (shows) => shows && actions.hint?.() });
    /** @type {(side: Side) => BoardInput} */
    const inputFor = (side) => ({
      pick: (cell, by) => this.#pick(cell, by, side),
      key: (name) => name === 'f' && !!view.volley && !this.#fireVolley(),
    });
    const onSwap = () => {
      this.#declined = {}; // "The other board" is now another one.
      this.#draw();
    };
    this.#battle = view.Battle && new view.Battle(stage, view, inputFor('friend'), onSwap, signal);
    this.#words = this.#battle?.words ?? onePlayer;
    listen(stage.board, inputFor('player'), signal);
    this.#draw();
    stage.readOut();
  }

  /**
   * @param {GameView} view
   * @param {MatchEvent} event What has changed.
   */
  update(view, event) {
    const { log, shots, winner } = view.state;
    const before = this.#view;
    const isFromHere = view.names ? log.length !== before.state.log.length : shots !== before.state.shots;
    if (isFromHere) {
      this.#tapped = '';
      this.#early = '';
    }
    if (event !== 'counted' && event !== 'other') this.#declined = {};
    this.#view = view;
    this.#stage.keepFocus();
    const isMove = event === 'shot' || event === 'elsewhere';
    const lastShip = isMove && this.#battle?.follow(before, view, isFromHere);
    this.#draw();
    announce(sentences(this.#words.announcement(view, event), lastShip, isMove && view.ending?.line));

    if (event !== 'shot' || !view.ending) return;
    const isOnSecond = view.names ? winner === 'friend' : view.watching;
    const { root } = isOnSecond && this.#battle ? this.#battle.second.board : this.#stage.board;
    markEnd(this.#stage, root, view.ending, this.#signal);
  }

  /**
   * @param {string} cell
   * @param {'touch' | 'mouse' | 'key'} by
   * @param {Side} side Whose board it is to fire at.
   */
  #pick(cell, by, side) {
    const { settings, names, watching, state } = this.#view;
    if (watching) return;
    if (names && state.turn && side !== state.turn) {
      const line = say('device.wrongBoard', { name: nameOf(this.#view, state.turn), cell });
      this.#declined = { line };
      this.#draw();
      announce(line);
      return;
    }
    if (!settings.aimFirst || state.isSalvo || by !== 'touch' || cell === this.#tapped || state.winner) {
      this.#choose(cell);
      return;
    }
    this.#tapped = cell;
    this.#declined = {};
    this.#draw();
    announce(sentences(say('play.tapAgain', { cell })));
  }

  /** @param {string} typed */
  #chooseTyped(typed) {
    const lookAlike = lookAlikeIn(typed);
    if (lookAlike) return this.#tellIfDeclined({ code: 'invalid-cell', cell: '', reason: lookAlike });
    const declined = this.#actions.choose?.(forEngine(typed));
    return this.#tellIfDeclined(
      declined?.reason ? { ...declined, reason: quotingTyped(declined.reason, typed) } : declined,
    );
  }

  /** @param {string} cell */
  #choose(cell) {
    return this.#tellIfDeclined(this.#actions.choose?.(cell));
  }

  #fireVolley() {
    if (this.#battle?.isPassing) return;
    return this.#tellIfDeclined(this.#actions.fireVolley?.());
  }

  /** @param {Declined | undefined} declined */
  #tellIfDeclined(declined) {
    if (!declined || declined.code === 'game-over') return declined;

    const { title, cause } = onePlayer.declinedLines(declined);
    // A volley's title stays, since it tells how many cells there are to choose.
    const keepsTitle = !!this.#view.volley && !declined.reason;
    if (declined.code === 'not-your-turn') this.#early = declined.cell;
    else if (keepsTitle) this.#declined = { line: cause };
    // The cause for text that names no cell shows by the box, where it was typed.
    else this.#declined = declined.cell ? { title, line: cause, tone: undefined } : { title, tone: undefined };
    this.#tapped = '';
    this.#draw();
    announce(sentences(!keepsTitle && title, cause));
    return declined;
  }

  #draw() {
    const view = this.#view;
    const { rules, state } = view;
    const { root, board } = this.#stage;
    root.dataset.screen = state.winner ? 'end' : 'play';
    root.dataset.outcome = view.ending ? (view.ending.won ? 'won' : 'lost') : '';
    root.classList.toggle('salvo', state.isSalvo);
    const chosen = view.volley?.chosen ?? (this.#tapped ? [this.#tapped] : []);
    // A second tap on a chosen cell fires at it, or in a volley takes it back.
    for (const grid of root.querySelectorAll('[role=grid]')) grid.toggleAttribute('data-repeats', chosen.length > 0);

    const { isPassing = false, lastShip } = this.#battle ?? {};
    const headline = this.#words.headline(view, { isPassing, early: this.#early });
    if (lastShip && !this.#early) headline.line = lastShip;
    headline.line = view.ending?.line ?? headline.line;
    const prompt = this.#tapped
      ? say('play.tapAgain', { cell: this.#tapped })
      : view.hint && say('play.tryCell', { cell: view.hint });
    this.#stage.headline({ ...headline, ...(prompt && { title: prompt, tone: undefined }), ...this.#declined });
    root.classList.toggle('last-ship', !!lastShip && byId('line').textContent === lastShip);

    const canChoose = state.turn === 'player' || (state.isSalvo && state.turn === 'computer');
    const takes = rules.allowsRepeats ? 'any' : 'unmarked';
    drawBoard(board, {
      side: 'enemy',
      name: view.names && say('device.shotsOf', { name: view.names[0] }),
      rules,
      position: state.enemy,
      fleet: state.enemyFleet,
      takes: canChoose && !view.watching ? takes : undefined,
      last: latestShots(state, 'player').map(({ cell }) => cell),
      odds: view.showsOdds ? view.odds : null,
      stale: !view.counted,
      hint: view.hint,
      chosen: view.names && state.turn !== 'player' ? [] : chosen,
    });

    if (this.#battle) this.#battle.draw(view, chosen);
    else {
      setText(byId('caption'), caption(view));
      setText(byId('tally'), write(state.shots, 'shots'));
      drawTray(byId('tray'), rules, state.enemy);
    }
    this.#tools.draw(view);
    drawEnding(view.ending);
    drawLinkCards(byId('link-cards'), view.linkCards ?? []);
  }
}
