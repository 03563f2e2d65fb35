// What no storage has outlasts a change of language.
import { expect, returning, test } from '../support/player.js';

test.use(returning);

for (const [place, sign] of Object.entries({ '#mini': '[data-cell].hint', '#puzzle': '#hint.primary' })) {
  test(`a hint at ${place} outlasts a change of language`, async ({ player, page }) => {
    const hinted = page.locator(sign);
    await player.open(place);
    await player.button('Hint').click();
    await expect(hinted).toBeVisible();
    await player.button('More').click();
    await page.getByRole('combobox').selectOption('de');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await expect(hinted).toBeVisible();
  });
}
