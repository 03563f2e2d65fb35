import { expect } from '../support/player.js';
import { test } from '../support/tour.js';

test('the helper’s screens fit in every language, and pass axe', async ({ tour, page }) => {
  await tour.open('#helper');
  await tour.type('#mark-text', 'б2 hit');
  await tour.check('helper', () => expect(page.locator('.hint')).toBeVisible());
  await tour.type('#mark-text', 'в3 hit');
  await tour.checkWords('helper with no fleet that fits', () => expect(page.locator('#title.hot')).toBeVisible());
});
