// What the coach makes of shots and fleets, and what the expert has noticed.
import { fleetText } from './fleets.js';
/** @import { Call, Reason } from './bridge.js' */
/** @import { Fleet } from './fleets.js' */
/** @import { Odds, Position, Side } from './games.js' */
/** @import { SlowCall } from './worker-client.js' */

/**
 * @typedef {object} ShotVerdict One shot of a review.
 * @property {string} cell
 * @property {number} chance
 * @property {number} par The chance that it is measured against.
 * @property {string} better The hard computer's choice, which may be the same cell.
 * @property {number} betterChance
 * @property {number} cost In shots. It is 0 unless the shot is blamed.
 * @property {Reason | null} reason For the blame, or for sparing it. For a try, why it is accepted or refused.
 * @property {boolean} good Whether it was as good as the best, or nearly. For a try, whether it is accepted.
 * @property {boolean} hit
 * @property {Position} position Before the shot.
 * @property {Odds} odds Before the shot.
 */

/**
 * @typedef {object} VolleyShot
 * @property {string} cell
 * @property {boolean} hit
 * @property {number} chance
 * @property {Reason | null} reason For the blame, which only a shot with no chance gets, unless it was forced.
 */

/**
 * @typedef {object} VolleyVerdict One volley of a Salvo battle's review.
 * @property {Position} position Before the volley.
 * @property {Odds} odds Before the volley.
 * @property {VolleyShot[]} shots In reading order.
 */

/** @typedef {{ aim: number, luck: number, costliest: number[] }} Summary */
/** @typedef {{ grade: number, reason: Reason }} FleetGrade From 0, the worst hidden, to 2. */

/**
 * @param {Call} call
 * @param {SlowCall} slowCall
 */
export function coachCalls(call, slowCall) {
  /** The verdicts on the latest game to be judged. Its aim, its review and each return to that review need the same. */
  let judged = { save: '', verdicts: /** @type {ShotVerdict[]} */ ([]) };

  return {
    /** @type {(save: string, n: number, signal: AbortSignal) => Promise<ShotVerdict>} */
    async judgeShot(save, n, signal) {
      if (save !== judged.save) judged = { save, verdicts: [] };
      const { verdicts } = judged;
      return (verdicts[n] ??= await slowCall(['judgeShot', save, `${n}`], signal));
    },
    /**
     * The verdict on a shot at another cell.
     * @type {(save: string, n: number, cell: string, signal: AbortSignal) => Promise<ShotVerdict>}
     */
    retry: (save, n, cell, signal) => slowCall(['judgeShot', save, `${n}`, cell], signal),
    /**
     * One of a side's volleys, counted from 0.
     * @type {(save: string, side: Side, n: number, signal: AbortSignal) => Promise<VolleyVerdict>}
     */
    judgeVolley: (save, side, n, signal) => slowCall(['judgeVolley', save, side, `${n}`], signal),
    /** @type {(verdicts: ShotVerdict[]) => Summary} */
    summarize(verdicts) {
      const hits = verdicts.filter(({ hit }) => hit).length;
      return call(
        'summarize',
        ...[hits, ...verdicts.flatMap(({ chance, par, cost }) => [chance, par, cost])].map(String),
      );
    },
    /** @type {(rules: string, fleet: Fleet) => FleetGrade | null} */
    gradeFleet: (rules, fleet) => call('gradeFleet', rules, fleetText(fleet)),
    /** @type {(rules: string, pastFleets: Fleet[]) => string[]} */
    habits: (rules, pastFleets) => call('habits', rules, ...pastFleets.map(fleetText)),
  };
}
