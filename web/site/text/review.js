// The coach's sentences. The reason for blaming a shot comes from the engine.
import { capitalize, numberName, percent, sentences } from './words.js';

export const counting = 'Counting…';

/** @param {Step} step */
function compare({ cell, chance, better, betterChance }) {
  const best = `${better} had ${percent(betterChance)}`;
  return chance > 0 ? `${cell} had ${percent(chance)}, ${best}` : best;
}

/**
 * What there is to say of a shot that is not blamed.
 * @param {Step} step
 */
function comment(step) {
  const { cell, chance, better, reason } = step;
  if (reason) return sentences(compare(step), reason);
  const praise = better === cell ? 'The hard computer might have fired there too' : 'It was as good as any';
  return sentences(`${cell} had ${percent(chance)}`, praise);
}

/**
 * @param {number} n From 0.
 * @param {Step | undefined} step
 * @returns {Headline}
 */
export function headline(n, step) {
  if (!step) return { title: `Shot ${n + 1}`, line: counting };
  if (!step.cost) return { title: `Shot ${n + 1}, a ${step.hit ? 'hit' : 'miss'}`, line: comment(step) };
  const line = sentences(step.reason, compare(step));
  return { title: `Shot ${n + 1}: ${step.better} was the better shot`, line };
}

/** @type {(name?: string) => string} */
export const aimTitle = (name) => (name ? `${name}’s aim` : 'Your aim');

/** @type {(aim: number, name?: string) => string} */
export const aimMark = (aim, name = 'You') => `${name}, ${percent(aim)}`;

/** @type {(aim: number) => string} */
export const aimLine = (aim) => `${percent(aim)}, where the hard computer has 100%.`;

const levelNames = ['Easy', 'Normal', 'Hard'];

/**
 * The levels' marks on the scale. Two that would overlap share a label.
 * @param {number[]} aims
 */
export function levelMarks(aims) {
  const marks = aims.map((aim, i) => ({ aim, label: levelNames[i] }));
  const [easy, normal, hard] = marks;
  return hard.aim - normal.aim < 0.08 ? [easy, { ...hard, label: 'Normal and Hard' }] : marks;
}

/** @type {(aim: number, levels: number[]) => string} */
export const scaleName = (aim, levels) =>
  `Aim ${percent(aim)}. ${levels.map((level, i) => `${levelNames[i]} has ${percent(level)}`).join(', ')}.`;

/** @param {Summary} summary */
export function luckLine({ luck }) {
  const hits = Math.round(Math.abs(luck));
  if (hits === 0) return 'Neither lucky nor unlucky: as many hits as expected.';
  const noun = hits === 1 ? 'hit' : 'hits';
  return luck > 0 ? `Lucky: ${hits} more ${noun} than expected.` : `Unlucky: ${hits} fewer ${noun} than expected.`;
}

/**
 * Compares the later half of the latest unaided games with the earlier, once there are enough.
 * @param {(number | undefined)[]} latest
 */
export function progressLine(latest) {
  const aims = latest.flatMap((aim) => aim ?? []);
  const half = Math.floor(aims.length / 2);
  if (half < 2) return '';
  const mean = (/** @type {number[]} */ part) => percent(part.reduce((sum, aim) => sum + aim) / half);
  const [before, now] = [aims.slice(-2 * half, -half), aims.slice(-half)].map(mean);
  return `Your latest ${numberName(half)} unaided games average ${now}, and the ${numberName(half)} before them ${before}.`;
}

/** @type {(summary: Summary) => string} */
export const bestMeanLine = ({ miniBestMean }) => `The best possible average is ${miniBestMean.toFixed(2)} shots.`;

/** @param {Summary | null} summary */
export function costliestTitle(summary) {
  if (!summary) return counting;
  const { length } = summary.costliest;
  if (!length) return 'No one shot cost much';
  return length === 1 ? 'One shot was costly' : `${capitalize(numberName(length))} shots cost the most`;
}

/** @type {(n: number) => string} */
export const shotName = (n) => `Shot ${n + 1}`;

/**
 * @param {Step} step The shot that was fired.
 * @param {Practice} practice
 * @returns {Headline}
 */
export function practiceHeadline(step, { shot, tried, solved, refused }) {
  if (solved && !tried) return headline(shot, step);
  if (solved && tried) {
    const line = sentences(step.reason, `${tried.cell} has ${percent(tried.chance)}`);
    return { title: `Yes, ${tried.cell} is better`, line, tone: 'won' };
  }
  const fault = tried?.chance
    ? `${tried.cell} has ${percent(tried.chance)}, and there is a better shot`
    : tried?.reason;
  const again = fault && sentences(fault, 'Try again');
  return {
    title: `${shotName(shot)}: find a better one`,
    line: refused || again || `The shot was ${step.cell}. Where should it have gone?`,
  };
}

/** @type {(practice: Practice) => string} */
export const practiceTitle = ({ at, shots }) => `Position ${at + 1} of ${shots.length}`;

export const practiceLabels = { giveUp: 'Show me', next: 'Next position', leave: 'Back to the review' };
