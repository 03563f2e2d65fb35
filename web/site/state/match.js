// One stored game being played: its turn, its timers, other tabs and the record.
//
// Storage is the only truth. Every move rereads the slot, has the engine make
// the next save, and goes through #commit, which stores it and reports it.
import { asRefusal } from '../engine/bridge.js';
import { noteAim } from './aims.js';
import { today } from './dates.js';
import { rememberFleet } from './expert.js';
import { countGame } from './record.js';

/** Milliseconds before a shot of the computer's or a recorded one, by the result of the shot before. */
const pace = { miss: 300, hit: 500, sunk: 900 };

/** How long a tab leaves the computer's turn to another tab that is playing it. */
const patience = 2000;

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
  #asking = new AbortController();
  #timer = 0;
  /** In a host's battle, the shots that the guest has sent. */
  #recorded;

  /**
   * Plays the game in a slot until the signal aborts.
   * @param {Core} core
   * @param {GameSlot} slot Must hold a game.
   * @param {MatchListener} listener
   * @param {AbortSignal} signal
   */
  constructor(core, slot, listener, signal) {
    this.#core = core;
    this.#listener = listener;
    this.#signal = signal;
    this.slot = slot;
    this.game = /** @type {StoredGame} */ (core.store.read(slot));
    this.state = core.engine.state(this.game.save);
    this.rules = core.engine.rules(this.state.rules);
    const [family, link] = slot.split('/');
    this.#recorded = family === 'host' ? core.engine.readDuel(link).guest.shots : undefined;

    core.store.watch(slot, () => this.#reread(), signal);
    signal.addEventListener('abort', () => this.#dropWork());
    this.#startWork(pace.miss);
  }

  /** Whether the odds are those of the board as it stands. */
  get counted() {
    return this.#oddsOf === JSON.stringify(this.state.enemy);
  }

  /** Whether the next shot is not for a person at this screen to choose. */
  get #waiting() {
    return this.state.turn === 'computer' || (this.state.turn === 'friend' && !!this.#recorded);
  }

  /**
   * Fires the player's shot or, between two people, that of whoever's turn it is.
   * @param {string} text A cell, clicked or typed.
   * @returns {Declined | undefined} Why no shot was spent, if none was.
   */
  fire(text) {
    if (!this.#reread() || this.state.winner) return { code: 'game-over', cell: '', detail: '' };
    const { engine } = this.#core;
    let cell = '';
    let save;
    try {
      cell = engine.tidyCell(this.rules.name, text);
      if (this.#waiting) return { code: 'not-your-turn', cell, detail: '' };
      save = engine.shoot(this.game.save, cell);
    } catch (error) {
      const { code, detail } = asRefusal(error);
      return { code, cell, detail };
    }
    // Where every shot counts, working out where no ship can be is the game.
    const seen = this.state.turn === 'player' ? this.state.enemy : this.state.own;
    if (!this.rules.repeats && seen?.ruledOut.includes(cell)) {
      return { code: 'ruled-out', cell, detail: '' };
    }
    this.#commit({ save }, 'shot');
  }

  toggleOdds() {
    if (this.#inPlay()) this.#commit({ odds: !this.game.odds, usedOdds: true }, 'odds');
  }

  askHint() {
    if (!this.#inPlay()) return;
    this.#hintWanted = true;
    this.#commit({ usedHint: true }, 'other');
  }

  /** Notes that the player has seen the hidden ships. */
  peek() {
    if (this.#inPlay() && !this.game.usedGrid) this.#commit({ usedGrid: true }, 'other');
  }

  /**
   * Gives up the slot, unless another tab has begun another game there.
   * @param {StoredGame | null} next
   */
  replace(next) {
    if (!this.#reread()) return;
    this.#core.store.write(this.slot, next);
    this.#listener.onGone();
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
    const stored = this.#core.store.read(this.slot);
    if (stored?.id !== this.game.id) {
      this.#listener.onGone();
      return false;
    }
    if (JSON.stringify(stored) !== JSON.stringify(this.game)) {
      const moved = stored.save !== this.game.save;
      this.#take(stored, moved ? this.#core.engine.state(stored.save) : this.state, patience);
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
    const game = { ...this.game, ...change };
    const state = change.save ? engine.state(change.save) : this.state;
    if (change.save && this.state.shots === 0) game.begun = today();
    if (state.winner) {
      game.ended = today();
      countGame(store, this.slot, game, state);
      noteAim(store, game, this.rules, state);
      if (this.slot === 'battle') rememberFleet(store, game, state);
    }
    store.write(this.slot, game);
    this.#take(game, state, pace[state.log.at(-1)?.result ?? 'miss']);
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
    if (moved) {
      this.#dropWork();
      this.#startWork(delay);
    } else {
      this.#count();
    }
  }

  #dropWork() {
    clearTimeout(this.#timer);
    this.#asking.abort();
    this.#asking = new AbortController();
  }

  /** @param {number} delay */
  #startWork(delay) {
    this.#count();
    if (this.#waiting) this.#timer = setTimeout(() => this.#reply(), delay);
  }

  /** Counts the odds, if they are showing or a hint needs them. */
  async #count() {
    if (this.state.winner || !(this.game.odds || this.#hintWanted)) return;
    if (!this.counted) {
      const odds = await this.#core.engine.odds(this.state.enemy, this.#asking.signal);
      this.odds = odds;
      this.#oddsOf = JSON.stringify(this.state.enemy);
      this.#listener.onChange('counted');
    }
    if (this.#hintWanted) {
      this.#hintWanted = false;
      this.hint = this.odds?.best ?? null;
      this.#listener.onChange('hint');
    }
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
    const next = this.#recorded
      ? engine.shoot(save, this.#recorded[log.length - shots])
      : await engine.reply(save, `${log.length} ${id}`, this.#asking.signal);
    if (this.#reread() && this.game.save === save) this.#commit({ save: next }, 'shot');
  }
}
