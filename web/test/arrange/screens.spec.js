import { expect, fleet } from '../support/player.js';
import { test } from '../support/tour.js';

test('arranging fits in every language, and passes axe', async ({ tour, page }) => {
  await tour.open('#classic');
  await expect(page.locator('[data-mark=ship]')).toHaveCount(20);
  await tour.checkWords('arranging');
  await page.locator('#show-rules').click();
  await page.locator('[value=expert]').check();
  await tour.press('rules.house');
  await tour.press('arrange.moreWays');
  await tour.check('arranging, unfolded', async () => {
    await page.locator('#fleet-text').fill(fleet.replace('C1-C2-C3', 'B1-B2-B3'));
    await tour.press('arrange.place');
    await expect(page.locator('#fleet-error')).toBeVisible();
    await page.locator('#fleet-text').fill('');
  });
});
