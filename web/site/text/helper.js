// The helper's sentences.
import { percent, shipName } from './words.js';

/**
 * @param {HelperView} view
 * @returns {Headline}
 */
export function headline({ rules, odds, counting, problem, selected, refused, wrecks }) {
  if (refused) return { title: 'Not marked', line: refused, tone: 'hot' };
  if (wrecks) {
    const ships = wrecks.map((ship) => `the ${shipName(rules, ship)} on ${ship}`);
    return { title: 'Which ship sank?', line: `It could be ${ships.join(', or ')}.` };
  }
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
export const cancel = 'Cancel';
