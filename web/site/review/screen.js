// The review of a finished game. It fills in a shot at a time.
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { oddsNote } from '../board/sentences.js';
import { drawTray } from '../board/tray.js';
import { button, byId, create, fieldById, setAttribute, setChildren, setText, showText } from '../shell/dom.js';
import { say, sayReason, sentences } from '../text/say.js';
import { drawChart, followPointer } from './chart.screen.js';
import * as text from './sentences.js';
import { connectSteps } from './steps.screen.js';
/** @import { FleetGrade, Step, Summary } from '../engine/coach.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Stage } from '../shell/stage.js' */

/**
 * @typedef {object} ReviewView
 * @property {(Step | undefined)[]} steps
 * @property {number} current
 * @property {boolean} isOpening Whether the player has not yet turned to a shot.
 * @property {Summary | null} summary
 * @property {string} comparison What the score can be compared with.
 * @property {string} [name] Of the one who fired, if not the player.
 * @property {string | null} opponent
 * @property {FleetGrade | null} ownGrade
 * @property {(number | undefined)[]} aims In the player's latest unaided games.
 */

/** @typedef {{ goTo: (n: number) => void, practise: () => void, back: () => void }} ReviewActions */

/**
 * @param {Stage} stage
 * @param {Rules} rules
 * @param {ReviewActions} actions
 * @param {AbortSignal} signal
 */
export function mountReview(stage, rules, actions, signal) {
  stage.mount('review', signal);
  stage.layOut('solo', rules);
  listen(stage.board, {}, signal);

  const slider = fieldById('step');
  const goTo = connectSteps(stage, slider, actions.goTo);
  byId('practise').onclick = actions.practise;
  byId('back').onclick = actions.back;
  followPointer(slider, actions.goTo);

  let hasSpoken = false;

  /** @param {ReviewView} view */
  return function draw(view) {
    const { steps, current, summary, opponent, ownGrade } = view;
    const step = steps[current];
    const headline = text.headline(current, step);
    stage.headline(view.isOpening ? text.verdict(view, rules) : headline);
    if (view.isOpening && summary && !hasSpoken) stage.readOut();
    hasSpoken = !!summary;
    if (step) {
      const { position, odds, cell, cost, better } = step;
      drawBoard(stage.board, { side: 'enemy', rules, position, odds, last: [cell], hint: cost ? better : null });
      drawTray(byId('tray'), rules, position);
      setText(byId('odds-note'), sentences(...oddsNote(odds, opponent)));
    }
    slider.max = `${steps.length}`;
    slider.value = `${current + 1}`;
    setAttribute(slider, 'aria-valuetext', sentences(headline.title, headline.line));
    drawChart(steps, current);
    drawAim(view, rules);

    const costliest = [...(summary?.costliest ?? [])].sort((a, b) => a - b);
    setText(
      byId('costliest-title'),
      summary ? say('review.costliest', { count: costliest.length }) : say('page.counting'),
    );
    setChildren(byId('costliest'), costliest, (n) =>
      button(say('review.shot', { number: n + 1 }), () => goTo(n), 'link'),
    );
    byId('practise').hidden = !costliest.length;

    byId('own-fleet').hidden = !ownGrade;
    if (ownGrade) setText(byId('own-grade'), sentences(say('arrange.grade', ownGrade), sayReason(ownGrade.reason)));
  };
}

/**
 * Draws aim on the scale of the levels, or says it where they have not been measured.
 * @param {ReviewView} view
 * @param {Rules} rules
 */
function drawAim({ summary, name = '', comparison, aims }, { levelAims }) {
  setText(byId('aim-title'), say('review.aimTitle', { name }));
  showText(byId('aim'), summary && !levelAims.length ? say('review.aimLine', summary) : '');
  setText(byId('luck'), summary ? sentences(text.luckLine(summary), comparison) : say('page.counting'));
  showText(byId('progress-line'), text.progressLine(aims));
  byId('scale').hidden = !levelAims.length;
  if (!levelAims.length) return;

  // The scale ends at a perfect aim, and starts a little under the lowest mark.
  const marks = text.levelMarks(levelAims).map((mark) => ({ ...mark, tag: 'span' }));
  if (summary) marks.push({ aim: summary.aim, tag: 'b', label: say('review.aimMark', { ...summary, name }) });
  const start = Math.min(...marks.map(({ aim }) => aim)) - 0.08;
  const [easy, normal, hard] = levelAims;
  setAttribute(
    byId('scale'),
    'aria-label',
    summary ? say('review.scale', { ...summary, easy, normal, hard }) : say('page.counting'),
  );
  setChildren(byId('scale'), marks, ({ aim, tag, label }) => {
    const mark = create(tag, {}, label);
    mark.style.setProperty('--at', `${(100 * (aim - start)) / (1 - start)}%`);
    return mark;
  });
}
