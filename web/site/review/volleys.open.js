// Joins the review of a Salvo battle to its screen.
import { leaveReviewByItsTab, stepBack } from '../shell/address.js';
import { mountVolleys } from './volleys.screen.js';
/** @import { Side } from '../engine/games.js' */
/** @import { App } from '../shell/app.js' */
/** @import { VolleysView } from './volleys.screen.js' */

/**
 * @param {App} app
 * @param {{ save: string, side: Side, name?: string }} reviewed Whose volleys, and their name between two people.
 * @param {AbortSignal} signal
 */
export async function reviewVolleys({ engine, stage }, { save, side, name }, signal) {
  const { rules, opponent, log } = engine.state(save);
  /** @type {VolleysView['steps']} */
  const steps = log.filter(({ by }, n) => by === side && log[n - 1]?.by !== side).map(() => undefined);
  /**
   * The volley that the player has turned to, if they have.
   * @type {number | undefined}
   */
  let chosen;

  /** Until the player chooses, the first volley with a wasted shot shows, or else the first of all. */
  function draw() {
    const wasted = steps.findIndex((step) => step?.shots.some(({ reason }) => reason));
    drawScreen({ steps, current: chosen ?? Math.max(wasted, 0), name, opponent });
  }

  /** @param {number} n */
  function goTo(n) {
    chosen = Math.max(0, Math.min(n, steps.length - 1));
    draw();
  }

  const drawScreen = mountVolleys(stage, engine.rules(rules), { goTo, back: stepBack }, signal);
  leaveReviewByItsTab(signal);
  draw();
  for (const n of steps.keys()) {
    steps[n] = await engine.judgeVolley(save, side, n, signal);
    draw();
  }
  stage.readOut();
}
