// One stored game being played: its turn, its timers, other tabs and the record.
//
// Storage is the only truth. Every move rereads the slot, has the engine make
// the next save, and goes through #commit, which stores it and reports it.
import { asRefusal } from '../engine/bridge.js';
import { noteAim } from '../review/aims.js';
import { renewable } from '../shell/renewable.js';
import { today } from '../storage/dates.js';
import { standingOf } from '../storage/games.js';
import { countGame } from '../storage/record.js';
import { chosenCells, toggleChosen } from './volley.js';
/** @import { Reason } from '../engine/bridge.js' */
/** @import { Odds, State } from '../engine/games.js' */
/** @import { Help } from '../engine/links.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { Counts } from '../storage/record.js' */
/** @import { GameSlot } from '../storage/slots.js' */
/** @import { Core } from '../storage/store.js' */

/**
 * @typedef {object} GameKind Where a game is stored, and what sets it apart from others.
 * @property {GameSlot} slot
 * @property {Counts} [counts] Left out if the game is not one player's result.
 * @property {boolean} [shared] Whether two people play it, so that it tells nothing of the player's aim.
 * @property {string[]} [recorded] The other side's shots, if they were fired elsewhere.
 * @property {(game: StoredGame, state: State) => object | void} [finish] Told of the last shot. Gives more to store.
 */

/**
 * A shot fired in this tab, or elsewhere; the odds turned on or off, or counted; a hint found;
 * a volley's cells changed; anything else.
 * @typedef {'shot' | 'elsewhere' | 'odds' | 'counted' | 'hint' | 'chosen' | 'other'} MatchEvent
 */

/**
 * @typedef {object} MatchListener
 * @property {(event: MatchEvent) => void} onChange
 * @property {() => void} onGone Told when the slot no longer holds this game.
 */

/**
 * @typedef {object} Declined Why a shot was not fired.
 * @property {string} code One of the engine's, or `ruled-out`, `fired-at`, `volley-full`, `volley-over` or `volley-short`.
 * @property {string} cell Empty if the text named none.
 * @property {{ size: number, aimed: number, added: number }} [counts] Of a volley that has no room for the cells.
 * @property {Reason} [reason] If it was the engine that refused.
 */

/** Milliseconds before a shot of the computer's or a recorded one, by the result of the shot before. */
const pace = { miss: 300, hit: 500, sunk: 900 };

/** Milliseconds before the computer's volley, in which the player's lands. */
const volleyPace = 900;

/** For how many milliseconds a tab leaves the computer's turn to another tab that is playing it. */
const takeOverDelay = 2000;

export class Match {
  /**
   * The latest odds. After a shot they are a shot behind until they have been counted.
   * @type {Odds | null}
   */
  odds = null;
  /**
   * The hard computer's choice for the player's next shot, if it was asked for.
   * @type {string | null}
   */
  hint = null;

  #core;
  #listener;
  #signal;
  /** The position that the odds are of. */
  #oddsOf = '';
  #hintWanted = false;
  /** Aborts when the save changes, which drops all that was asked about it. */
  #asking;
  #timer = 0;
  #kind;

