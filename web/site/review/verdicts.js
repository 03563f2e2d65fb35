// What can be worked out about a finished game, a move at a time. A move is a shot or, under Salvo, a volley.
/** @import { ShotVerdict, Summary, VolleyVerdict } from '../engine/coach.js' */
/** @import { Engine } from '../engine/engine.js' */
/** @import { Side } from '../engine/games.js' */

/**
 * @template Verdict, Total
 * @typedef {object} Moves One side's, to be judged.
 * @property {number} count
 * @property {(n: number, signal: AbortSignal) => Promise<Verdict>} judge
 * @property {(verdicts: Verdict[]) => Total} summarize
 * @property {(review: Review<Verdict, Total>) => number} opensOn The one that shows until the player chooses.
 */

/**
 * The first seat's shots. Their review opens on the costliest, or else the last.
 * @type {(engine: Engine, save: string) => Moves<ShotVerdict, Summary>}
 */
export const shotsOf = (engine, save) => ({
  count: engine.state(save).shots,
  judge: (n, signal) => engine.judgeShot(save, n, signal),
  summarize: engine.summarize,
  opensOn: ({ summary, verdicts }) => summary?.costliest[0] ?? verdicts.length - 1,
});

/**
 * A side's volleys. Their review opens on the first with a wasted shot, or else the first of all.
 * @type {(engine: Engine, save: string, side: Side) => Moves<VolleyVerdict, { wasted: number }>}
 */
export const volleysOf = (engine, save, side) => ({
  count: engine.state(save).log.filter(({ by }, n, log) => by === side && log[n - 1]?.by !== side).length,
  judge: (n, signal) => engine.judgeVolley(save, side, n, signal),
  summarize: (verdicts) => ({ wasted: verdicts.flatMap(wastedIn).length }),
  opensOn: ({ verdicts }) => wastefulVolleys(verdicts)[0] ?? 0,
});

/** @type {(verdict: VolleyVerdict) => string[]} */
export const wastedIn = ({ shots }) => shots.filter(({ reason }) => reason).map(({ cell }) => cell);

/** @type {(verdicts: (VolleyVerdict | undefined)[]) => number[]} */
export const wastefulVolleys = (verdicts) =>
  verdicts.flatMap((verdict, n) => (verdict && wastedIn(verdict).length ? n : []));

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
    const review = new Review(shotsOf(engine, save), () => review.summary && resolve(review.summary), signal);
  });
}

/**
 * Judges moves one by one, and first the one that shows.
 * @template Verdict, Total
 */
export class Review {
  /**
   * By move, with gaps for those not yet judged.
   * @type {(Verdict | undefined)[]}
   */
  verdicts;
  /**
   * The move that the player has turned to, from 0, if they have.
   * @type {number | undefined}
   */
  chosen;
  /** @type {Total | null} */
  summary = null;

  #moves;
  #onChange;

  /**
   * @param {Moves<Verdict, Total>} moves
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(moves, onChange, signal) {
    this.verdicts = Array(moves.count).fill(undefined);
    this.#moves = moves;
    this.#onChange = onChange;
    this.#judgeAll(signal);
  }

  /**
   * The move that shows.
   * @returns {number}
   */
  get current() {
    return this.chosen ?? this.#moves.opensOn(this);
  }

  /** @param {number} wanted A move, from 0. Past either end is that end. */
  goTo(wanted) {
    this.chosen = Math.max(0, Math.min(wanted, this.verdicts.length - 1));
    this.#onChange();
  }

  /** @param {AbortSignal} signal */
  async #judgeAll(signal) {
    const { verdicts } = this;
    while (verdicts.includes(undefined)) {
      const n = verdicts[this.current] ? verdicts.indexOf(undefined) : this.current;
      verdicts[n] = await this.#moves.judge(n, signal);
      if (signal.aborted) return;
      this.#onChange();
    }
    this.summary = this.#moves.summarize(/** @type {Verdict[]} */ (verdicts));
    this.#onChange();
  }
}
