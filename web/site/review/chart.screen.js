// The review's chart, with a bar for each shot.
import { byId, within } from '../shell/dom.js';
/** @import { ShotVerdict } from '../engine/coach.js' */

/** The chart's height for a chance of 1, and the room under it for the foot that marks a hit. */
const full = 100;
const foot = 10;

/**
 * Reports the bar under a click or a drag. The slider takes only keys, since
 * its thumb would put its stops beside the bars.
 * @param {HTMLInputElement} slider
 * @param {(n: number) => void} onBar
 */
export function followPointer(slider, onBar) {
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
 * Draws each shot's chance in front of its par, and a wedge over one that is blamed.
 * @param {(ShotVerdict | undefined)[]} verdicts
 * @param {number} current
 */
export function drawChart(verdicts, current) {
  const paths = { best: '', miss: '', hit: '', costly: '', current: `M${current} 0h1v${full + foot}h-1z` };
  verdicts.forEach((verdict, n) => {
    if (!verdict) return;
    const bar = (/** @type {number} */ height, base = full) => `M${n + 0.1} ${base}h.8v${-height}h-.8z`;
    paths.best += bar(full * verdict.par);
    if (verdict.hit) paths.hit += bar(full * verdict.chance) + bar(foot / 2, full + foot);
    else paths.miss += bar(full * verdict.chance);
    if (verdict.cost) paths.costly += `M${n} 0h1l-.5 ${foot}z`;
  });
  byId('bars').setAttribute('viewBox', `0 -2 ${verdicts.length} ${full + foot + 4}`);
  for (const [name, path] of Object.entries(paths)) within(byId('bars'), `.${name}`).setAttribute('d', path);
}
