// The screen on which the player fires, in every mode, and on which a game ends.
import * as text from '../../text/game.js';
import * as table from '../../text/table.js';
import { sentences } from '../../text/words.js';
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { byId, setText } from '../dom.js';
import { drawLeads } from '../leads.js';
import { announce } from '../status.js';
import { drawTray } from '../tray.js';
import { drawEnding, markEnd } from './ending.js';
import { FriendBoard } from './friend-board.js';
import { OwnBoard } from './own-board.js';
import { mountTools } from './tools.js';

export class PlayScreen {
  #stage;
  #actions;
  #signal;
  #tools;
  /** The second board, in a battle. */
  #own;
  /** The sentences for one player, or for two who share the screen. */
  #words;
  /** @type {GameView} */
  #view;
  /** The cell that a first tap has aimed at. */
  #sighted = '';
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
    this.#tools = mountTools({ ...actions, fire: (typed) => this.#fire(typed) });
    this.#words = view.names ? table : text;
    /** @type {(side: Side) => BoardInput} */
    const inputFor = (side) => ({ pick: (cell, by) => this.#pick(cell, by, side) });
    if (view.names) this.#own = new FriendBoard(stage, view, inputFor('friend'), signal);
    else if (view.state.own) this.#own = new OwnBoard(stage, signal);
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
    const before = this.#view.state;
    if (view.names ? log.length !== before.log.length : shots !== before.shots) {
      this.#sighted = '';
      this.#early = '';
    }
    if (event !== 'counted' && event !== 'other') this.#declined = {};
    this.#view = view;
    this.#stage.keepFocus();
    this.#draw();
    announce(this.#words.announcement(view, event));

    if (event === 'shot' || (event === 'elsewhere' && view.names)) this.#own?.follow(view.state);
    if (event !== 'shot' || !view.ending) return;
    const { root } = winner === 'friend' && this.#own instanceof FriendBoard ? this.#own.board : this.#stage.board;
    markEnd(this.#stage, root, view.ending.won, this.#signal);
  }

  /**
   * @param {string} cell
   * @param {'touch' | 'mouse' | 'key'} by
   * @param {Side} side Whose board it is to fire at.
   */
  #pick(cell, by, side) {
    const { aimFirst, names, watching, state } = this.#view;
    if (watching) return;
    if (names && state.turn && side !== state.turn) {
      this.#declined = { line: table.wrongBoard(this.#view, cell) };
      this.#draw();
      announce(table.wrongBoard(this.#view, cell));
      return;
    }
    if (!aimFirst || by !== 'touch' || cell === this.#sighted || state.winner) {
      this.#fire(cell);
      return;
    }
    this.#sighted = cell;
    this.#declined = {};
    this.#draw();
    announce(sentences(text.aimTitle(cell)));
  }

  /** @param {string} cell Clicked or typed. */
  #fire(cell) {
    const declined = this.#actions.fire?.(cell);
    if (!declined || declined.code === 'game-over') return declined;

    const { title, cause } = text.declinedLines(declined);
    if (declined.code === 'not-your-turn') this.#early = declined.cell;
    // The cause for text that names no cell shows by the box, where it was typed.
    else this.#declined = declined.cell ? { title, line: cause, tone: undefined } : { title, tone: undefined };
    this.#sighted = '';
    this.#draw();
    announce(sentences(title, cause));
    return declined;
  }

  #draw() {
    const view = this.#view;
    const { rules, state } = view;
    const { root, board } = this.#stage;
    root.dataset.screen = state.winner ? 'end' : 'play';
    root.dataset.outcome = view.ending ? (view.ending.won ? 'won' : 'lost') : '';
    for (const grid of root.querySelectorAll('[role=grid]')) grid.toggleAttribute('data-repeats', this.#sighted !== '');

    const headline = this.#words.headline(view, this.#early);
    const prompt = (this.#sighted && text.aimTitle(this.#sighted)) || (view.hint && text.hintTitle(view.hint));
    this.#stage.headline({ ...headline, ...(prompt && { title: prompt, tone: undefined }), ...this.#declined });

    const takes = rules.repeats ? 'any' : 'unmarked';
    drawBoard(board, {
      side: 'enemy',
      name: view.names && table.boardName(view, 'player'),
      rules,
      position: state.enemy,
      fleet: state.enemyFleet,
      takes: state.turn === 'player' && !view.watching ? takes : undefined,
      last: text.latestRound(state)[0]?.cell,
      odds: view.showsOdds ? view.odds : null,
      behind: !view.counted,
      hint: view.hint,
      sighted: view.names && state.turn !== 'player' ? [] : [this.#sighted],
    });
    this.#own?.draw(view, this.#sighted);

    const facts = this.#words.facts(view);
    setText(byId('caption'), facts.caption);
    setText(byId('enemy-tally'), facts.enemy);
    setText(byId('own-tally'), facts.own);
    setText(byId('shot-tally'), facts.shots);
    drawTray(byId('tray'), rules, state.enemy);
    this.#tools.draw(view);
    drawEnding(view.ending);
    drawLeads(byId('leads'), view.leads ?? []);
  }
}
