import { dayPuzzle, expect } from '../support/player.js';
import { test } from '../support/tour.js';
import { mark, marksBeforeChain } from './marking.js';

const sunday = '2026-12-27';

test('the puzzle’s screens fit in every language, and pass axe', async ({ tour, page }) => {
  const hint = page.locator('#hint');
  await tour.open(`#puzzle/${sunday}`);
  await expect(hint).toBeVisible();
  await tour.checkWords('puzzle', () => expect(hint).toBeVisible());
  await hint.click();
  await tour.press('puzzle.another');
  await tour.check('a hint', () => expect(page.locator('#hint.primary')).toBeVisible());
  await tour.press('puzzle.another');

  const marks = marksBeforeChain(sunday, 1);
  await mark(page, marks);
  await hint.click();
  await tour.checkWords('a chain', () => expect(page.locator('#step-back')).toBeVisible());

  await mark(page, { ships: dayPuzzle(sunday).ships.filter((cell) => !marks.ships.includes(cell)) });
  await expect(hint).toBeHidden();
  await tour.press('puzzle.another');
  await tour.checkWords('a solved puzzle');
});
