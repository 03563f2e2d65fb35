// A short way to a puzzle that is far on.
import { engine } from '../support/games.js';

/** The marks that hints give in a date's puzzle, until the next has a chain of at least this length. */
export function marksBeforeChain(date, length) {
  const puzzle = engine.newPuzzle({ date });
  const marks = { ships: [], water: [] };
  for (let hint; (hint = engine.puzzleHint(puzzle, marks)).chain.length < length;)
    marks[hint.mark === 'ship' ? 'ships' : 'water'].push(...hint.cells);
  return marks;
}

/** Marks cells of the open puzzle by their keys, all in one go. */
export const mark = (page, marks) =>
  page.evaluate(({ ships, water = [] }) => {
    const press = (key) => (name) =>
      document.querySelector(`[data-cell=${name}]`).dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    ships.forEach(press('s'));
    water.forEach(press('w'));
  }, marks);
