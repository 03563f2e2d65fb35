import { battle, cellsOf, christmas, daily, expect, mini, salvo } from '../support/player.js';
import { test } from '../support/tour.js';

test('Mini’s screens fit in every language, and pass axe', async ({ tour, player, page }) => {
  await tour.open('&debug', { mini: mini(['C1', 'B2']), aims: 'damaged' });
  await page.locator('#odds').click();
  await tour.check('mini, with a notice', () => expect(player.alert).toBeVisible());
  await tour.press('page.ok');
  await tour.checkWords('a refused cell', () => tour.type('#typed', 'ж9'));
  await player.fire('A2', 'C3');
  await tour.check('mini’s ending');
  await tour.check('sharing', () => tour.press('ending.challenge'));
});

test('a battle’s screens fit in every language, and pass axe', async ({ tour, page }) => {
  await tour.open('#classic', { battle: battle(['C10', 'A1']) });
  await page.locator('#odds').click();
  await tour.press('play.hint');
  await tour.press('play.log');
  await tour.check('battle', () => expect(page.locator('.hint')).toBeVisible());
  await tour.check('asking', () => tour.press('play.newGame'));

  await tour.open('#classic', { battle: salvo('hard', ['A1 A2 I1 I2 J5']) });
  await tour.checkWords('salvo', async () => {
    await tour.press('play.hint');
    await expect(page.locator('#volley.primary')).toBeVisible();
  });
});

test('the daily fleet’s screens fit in every language, and pass axe', async ({ tour, player }) => {
  await tour.open('#daily', { 'daily/2026-12-25': daily(cellsOf(christmas).slice(1)) });
  await tour.press('daily.anotherDay');
  await tour.check('daily');
  await tour.go('daily/2026-12-25');
  await player.fire('A7');
  await tour.checkWords('daily’s ending');
  await tour.checkWords('daily’s result', async () => {
    await tour.press('daily.share');
    await expect(player.dialog).toBeVisible();
  });
});
