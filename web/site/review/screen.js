// The review of a finished game. It fills in a shot at a time.
import { byId, create, setAttribute, setChildren, setText, showText } from '../shell/dom.js';
import { say, sayReason, sentences } from '../text/say.js';
import { drawChart, followPointer } from './chart.screen.js';
import { connectMoves } from './moves.screen.js';
import * as text from './sentences.js';
/** @import { FleetGrade, ShotVerdict, Summary } from '../engine/coach.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Stage } from '../shell/stage.js' */
/** @import { MoveActions } from './moves.screen.js' */

/**
 * @typedef {object} ReviewView
 * @property {(ShotVerdict | undefined)[]} verdicts
 * @property {number} current
 * @property {boolean} isOpening Whether the player has not yet turned to a shot.
 * @property {Summary | null} summary
 * @property {string} comparison What the score can be compared with.
 * @property {string} [name] Of the one who fired, if not the player.
 * @property {string | null} opponent
 * @property {FleetGrade | null} ownGrade
 * @property {(number | undefined)[]} aims In the player's latest unaided games.
 */

/**
 * @param {Stage} stage
 * @param {Rules} rules
 * @param {MoveActions & { practise: () => void }} actions
 * @param {AbortSignal} signal
 */
export function mountReview(stage, rules, actions, signal) {
  stage.mount('review', signal);
  const moves = connectMoves(stage, rules, actions, signal);
  byId('practise').onclick = actions.practise;
  followPointer(moves.slider, actions.goTo);

  let hasSpoken = false;

  /** @param {ReviewView} view */
  return function draw(view) {
    const { verdicts, current, summary, opponent, ownGrade } = view;
    const verdict = verdicts[current];
    const headline = text.headline(current, verdict);
    stage.headline(view.isOpening ? text.opening(view, rules) : headline);
    if (view.isOpening && summary && !hasSpoken) stage.readOut();
    hasSpoken = !!summary;
    if (verdict) {
      const { position, odds, cell, cost, better } = verdict;
      moves.drawMove({ position, odds, last: [cell], hint: cost ? better : null }, opponent);
    }
    moves.drawSlider(current, verdicts.length, headline);
    drawChart(verdicts, current);
    drawAim(view, rules);

    const costliest = [...(summary?.costliest ?? [])].sort((a, b) => a - b);
    moves.drawBlamed(summary && say('review.costliest', { count: costliest.length }), costliest, 'review.shot');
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
