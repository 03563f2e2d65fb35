import { expect, fleet, returning, shipsOf, stored, test } from '../support/player.js';

test.use(returning);

test('the quick battle is two clicks away, and has its own record and link', async ({ player, page }) => {
  await player.open('#classic');
  await expect(await player.presets()).toHaveCount(6);
  await player.chooseRules('8×8 Quick');
  await player.button('Start').click();
  await expect(player.text('Seven ships hide here')).toBeVisible();
  await player.fire(...(await player.hidden('battle')));
  await expect(player.text('1 won, 0 lost')).toBeVisible();
  await player.openReview();
  await expect(player.text(/The hard computer needs \d+ shots/)).toBeVisible();
  await player.button('Back').click();
  await player.button('Challenge').click();
  const link = await player.takeLink();
  await page.evaluate(() => localStorage.clear()); // so that it is someone else's
  await page.goto(`${player.url}${link})?fbclid=x`);
  await expect(player.title).toHaveText('Can you match 19 shots?');
  await expect(page.getByRole('gridcell')).toHaveCount(64);
});

test('house rules say at once when the fleet cannot fit, are remembered, and are played', async ({ player }) => {
  await player.open('#classic');
  await player.openHouseRules();
  await player.setHouseRules({ Columns: 5, Rows: 4 });
  await expect(player.text('These ships cannot all fit on 5×4 without touching.')).toBeVisible();
  await player.button('Start').click();
  await expect(player.text('cannot all fit')).toBeFocused();
  expect(await player.slot('battle')).toBe(null);
  await player.setHouseRules({
    'Ships of 4': 0,
    'Ships of 3': 0,
    'Ships of 2': 1,
    'Ships of 1': 1,
    'Ships touch': 'corners',
  });
  await expect(player.text('House rules 5×4, against Normal')).toBeVisible();
  await expect(player.text('Ships of 2 and 1.')).toBeVisible();
  await expect(player.text('cannot all fit')).toBeHidden();

  await player.chooseRules('Classic');
  await player.reload();
  await player.openHouseRules();
  await player.button('Use these rules').click();
  await player.button('Start').click();
  for (const words of ['Normal', 'House rules 5×4']) await expect(player.page.locator('#race')).toContainText(words);
  await player.fire(...(await player.hidden('battle')));
  await expect(player.title).toHaveText('Your first win over Normal');
  expect((await player.slot('record')).scores).toMatchObject([
    { mode: 'battle', rules: '5x4/2-1/corners/again', level: 'normal' },
  ]);
});

test('a fleet stays under new rules that allow it, and a refusal goes with the next choice', async ({ player }) => {
  await player.open('#classic', {
    setup: { version: 2, rules: 'classic', level: 'easy', fleets: { classic: [fleet] } },
  });
  await player.openHouseRules();
  await player.setHouseRules({ Turns: 'alternate' });
  await expect(player.text('One shot a turn.')).toBeVisible();
  const { rules, fleets } = await player.slot('setup');
  expect(fleets[rules]).toEqual([shipsOf(fleet)]);
  await player.setHouseRules({ 'Ships of 5': 1 });
  await expect(player.text('A fleet has from one to ten ships.')).toBeVisible();
  await player.chooseRules('9×9');
  await expect(player.text('A fleet has from one to ten ships.')).toBeHidden();
});

test('on a phone the house rules open in sight, and stay there as the board grows', async ({ player, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await player.open('#classic');
  await player.openHouseRules();
  await expect(player.button('Use these rules')).toBeInViewport({ ratio: 1 });
  await player.setHouseRules({ 'Ships of 3': 0, 'Ships of 2': 0, Rows: 4 });
  await expect(page.getByRole('gridcell')).toHaveCount(40);
  await player.setHouseRules({ Rows: 10 });
  await expect(page.getByRole('gridcell')).toHaveCount(100);
  await expect(player.button('Use these rules')).toBeInViewport({ ratio: 1 });
});

for (const rules of ['4x4/2/apart/again', '10x4/5-2/apart/again', '4x10/5-2/apart/again', '8x8']) {
  test(`both boards of ${rules} fit a phone and a desktop`, async ({ player, page }) => {
    await player.open('#classic', { battle: stored({ rules, opponent: 'easy' }) });
    for (const [width, height] of [
      [360, 560],
      [390, 844],
      [640, 360],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await player.overflow(), `${width}×${height}`).toEqual([0, 0]);
    }
  });
}
