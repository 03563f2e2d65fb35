// Joins the review of a finished game to its two screens: the report, and finding a better shot.
import { enterPractice, leaveReviewByItsTab, reviewed, stepBack } from '../shell/address.js';
import { renewable } from '../shell/renewable.js';
import { say } from '../text/say.js';
import { aimsUnder } from './aims.js';
import { Practice } from './practice.js';
import { mountPractice } from './practice.screen.js';
import { hardScore, Review } from './review.js';
import { mountReview } from './screen.js';
/** @import { Step } from '../engine/coach.js' */
/** @import { App } from '../shell/app.js' */

/**
 * @param {App} app
 * @param {{ save: string, name?: string }} reviewed The shots are the first seat's, who has a name if not the player.
 * @param {AbortSignal} signal
 */
export async function review({ engine, store, stage }, { save, name }, signal) {
  const { opponent, ownFleet, ...state } = engine.state(save);
  const rules = engine.rules(state.rules);
  const ownGrade = ownFleet && !name ? engine.gradeFleet(rules.spelling, ownFleet) : null;
  let comparison = rules.bestMean ? say('review.bestMean', { shots: rules.bestMean }) : '';
  /**
   * Undefined while the report is not showing.
   * @type {(() => void) | undefined}
   */
  let drawReport;
  const screen = renewable(signal);
  const shots = new Review(engine, save, () => drawReport?.(), signal);

  function nextScreen() {
    drawReport = undefined;
    return screen.renew();
  }

  function report() {
    const draw = mountReview(stage, rules, { goTo: (n) => shots.goTo(n), practise, back: stepBack }, nextScreen());
    drawReport = () => {
      const { steps, current, chosen, summary } = shots;
      if (summary?.costliest.length && reviewed().isPractice) return practise();
      const aims = name ? [] : aimsUnder(store, rules.spelling);
      draw({ steps, current, isOpening: chosen === undefined, summary, name, opponent, ownGrade, aims, comparison });
    };
    drawReport();
  }

  function practise() {
    enterPractice();
    const showing = nextScreen();
    const onChange = () => draw(/** @type {Step} */ (shots.steps[practice.shot]), practice);
    const practice = new Practice(
      shots.summary?.costliest ?? [],
      (n, cell) => engine.retry(save, n, cell, showing),
      onChange,
    );
    const draw = mountPractice(
      stage,
      rules,
      {
        try: (cell) => practice.try(cell),
        refuse: (why) => practice.refuse(why),
        giveUp: () => practice.giveUp(),
        next: () => practice.next(),
        leave: stepBack,
      },
      showing,
    );
    onChange();
  }

  store.watch('aims', () => drawReport?.(), signal);
  leaveReviewByItsTab(signal);
  report();
  if (comparison) return;
  comparison = say('ending.hardScore', { shots: await hardScore(engine, save, signal) });
  drawReport?.();
}
