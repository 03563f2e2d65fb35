// The helper's sentences.
import { capitalize, percent, sentences } from './words.js';

/**
 * @param {HelperView} view
 * @returns {Headline}
 */
export function headline({ rules, odds, counting, problem, selected, refused, question }) {
  if (question) return question;
  const target = selected || (!counting && odds?.best);
  if (refused) return { title: target ? `Not marked. Next: ${target}` : 'Not marked', line: refused, tone: 'hot' };
  const marking = selected && `Mark ${selected}`;
  if (counting) return { title: marking || 'Counting…', line: '' };
  if (!odds)
    return { title: marking || 'No fleet fits these marks', line: `${problem} Undo, or correct a cell.`, tone: 'hot' };
  if (!odds.best) return { title: marking || 'Every ship is sunk', line: 'Start over for another game.' };

  const cell = selected || odds.best;
  const chance = odds.cells.flat()[rules.cells.flat().indexOf(cell)];
  const next = selected ? `The best shot is ${odds.best}.` : 'Mark its result, or pick a cell.';
  return { title: marking || `Best shot: ${cell}`, line: `${cell} has ${percent(chance)}. ${next}` };
}

/** @type {(cell: string) => string} */
export const selected = (cell) => `${cell} is selected. Press M for a miss, H for a hit, or S for sunk.`;

/** @type {(cell: string) => string} */
export const unselected = (cell) => `${cell} is no longer selected.`;

/** @type {(line: string | undefined) => string} */
export const undone = (line) => (line ? `Undid ${line}.` : 'The marks are back.');

export const cleared = 'Started over. Undo brings the marks back.';

/**
 * Boxes differ over the names of ships, so the length comes too.
 * @type {(rules: Rules, length: number) => string}
 */
const shipOf = (rules, length) => `${capitalize(rules.shipNames[length] ?? 'ship')} (${length})`;

/**
 * @param {Rules} rules
 * @param {string} cell
 * @param {number[]} lengths
 * @param {(length?: number) => void} answer
 * @returns {HelperQuestion}
 */
export function whichShip(rules, cell, lengths, answer) {
  /** @type {HelperQuestion['answers']} */
  const ships = lengths.map((length) => [shipOf(rules, length), () => answer(length)]);
  return {
    title: 'Which ship sank?',
    line: `${cell} is marked. The number is the ship’s length.`,
    answers: [...ships, ['Not sure', () => answer()]],
  };
}

/**
 * @param {Rules} rules
 * @param {string} ship
 * @param {{ yes: () => void, no: () => void }} answers
 * @returns {HelperQuestion}
 */
export function longerShip(rules, ship, { yes, no }) {
  return {
    title: 'Was it a longer ship?',
    line: `That cell is beside a sunk ship, and ships keep apart. They could be one, on ${ship}.`,
    answers: [
      [shipOf(rules, ship.split('-').length), yes],
      ['Cancel', no],
    ],
  };
}

/**
 * @param {number} unnamed How many sunk ships are of unknown length.
 * @param {string | null} odds
 */
export function notes(unnamed, odds) {
  return sentences(unnamed > 0 && `${unnamed} of these ships ${unnamed > 1 ? 'have' : 'has'} sunk too`, odds);
}
