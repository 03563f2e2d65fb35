// Joins the review of a finished game to its screen.
import { Match } from '../state/match.js';
import { Review, rivalScore } from '../state/review.js';
import { rivalLine } from '../text/modes.js';
import { bestMeanLine } from '../text/review.js';
import { leaveReview, leaveReviewByItsTab } from '../ui/address.js';
import { mountReview } from '../ui/screens/review.js';

/**
 * @param {App} app
 * @param {GameSlot} slot Holds a finished game.
 * @param {AbortSignal} signal
 */
export async function review(app, slot, signal) {
  const { engine, stage } = app;
  const { game, state, rules } = new Match(app, slot, { onChange: app.reopen, onGone: app.reopen }, signal);
  const shots = new Review(engine, game.save, draw, signal);
  const drawScreen = mountReview(stage, rules, { goTo: (n) => shots.goTo(n), back: leaveReview }, signal);
  let rival = '';

  function draw() {
    const { steps, current, summary } = shots;
    drawScreen({ steps, current, summary, rival: rules.repeats && summary ? bestMeanLine(summary) : rival });
  }

  leaveReviewByItsTab(signal);
  draw();
  if (rules.repeats) return;
  rival = rivalLine(await rivalScore(engine, state, signal));
  draw();
}
