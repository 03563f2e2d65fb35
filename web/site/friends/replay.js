// A finished battle between two people, played again shot by shot.
/** @import { Engine } from '../engine/engine.js' */
/** @import { Fleet } from '../engine/fleets.js' */
/** @import { Position, Side, State } from '../engine/games.js' */

/** Milliseconds that a shot shows before the next, by its result. */
const pace = { miss: 450, hit: 600, sunk: 900 };

export class Replay {
  #engine;
  #onShot;
  #whole;
  #save;
  #timer = 0;

  /**
   * @param {Engine} engine
   * @param {string} whole The finished game's save.
   * @param {() => void} onShot
   * @param {AbortSignal} signal
   */
  constructor(engine, whole, onShot, signal) {
    const { rules, log } = engine.state(whole);
    const { enemy, own } = engine.fleets(whole);
    this.#engine = engine;
    this.#onShot = onShot;
    this.#whole = { save: whole, log };
    this.#save = engine.newGame({ rules, opponent: 'friend', enemyFleet: enemy, ownFleet: own });
    this.state = engine.state(this.#save);
    this.#wait(pace.sunk);
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** Goes to the end. */
  skip() {
    if (!this.state.winner) this.#show(this.#whole.save);
  }

  /** @param {number} delay Before the next shot. */
  #wait(delay) {
    const { cell } = this.#whole.log[this.state.log.length];
    this.#timer = setTimeout(() => this.#show(this.#engine.shoot(this.#save, cell)), delay);
  }

  /** @param {string} save */
  #show(save) {
    clearTimeout(this.#timer);
    this.#save = save;
    this.state = this.#engine.state(save);
    const { winner, log } = this.state;
    if (!winner) this.#wait(pace[log[log.length - 1].result]);
    this.#onShot();
  }
}

/**
 * A battle from the guest's seat, which is its second: the guest is the player, and sees their own fleet.
 * @param {State} state
 * @param {Fleet} fleet The guest's.
 * @returns {State}
 */
export function seenByGuest(state, fleet) {
  const other = (/** @type {Side} */ side) => (side === 'player' ? 'friend' : 'player');
  return {
    ...state,
    turn: state.turn && other(state.turn),
    winner: state.winner && other(state.winner),
    log: state.log.map((shot) => ({ ...shot, by: other(shot.by) })),
    shots: state.log.length - state.shots,
    enemy: /** @type {Position} */ (state.own),
    own: state.enemy,
    enemyFleet: state.ownFleet,
    ownFleet: fleet,
  };
}
