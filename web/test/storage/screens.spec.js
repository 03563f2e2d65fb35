import { expect, mini, sample } from '../support/player.js';
import { test } from '../support/tour.js';

test('More and its backups fit in every language, and pass axe', async ({ tour, page }) => {
  const backup = { name: 'б', mimeType: 'text/plain', buffer: Buffer.from(sample('backup-v1.json')) };
  await tour.open('', { mini: mini(['C1', 'B2']) });
  await tour.check('more', () => tour.press('boot.more'));
  await tour.checkWords('restoring', async () => {
    await tour.press('boot.more');
    await page.locator('#backup-file').setInputFiles(backup);
    await expect(tour.button('storage.restoreQuestion.yes')).toBeVisible();
  });
});
