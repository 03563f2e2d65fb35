// The review's sentences.
import { percent } from './words.js';

export const counting = 'Counting…';
export const noCostlyShot = 'None: you always chose a top cell.';

/** @param {Step} step */
function compare({ cell, chance, likeliestCell, likeliest }) {
  const best = percent(chance) === percent(likeliest) ? 'as good as any' : `${likeliestCell} had ${percent(likeliest)}`;
  return `${cell} had ${percent(chance)}, ${best}`;
}

/**
 * @param {number} n From 0.
 * @param {Step | undefined} step
 * @returns {Headline}
 */
export function headline(n, step) {
  if (!step) return { title: `Shot ${n + 1}`, line: counting };
  return { title: `Shot ${n + 1}, a ${step.hit ? 'hit' : 'miss'}`, line: `${compare(step)}.` };
}

/** @type {(n: number, step: Step) => string} */
export const costlyShot = (n, step) => `Shot ${n + 1}: ${compare(step)}`;

/** @type {(name?: string) => string} */
export const aimTitle = (name) => (name ? `${name}’s aim` : 'Your aim');

/** @type {(summary: Summary) => string} */
export const aimLine = ({ aim }) => `Your shots had ${percent(aim)} of the best chances.`;

/** @param {Summary} summary */
export function luckLine({ luck }) {
  const hits = Math.round(Math.abs(luck));
  if (hits === 0) return 'As many hits as expected.';
  const noun = hits === 1 ? 'hit' : 'hits';
  return luck > 0 ? `Lucky: ${hits} more ${noun} than expected.` : `Unlucky: ${hits} fewer ${noun} than expected.`;
}

/** @type {(summary: Summary) => string} */
export const bestMeanLine = ({ miniBestMean }) => `The best possible average is ${miniBestMean.toFixed(2)} shots.`;
