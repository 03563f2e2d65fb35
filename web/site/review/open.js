// Joins the review of a finished game to its screens: the report, finding a better shot, and Salvo's volleys.
import { enterPractice, leaveReviewByItsTab, reviewed, stepBack } from '../shell/address.js';
import { renewable } from '../shell/renewable.js';
import { say } from '../text/say.js';
import { aimsUnder } from './aims.js';
import { Practice } from './practice.js';
import { mountPractice } from './practice.screen.js';
import { mountReview } from './screen.js';
import { hardScore, Review, shotsOf, volleysOf } from './verdicts.js';
import { mountVolleys } from './volleys.screen.js';
/** @import { ShotVerdict } from '../engine/coach.js' */
/** @import { Side } from '../engine/games.js' */
/** @import { App } from '../shell/app.js' */

/**
 * @param {App} app
 * @param {{ save: string, side?: Side, name?: string }} reviewed Whose moves, and their name if they are not the player.
 * @param {AbortSignal} signal
 */
export function review(app, { save, side = 'player', name }, signal) {
  const { engine } = app;
  leaveReviewByItsTab(signal);
  if (engine.state(save).isSalvo) reviewVolleys(app, { save, side, name }, signal);
  else reviewShots(app, { save: side === 'friend' ? engine.second(save) : save, name }, signal);
}

/**
 * @param {App} app
 * @param {{ save: string, side: Side, name?: string }} reviewed
 * @param {AbortSignal} signal
 */
function reviewVolleys({ engine, stage }, { save, side, name }, signal) {
  const { rules, opponent } = engine.state(save);
  const volleys = new Review(volleysOf(engine, save, side), draw, signal);
  const drawScreen = mountVolleys(stage, engine.rules(rules), { goTo: (n) => volleys.goTo(n), back: stepBack }, signal);

  function draw() {
    const { verdicts, current, summary } = volleys;
    drawScreen({ verdicts, current, summary, name, opponent });
  }
  draw();
}

/**
 * @param {App} app
 * @param {{ save: string, name?: string }} reviewed The shots are the first seat's.
 * @param {AbortSignal} signal
 */
async function reviewShots({ engine, store, stage }, { save, name }, signal) {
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
  const shots = new Review(shotsOf(engine, save), () => drawReport?.(), signal);

  function nextScreen() {
    drawReport = undefined;
    return screen.renew();
  }

  function report() {
    const draw = mountReview(stage, rules, { goTo: (n) => shots.goTo(n), practise, back: stepBack }, nextScreen());
    drawReport = () => {
      const { verdicts, current, chosen, summary } = shots;
      if (summary?.costliest.length && reviewed().isPractice) return practise();
      const aims = name ? [] : aimsUnder(store, rules.spelling);
      draw({ verdicts, current, isOpening: chosen === undefined, summary, name, opponent, ownGrade, aims, comparison });
    };
    drawReport();
  }

  function practise() {
    enterPractice();
    const showing = nextScreen();
    const onChange = () => draw(/** @type {ShotVerdict} */ (shots.verdicts[practice.shot]), practice);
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
  report();
  if (comparison) return;
  comparison = say('ending.hardScore', { shots: await hardScore(engine, save, signal) });
  drawReport?.();
}
