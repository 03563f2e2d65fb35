// What can be worked out about a finished game, a shot at a time.
/** @import { Step, Summary } from '../engine/coach.js' */
/** @import { Engine } from '../engine/engine.js' */

/**
 * How many shots the hard computer needs for a game's enemy fleet.
 * @param {Engine} engine
 * @param {string} played The game's save.
 * @param {AbortSignal} signal
 */
export async function hardScore(engine, played, signal) {
  let save = engine.newGame({ rules: engine.state(played).rules, enemyFleet: engine.fleets(played).enemy });
  let shots = 0;
  while (engine.ships(save) > 0) {
    save = await engine.autoplay(save, signal);
    shots++;
  }
  return shots;
}

/**
 * The player's aim and luck in a game.
 * @param {Engine} engine
 * @param {string} save
 * @param {AbortSignal} signal
 * @returns {Promise<Summary>}
 */
export function summaryOf(engine, save, signal) {
  return new Promise((resolve) => {
    const review = new Review(engine, save, () => review.summary && resolve(review.summary), signal);
  });
}

/** The review of the player's shots. The one that is asked for is counted first. */
export class Review {
  /**
   * By shot, with gaps for those not yet counted.
   * @type {(Step | undefined)[]}
   */
  steps;
  /**
   * The shot that the player has turned to, from 0, if they have.
   * @type {number | undefined}
   */
  chosen;
  /** @type {Summary | null} */
  summary = null;

  #onChange;

  /**
   * @param {Engine} engine
   * @param {string} save
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(engine, save, onChange, signal) {
    this.steps = Array(engine.state(save).shots).fill(undefined);
    this.#onChange = onChange;
    this.#countAll(engine, save, signal);
  }

  /** The shot that shows. Until the player chooses, it is the costliest, or else the last. */
  get current() {
    return this.chosen ?? this.summary?.costliest[0] ?? this.steps.length - 1;
  }

  /** @param {number} wanted A shot, from 0. Past either end is that end. */
  goTo(wanted) {
    this.chosen = Math.max(0, Math.min(wanted, this.steps.length - 1));
    this.#onChange();
  }

  /**
   * @param {Engine} engine
   * @param {string} save
   * @param {AbortSignal} signal
   */
  async #countAll(engine, save, signal) {
    const { steps } = this;
    while (steps.includes(undefined)) {
      const n = steps[this.current] ? steps.indexOf(undefined) : this.current;
      steps[n] = await engine.judgeShot(save, n, signal);
      if (signal.aborted) return;
      this.#onChange();
    }
    this.summary = engine.summarize(/** @type {Step[]} */ (steps));
    this.#onChange();
  }
}
