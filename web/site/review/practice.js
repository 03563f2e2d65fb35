// "Find a better shot": another try at each of a game's costliest shots. Nothing of it is stored.
import { asRefusal } from '../engine/bridge.js';
/** @import { Reason } from '../engine/bridge.js' */
/** @import { ShotVerdict } from '../engine/coach.js' */

export class Practice {
  /** Which of the shots is being tried, from 0. */
  at = 0;
  /**
   * The verdict on the latest try.
   * @type {ShotVerdict | undefined}
   */
  tried;
  /** Whether a better shot has been found or asked for, so that the odds may show. */
  solved = false;
  /**
   * Why the latest try named no cell.
   * @type {Reason | undefined}
   */
  refused;

  #judge;
  #onChange;

  /**
   * @param {number[]} shots Their numbers, from 0.
   * @param {(shot: number, cell: string) => Promise<ShotVerdict>} judge
   * @param {() => void} onChange
   */
  constructor(shots, judge, onChange) {
    this.shots = [...shots].sort((a, b) => a - b);
    this.#judge = judge;
    this.#onChange = onChange;
  }

  get shot() {
    return this.shots[this.at];
  }

  /** @param {string} cell Clicked or typed. */
  async try(cell) {
    const { at } = this;
    const verdict = await this.#judge(this.shot, cell).catch((error) => asRefusal(error).reason);
    if (this.solved || this.at !== at) return;
    if ('key' in verdict) this.refuse(verdict);
    else this.#change({ tried: verdict, solved: verdict.good });
  }

  /** @param {Reason} refused */
  refuse(refused) {
    this.#change({ refused });
  }

  giveUp() {
    this.#change({ solved: true });
  }

  next() {
    this.#change({ at: this.at + 1 });
  }

  /** @param {Partial<Pick<Practice, 'at' | 'tried' | 'solved' | 'refused'>>} change */
  #change(change) {
    Object.assign(this, { tried: undefined, solved: false, refused: undefined }, change);
    this.#onChange();
  }
}
