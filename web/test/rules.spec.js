import { expect, fleet, stored, test } from './player.js';

async function setHouse(page, values) {
  for (const [name, value] of Object.entries(values))
    await page.getByRole('combobox', { name }).selectOption(`${value}`);
}

test('the quick battle is two clicks away, and has its own record and link', async ({ player, page }) => {
  await player.open('#classic');
  await expect(page.getByRole('group', { name: 'Rules' }).getByRole('radio')).toHaveCount(4);
  await page.getByRole('radio', { name: '8×8, the quick battle, ships of 4 3 3 3 2 2 2' }).check();
  await player.button('Start').click();
  await expect(player.text('Seven ships hide here')).toBeVisible();
  await player.fire(...(await player.hidden('battle')));
  await expect(player.text('8×8 against Normal: 1 won, 0 lost')).toBeVisible();
  await player.button('Review').click();
  await expect(player.text(/The hard computer needs \d+ shots/)).toBeVisible();
  await player.button('Back').click();
  await player.button('Challenge').click();
  await page.goto(`${player.url}${await player.takeLink()})?fbclid=x`);
  await expect(player.title).toHaveText('Can you beat 19 shots?');
  await expect(page.getByRole('gridcell')).toHaveCount(64);
});

test('house rules say at once when the fleet cannot fit, are remembered, and are played', async ({ player, page }) => {
  await player.open('#classic');
  await player.button('House rules').click();
  await setHouse(page, { Columns: 5, Rows: 4 });
  await expect(player.text('These ships cannot all fit on 5×4 without touching.')).toBeVisible();
  await setHouse(page, {
    'Ships of 4': 0,
    'Ships of 3': 0,
    'Ships of 2': 1,
    'Ships of 1': 1,
    'Ships touch': 'corners',
  });
  await expect(player.text('5×4, with ships of 2, 1, touching only at corners.')).toBeVisible();
  await expect(player.text('cannot all fit')).toBeHidden();

  await page.getByRole('radio', { name: 'Classic' }).check();
  await player.reload();
  await player.button('House rules').click();
  await player.button('Use these rules').click();
  await player.button('Start').click();
  await expect(player.text('Normal · House rules 5×4')).toBeVisible();
  await player.fire(...(await player.hidden('battle')));
  await expect(player.title).toHaveText('You won in 3 shots');
  expect(Object.keys((await player.slot('record')).scores)).toEqual(['battle/5x4/2-1/corners/again/normal']);
});

test('a fleet stays under new rules that allow it, and a refusal goes with the next choice', async ({
  player,
  page,
}) => {
  await player.open('#classic', {
    setup: { version: 2, rules: 'classic', level: 'easy', fleets: { classic: [fleet] } },
  });
  await player.button('House rules').click();
  await setHouse(page, { 'After a hit': 'alternate' });
  await expect(player.text('The turn always passes.')).toBeVisible();
  const { rules, fleets } = await player.slot('setup');
  expect(fleets[rules]).toEqual([fleet]);
  await setHouse(page, { 'Ships of 5': 1 });
  await expect(player.text('A fleet has from one to ten ships.')).toBeVisible();
  await page.getByRole('radio', { name: '9×9' }).check();
  await expect(player.text('A fleet has from one to ten ships.')).toBeHidden();
});

test('in the helper, house rules that match a known game name it', async ({ player, page }) => {
  await player.open('#helper');
  await player.button('House rules').click();
  await setHouse(page, { 'Ships of 1': 0, 'Ships of 2': 1, 'Ships of 5': 1, 'Ships touch': 'touching' });
  await expect(player.text('the Hasbro box')).toBeVisible();
});

test('a pasted picture places the fleet, and text that cannot be read leaves it alone', async ({ player, page }) => {
  const setup = { version: 2, rules: '5x4/3-1/apart/again', level: 'easy', fleets: {} };
  const box = page.getByRole('textbox', { name: 'Fleet' });
  await player.open('#classic', { setup });
  await player.button('Type the fleet').click();
  await box.fill('X X X . .\n. . . . .\n. . . . .\n. . . . X');
  await player.button('Place').click();
  await box.fill('C3 vertical');
  await player.button('Place').click();
  await expect(box).toHaveAccessibleDescription(/“vertical” is not a ship.*such as A1-A2-A3/);
  await expect(player.cell('D5', 'own')).toHaveAccessibleName('D5, patrol boat');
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
