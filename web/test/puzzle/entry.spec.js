import { expect, phone, returning, test } from '../support/player.js';

test.describe('on a phone', () => {
  test.use({ ...returning, ...phone });

  test('a puzzle is entered, reloaded, played and corrected, and its marks stay', async ({ player, page }) => {
    await player.open('#puzzle');
    await player.button('Another').tap();
    await player.link('Enter a puzzle').tap();
    await expect(player.text('20 totals to go')).toBeVisible();
    expect(await player.overflow()).toEqual([0, 0]);

    await player.button('6×6').tap();
    await expect(player.text('12 totals to go')).toBeVisible();
    await page.keyboard.type('4x');
    await player.press('Backspace');
    await page.keyboard.type('01311');
    await player.reload();
    for (const total of '221131') await player.button(total).tap();
    await expect(player.text('could be ship or water')).toBeVisible();
    await player.cell('E5', 'puzzle').tap();
    await player.button('Top end').tap();
    await player.cell('A5', 'puzzle').press('w');
    await expect(player.text('exactly one solution')).toBeVisible();
    await player.press('Enter');

    await expect(player.title).toHaveText('Find the fleet');
    await player.cell('A1', 'puzzle').press('s');
    await page.goBack();
    await expect(player.title).toHaveText('Correct the puzzle');
    await player.cell('B1', 'puzzle').press('w');
    await player.button('Play').tap();
    await expect(player.title).toHaveText('Find the fleet');
    await expect(player.cell('A1', 'puzzle')).toHaveAccessibleName(/^A1, ship/);
    await expect(player.cell('B1', 'puzzle')).toHaveAccessibleName('B1, water, given');
  });
});
