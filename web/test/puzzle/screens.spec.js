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

  const marks = marksBeforeChain(sunday, 3);
  await mark(page, marks);
  await hint.click();
  const showsSteps = () => expect(page.locator('#step-back')).toBeVisible();
  await showsSteps();
  await tour.checkWords('a chain', showsSteps);

  await page.locator('[data-cell=A1]').press('p');
  await mark(page, { ships: dayPuzzle(sunday).water.slice(-2) });
  await tour.press('puzzle.check.ask');
  await tour.check('a wrong supposition', () => expect(page.locator('#go-back')).toBeVisible());
  await tour.press('puzzle.pencil.takeBack');

  await mark(page, { ships: dayPuzzle(sunday).ships.filter((cell) => !marks.ships.includes(cell)) });
  await expect(hint).toBeHidden();
  await tour.press('puzzle.another');
  await tour.checkWords('a solved puzzle');
});

test('entering a puzzle fits in every language, and passes axe', async ({ tour, page }) => {
  await tour.open('#enter');
  await tour.press('entry.layout');
  await tour.press('entry.paste');
  await tour.check('an empty entry');
  await tour.press('entry.layout');
  await page.locator('#puzzle-text').fill('2-1\n> . . . 2\n. . . . 0\n. . . . 0\n. . . . 1\n1 1 0 1');
  await tour.press('entry.read');
  await tour.check('a piece that cannot be', () => expect(page.locator('[data-cell=A1].broken')).toBeVisible());
});
