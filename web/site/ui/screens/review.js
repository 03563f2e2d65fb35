// The review of a finished game. It fills in a shot at a time.
import * as text from '../../text/review.js';
import { oddsNote, sentences } from '../../text/words.js';
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { button, byId, create, fieldById, setAttribute, setChildren, setText, within } from '../dom.js';

/** The chart's height for a chance of 1, and the room under it for the foot that marks a hit. */
const full = 100;
const foot = 10;

/**
 * @param {Stage} stage
 * @param {Rules} rules
 * @param {{ goTo: (n: number) => void, back: () => void }} actions
 * @param {AbortSignal} signal
 */
export function mountReview(stage, rules, actions, signal) {
  stage.mount('review', signal);
  stage.layOut('solo', rules);
  listen(stage.board, {}, signal);

  const slider = fieldById('step');
  /** @param {number} n */
  const goTo = (n) => {
    actions.goTo(n);
    stage.readOut();
  };
  slider.oninput = () => actions.goTo(slider.valueAsNumber - 1);
  byId('earlier').onclick = () => goTo(slider.valueAsNumber - 2);
  byId('later').onclick = () => goTo(slider.valueAsNumber);
  byId('back').onclick = actions.back;
  followPointer(slider, actions.goTo);
  slider.focus({ preventScroll: true });

  /** @param {ReviewView} view */
  return function draw({ steps, current, summary, rival, name }) {
    const step = steps[current];
    const headline = text.headline(current, step);
    stage.headline(headline);
    if (step) {
      drawBoard(stage.board, { side: 'enemy', rules, position: step.position, odds: step.odds, last: step.cell });
      setText(byId('odds-note'), oddsNote(step.odds).join(''));
    }
    slider.max = `${steps.length}`;
    slider.value = `${current + 1}`;
    setAttribute(slider, 'aria-valuetext', sentences(headline.title, headline.line));
    drawChart(steps, current);

    setText(byId('aim-title'), text.aimTitle(name));
    setText(byId('aim'), summary ? text.aimLine(summary) : text.counting);
    setText(byId('luck'), summary ? text.luckLine(summary) : '');
    setText(byId('rival'), rival);
    if (!summary) return;
    setChildren(byId('costliest'), summary.costliest.length ? summary.costliest : [-1], (n) => {
      const costly = steps[n];
      return create('li', {}, costly ? button(text.costlyShot(n, costly), () => goTo(n), 'link') : text.noCostlyShot);
    });
  };
}

/**
 * Reports the bar under a click or a drag. The slider takes only keys, since
 * its thumb would put its stops beside the bars.
 * @param {HTMLInputElement} slider
 * @param {(n: number) => void} onBar
 */
function followPointer(slider, onBar) {
  const chart = byId('chart');
  /** @param {MouseEvent} event */
  const follow = ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    onBar(Math.floor(((clientX - left) / width) * Number(slider.max)));
  };
  /** @param {PointerEvent} event */
  const followPressed = (event) => event.buttons === 1 && follow(event);
  chart.onpointerdown = followPressed;
  chart.onpointermove = followPressed;
  chart.onclick = () => slider.focus({ preventScroll: true });
}

/**
 * Draws each shot's chance in front of the best that there was.
 * @param {(Step | undefined)[]} steps
 * @param {number} current
 */
function drawChart(steps, current) {
  const paths = { best: '', miss: '', hit: '', current: `M${current} 0h1v${full + foot}h-1z` };
  steps.forEach((step, n) => {
    if (!step) return;
    const bar = (/** @type {number} */ height, base = full) => `M${n + 0.1} ${base}h.8v${-height}h-.8z`;
    paths.best += bar(full * step.likeliest);
    if (step.hit) paths.hit += bar(full * step.chance) + bar(foot / 2, full + foot);
    else paths.miss += bar(full * step.chance);
  });
  byId('bars').setAttribute('viewBox', `0 -2 ${steps.length} ${full + foot + 4}`);
  for (const [name, path] of Object.entries(paths)) within(byId('bars'), `.${name}`).setAttribute('d', path);
}
