// What the expert does, and what it has noticed.
import { count } from './words.js';

/** @type {(rules: Rules) => string} */
export const expertLine = ({ graded }) =>
  `The expert ${graded ? 'hides its fleet well, and ' : ''}learns your habits from your finished battles.`;

/**
 * By the engine's names for them.
 * @type {Record<string, string>}
 */
const habits = {
  'same-fleet': 'use the same fleet again',
  spots: 'go back to the same spots',
  gaps: 'leave the same water empty',
  edges: 'keep to the edges',
  middle: 'keep off the edges',
  corners: 'like the corners',
  top: 'favour the top',
  bottom: 'favour the bottom',
  left: 'favour the left',
  right: 'favour the right',
  across: 'lay ships across',
  down: 'lay ships down the board',
  close: 'keep ships close together',
  apart: 'keep ships apart',
};

/**
 * @param {string[]} found The plainest first.
 * @param {number} fleets How many it has studied.
 */
export function noticed(found, fleets) {
  if (!fleets) return 'The expert remembers none of your fleets.';
  if (!found.length)
    return `The expert sees no habit in ${fleets === 1 ? 'one fleet' : `your ${count(fleets, 'fleet')}`}.`;
  const plainest = found.slice(0, 2).map((habit) => habits[habit]);
  return `The expert has noticed that you ${plainest.join(', and ')}.`;
}

export const forget = 'Make it forget';
export const forgotten = 'The expert has forgotten your fleets.';

/** @type {Question} */
export const forgetQuestion = {
  title: 'Make the expert forget your fleets?',
  line: 'It starts afresh under all rules. Your record stays.',
  no: 'Cancel',
  yes: 'Forget',
};
