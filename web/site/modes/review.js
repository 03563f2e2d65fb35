// Joins the review of a finished game to its screen.
import { Review, rivalScore } from '../state/review.js';
import { rivalLine } from '../text/modes.js';
import { bestMeanLine } from '../text/review.js';
import { leaveReview, leaveReviewByItsTab } from '../ui/address.js';
import { mountReview } from '../ui/screens/review.js';

/**
 * @param {App} app
 * @param {{ save: string, name?: string }} reviewed The shots are the first seat's, who has a name if not the player.
 * @param {AbortSignal} signal
 */
export async function review(app, { save, name }, signal) {
  const { engine, stage } = app;
  const state = engine.state(save);
  const rules = engine.rules(state.rules);
  const shots = new Review(engine, save, draw, signal);
  const drawScreen = mountReview(stage, rules, { goTo: (n) => shots.goTo(n), back: leaveReview }, signal);
  let rival = '';

  function draw() {
    const { steps, current, summary } = shots;
    drawScreen({ steps, current, summary, name, rival: rules.repeats && summary ? bestMeanLine(summary) : rival });
  }

  leaveReviewByItsTab(signal);
  draw();
  if (rules.repeats) return;
  rival = rivalLine(await rivalScore(engine, save, signal));
  draw();
}