  /**
   * Plays the game in a slot until the signal aborts.
   * @param {Core} core
   * @param {GameKind} kind Its slot must hold a game.
   * @param {MatchListener} listener
   * @param {AbortSignal} signal
   */
  constructor(core, kind, listener, signal) {
    this.#core = core;
    this.#listener = listener;
    this.#signal = signal;
    this.#kind = kind;
    this.#asking = renewable(signal);
    this.game = /** @type {StoredGame} */ (core.store.read(kind.slot));
    this.state = core.engine.state(this.game.save);
    this.rules = core.engine.rules(this.state.rules);

    core.store.watch(kind.slot, () => this.#reread(), signal);
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
    this.#startWork(pace.miss);
  }

  /** Whether the odds are those of the board as it stands. */
  get counted() {
    return this.#oddsOf === JSON.stringify(this.state.enemy);
  }

  /** Whether the next shot is not for a person at this screen to choose. */
  get #waiting() {
    return this.state.turn === 'computer' || (this.state.turn === 'friend' && !!this.#kind.recorded);
  }

  /** The cells of the next volley so far. */
  get chosen() {
    return chosenCells(this.#core.engine, this.game, this.state);
  }

  /**
   * Chooses a cell for the player or, between two people, for whoever's turn it is. A single shot is fired at once.
   * @param {string} text A cell, clicked or typed. Under Salvo it may be several.
   * @returns {Declined | undefined} Why nothing changed, if nothing did.
   */
  choose(text) {
    if (!this.#inPlay()) return { code: 'game-over', cell: '' };
    return this.state.isSalvo ? this.#toggleInVolley(text) : this.#fire(text);
  }

  /**
   * The player may choose while the computer fires.
   * @param {string} text
   */
  #toggleInVolley(text) {
    const next = toggleChosen(this.#core.engine, this.state, this.chosen, text);
    if ('code' in next) return next;
    this.#commit({ aimed: next }, 'chosen');
  }

  /** @returns {Declined | undefined} Why the volley was not fired, if it was not. */
  fireVolley() {
    if (!this.#inPlay()) return { code: 'game-over', cell: '' };
    if (this.#waiting || this.chosen.length < this.state.volley) return { code: 'volley-short', cell: '' };
    this.#commit({ save: this.#core.engine.volley(this.game.save, this.chosen), aimed: undefined }, 'shot');
  }

  /**
   * @param {string} text
   * @returns {Declined | undefined}
   */
  #fire(text) {
    const { engine } = this.#core;
    let cell = '';
    let save;
    try {
      cell = engine.tidyCell(this.rules.spelling, text);
      if (this.#waiting) return { code: 'not-your-turn', cell };
      save = engine.shoot(this.game.save, cell);
    } catch (error) {
      const { code, reason } = asRefusal(error);
      return { code, cell, reason };
    }
    // Mini does not decline a shot at ruled-out water: noticing it is the player's job.
    const seen = this.state.turn === 'player' ? this.state.enemy : this.state.own;
    if (this.rules.showsRuledOut && seen?.ruledOut.includes(cell)) {
      return { code: 'ruled-out', cell };
    }
    this.#commit({ save }, 'shot');
  }

  toggleOdds() {
    if (this.#inPlay()) this.#commit({ odds: !this.game.odds, help: this.#helpWith('odds') }, 'odds');
  }

  askHint() {
    if (!this.#inPlay()) return;
    this.#hintWanted = true;
    this.#commit({ help: this.#helpWith('hints') }, 'other');
  }

  /** Notes that the player has seen the hidden ships. */
  noteGridSeen() {
    if (this.#inPlay() && !this.game.help.includes('grid')) this.#commit({ help: this.#helpWith('grid') }, 'other');
  }

  /**
   * Gives up the slot, unless another tab has begun another game there.
   * @param {StoredGame | null} next
   */
  replace(next) {
    if (!this.#reread()) return;
    this.#core.store.write(this.#kind.slot, next);
    this.#listener.onGone();
  }

  /** @param {Help[number]} used */
  #helpWith(used) {
    return [...new Set([...this.game.help, used])];
  }

  #inPlay() {
    return this.#reread() && !this.state.winner;
  }

  /**
   * Takes in what another tab has done.
   * @returns {boolean} Whether this game is still in its slot.
   */
  #reread() {
    if (this.#signal.aborted) return false;
    const stored = /** @type {StoredGame | null} */ (this.#core.store.read(this.#kind.slot));
    if (stored?.id !== this.game.id) {
      this.#listener.onGone();
      return false;
    }
    if (JSON.stringify(stored) !== JSON.stringify(this.game)) {
      const moved = stored.save !== this.game.save;
      this.#take(stored, moved ? this.#core.engine.state(stored.save) : this.state, takeOverDelay);
      this.#listener.onChange(moved ? 'elsewhere' : 'other');
    }
    return true;
  }

  /**
   * @param {Partial<StoredGame>} change
   * @param {MatchEvent} event
   */
  #commit(change, event) {
    const { engine, store } = this.#core;
    const { slot, counts, shared, finish } = this.#kind;
    const state = change.save ? engine.state(change.save) : this.state;
    const game = { ...this.game, ...change, standing: standingOf(state) };
    if (change.save && this.state.shots === 0) game.begun = today();
    if (state.winner) {
      game.ended = today();
      if (counts) countGame(store, counts, game);
      if (!shared && !state.isSalvo) noteAim(store, game, this.rules);
      Object.assign(game, finish?.(game, state));
    }
    store.write(slot, game);
    this.#take(game, state, state.isSalvo ? volleyPace : pace[state.log.at(-1)?.result ?? 'miss']);
    this.#listener.onChange(event);
  }

  /**
   * @param {StoredGame} game
   * @param {State} state
   * @param {number} delay Before the computer fires, if the save has changed.
   */
  #take(game, state, delay) {
    const moved = game.save !== this.game.save;
    if (JSON.stringify(state.enemy) !== JSON.stringify(this.state.enemy)) {
      this.hint = null;
      this.#hintWanted = false;
    }
    this.game = game;
    this.state = state;
    if (moved) this.#startWork(delay);
    else this.#count();
  }

  /**
   * Drops the work for the save before, and begins this one's.
   * @param {number} delay
   */
  #startWork(delay) {
    clearTimeout(this.#timer);
    this.#asking.renew();
    this.#count();
    if (this.#waiting) this.#timer = setTimeout(() => this.#reply(), delay);
  }

  /** Counts the odds, if they are showing or a hint needs them, and gives a hint that is wanted. */
  async #count() {
    if (this.state.winner) return;
    const needsOdds = this.game.odds || (this.#hintWanted && !this.state.isSalvo);
    if (needsOdds && !this.counted) {
      const odds = await this.#core.engine.odds(this.state.enemy, this.#asking.signal);
      this.odds = odds;
      this.#oddsOf = JSON.stringify(this.state.enemy);
      this.#listener.onChange('counted');
    }
    if (!this.#hintWanted || (this.state.isSalvo && this.#waiting)) return;
    this.#hintWanted = false;
    if (this.state.isSalvo) return this.#hintVolley();
    this.hint = this.odds?.best ?? null;
    this.#listener.onChange('hint');
  }

  /** Under Salvo a hint chooses the whole volley. */
  async #hintVolley() {
    const { save } = this.game;
    const aimed = await this.#core.engine.hintVolley(save, this.#asking.signal);
    if (this.#reread() && this.game.save === save) this.#commit({ aimed }, 'hint');
  }

  /**
   * Fires the other side's shot, unless another tab has. Tabs hear of each other's
   * writes a little late, so two can still get here at once. The seed then has
   * both make the very same save, and the computer has fired only once.
   */
  async #reply() {
    const { id, save } = this.game;
    const { engine } = this.#core;
    const { log, shots } = this.state;
    const { recorded } = this.#kind;
    const next = recorded
      ? engine.shoot(save, recorded[log.length - shots])
      : await engine.reply(save, `${log.length} ${id}`, this.#asking.signal);
    if (this.#reread() && this.game.save === save) this.#commit({ save: next }, 'shot');
  }
}
