// The review of a Salvo battle, a volley at a time. It gives no aim, and blames only a shot that had no chance.
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { oddsNote } from '../board/sentences.js';
import { drawTray } from '../board/tray.js';
import { button, byId, create, fieldById, setAttribute, setChildren, setText, showText } from '../shell/dom.js';
import { say, sentences } from '../text/say.js';
import { connectSteps } from './steps.screen.js';
import { reviewHeadline, reviewLine } from './volleys.sentences.js';
/** @import { VolleyVerdict } from '../engine/coach.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Stage } from '../shell/stage.js' */

/**
 * @typedef {object} VolleysView
 * @property {(VolleyVerdict | undefined)[]} steps With gaps for those not yet counted.
 * @property {number} current
 * @property {string} [name] Of the one who fired, between two people.
 * @property {string | null} opponent
 */

/**
 * @param {Stage} stage
 * @param {Rules} rules
 * @param {{ goTo: (n: number) => void, back: () => void }} actions
 * @param {AbortSignal} signal
 */
export function mountVolleys(stage, rules, actions, signal) {
  stage.mount('volleys', signal);
  stage.root.dataset.screen = 'review';
  stage.layOut('solo', rules);
  listen(stage.board, {}, signal);

  const slider = fieldById('volley-slider');
  const goTo = connectSteps(stage, slider, actions.goTo);
  byId('back').onclick = actions.back;

  /** @param {VolleysView} view */
  return function draw({ steps, current, name, opponent }) {
    showText(byId('caption'), name && say('friends.reviewOf', { name }));
    const step = steps[current];
    const headline = reviewHeadline(current, step);
    stage.headline(headline);
    slider.max = `${steps.length}`;
    slider.value = `${current + 1}`;
    setAttribute(slider, 'aria-valuetext', sentences(headline.title, headline.line));

    const wasted = steps.map((each) => each?.shots.filter(({ reason }) => reason).length ?? 0);
    const count = wasted.reduce((sum, shots) => sum + shots);
    setText(
      byId('costliest-title'),
      steps.includes(undefined) ? say('page.counting') : say('salvo.review.verdict', { count }),
    );
    setChildren(
      byId('costliest'),
      wasted.flatMap((shots, n) => (shots ? n : [])),
      (n) => button(say('salvo.review.volley', { number: n + 1 }), () => goTo(n), 'link'),
    );

    byId('volley-shots').hidden = !step;
    if (!step) return;
    const { position, odds, shots } = step;
    drawBoard(stage.board, {
      side: 'enemy',
      rules,
      position: withVolley(step),
      odds,
      last: shots.map(({ cell }) => cell),
    });
    drawTray(byId('tray'), rules, position);
    setText(byId('odds-note'), sentences(...oddsNote(odds, opponent)));
    setChildren(byId('volley-shots'), shots, (shot) =>
      create('li', { class: shot.reason ? 'hot' : '' }, reviewLine(shot)),
    );
  };
}

/**
 * The position before a volley, with that volley's hits and misses marked on it.
 * @param {VolleyVerdict} step
 */
function withVolley({ position, shots }) {
  const cells = (/** @type {boolean} */ hit) => shots.filter((shot) => shot.hit === hit).map(({ cell }) => cell);
  return { ...position, hits: [...position.hits, ...cells(true)], misses: [...position.misses, ...cells(false)] };
}
