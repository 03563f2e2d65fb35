import axe from 'axe-core';
import { battle, cellsOf, expect, fleet, losingBattle, mini, phone, test } from './player.js';

const desktop = { viewport: { width: 1280, height: 720 } };

for (const [device, options] of Object.entries({ desktop, phone })) {
  for (const colorScheme of ['light', 'dark']) {
    test.describe(() => {
      test.use({ ...options, colorScheme, reducedMotion: 'reduce' });

      test(`axe finds nothing on any screen: ${device}, ${colorScheme}`, async ({ player, page }) => {
        test.slow();
        const clean = async (screen) => {
          await page.evaluate(axe.source);
          const { violations } = await page.evaluate(() => window.axe.run({ rules: { 'target-size': { enabled: true } } }));
          expect(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${screen}: ${id} at ${target}`))).toEqual([]);
        };
        await player.open('?debug', { mini: mini(['C1', 'B2']), classic: battle(['C10', 'A1']), settings: 'damaged' });
        await player.button('Odds').click();
        await clean('mini, with a notice');
        await player.button('OK').click();
        await player.fire('A2', 'C3');
        await clean('mini’s ending');
        await player.button('Challenge').click();
        await clean('sharing');
        await player.button('Close').click();
        await player.button('Rules').click();
        await clean('rules');
        await player.button('Close').click();
        await player.tab('Classic');
        await player.button('Odds').click();
        await page.locator('#history summary').click();
        await clean('battle');
        await player.button('New game').click();
        await clean('asking');
        await page.getByRole('dialog').getByRole('button', { name: 'New game' }).click();
        await page.getByText('Type the fleet').click();
        await clean('arranging');
        await player.tab('Daily');
        await clean('daily');
        await player.tab('Helper');
        await clean('helper');
        await player.open('#classic', { classic: losingBattle() });
        await clean('defeat');
        await player.open('#classic', { classic: battle(cellsOf(fleet)) });
        await player.button('Review').click();
        await expect(page.getByRole('listitem').getByRole('button')).toHaveCount(3);
        await clean('review');
      });
    });
  }
}

for (const [width, height, smallest] of [[1280, 720, 30], [360, 560, 30], [375, 600, 30], [390, 664, 30], [768, 1024, 30], [640, 360, 24], [560, 360, 24], [640, 320, 24]]) {
  test(`both boards fit ${width}×${height} with no scrolling`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    const overflow = () => page.evaluate(() => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]);
    await player.open('#classic', { classic: battle() });
    expect(await overflow()).toEqual([0, 0]);
    const before = await player.cell('A1').boundingBox();
    expect(Math.min(before.width, before.height)).toBeGreaterThanOrEqual(smallest);
    await player.button('Odds').click();
    await player.fire('A1', 'B7');
    await expect(player.title).toHaveText('Your turn');
    expect(await overflow()).toEqual([0, 0]);
    expect(await player.cell('A1').boundingBox()).toEqual(before);
    await expect(player.cell('J10', 'own')).toBeInViewport({ ratio: 1 });
    await player.button('Hint').click();
    await expect(player.title).toHaveText(/^Try/);
    await player.tab('Mini');
    await player.button('Odds').click();
    expect(await overflow()).toEqual([0, 0]);
  });
}

test('marks move only where motion is welcome', async ({ player, page }) => {
  const animation = () => player.cell('B2').evaluate((cell) => getComputedStyle(cell, '::before').animationName);
  await player.open('', { mini: mini(['B2']) });
  expect(await animation()).toBe('ripple');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await animation()).toBe('none');
});
