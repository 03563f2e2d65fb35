import { cellsOf, expect, fiveShips, phone, returning, salvo, test } from '../support/player.js';

test.use(returning);

const fire = (page) => page.getByRole('button', { name: /^Fire · / });

test('Salvo is chosen beside the presets, and aimed by clicks, keys, typing and a hint', async ({ player, page }) => {
  await player.open('#classic');
  await player.chooseRules('Salvo');
  await player.button('Start').click();
  await expect(player.title).toHaveText('Aim 5 shots');
  await player.fire('A1', 'B2', 'A1');
  await player.cell('C3').press('Enter');
  await player.type('d4, e5', 'Cells to aim at');
  await player.reload();
  await expect(fire(page)).toHaveText('Fire · 4 of 5');
  await expect(fire(page)).toBeDisabled();
  await player.cell('F6').press('Enter');
  await player.button('Aim').click(); // With an empty box it fires nothing.
  await expect(fire(page)).toHaveText('Fire · 5 of 5');
  await player.cell('F6').press('f');
  await expect(player.text(/^You hit .*\. The computer hit /)).toBeVisible();
  expect((await player.state('battle')).log.slice(0, 5).map(({ cell }) => cell)).toEqual(cellsOf('B2 C3 D4 E5 F6'));
  await player.button('Hint').click();
  await expect(fire(page)).toBeEnabled();
  await player.type('', 'Cells to aim at');
  await expect(page.locator('[data-board=enemy] .last[data-cell]')).toHaveCount(
    (await player.state('battle')).shots - 5,
  );
});

test('Enter fires straight after the last typed aim', async ({ player }) => {
  await player.open('#classic', { battle: salvo('hard') });
  await player.type('j1 j2 j3 j4 j5', 'Cells to aim at');
  await player.press('Enter');
  await expect(player.text(/^You hit /)).toBeVisible();
});

test('a duel by link says why it has no Salvo', async ({ player }) => {
  await player.open('#friends/link');
  await expect(await player.presets()).toHaveCount(5);
  await expect(player.text(/^Salvo cannot be played by link/)).toBeVisible();
});

test('the review steps by volleys, for either of two people', async ({ player, page }) => {
  const ships = cellsOf(fiveShips);
  const volleys = [
    ships.slice(0, 5),
    'J1 J2 J3 J4',
    ships.slice(5, 10),
    'J5 J6 J7',
    ships.slice(10, 15),
    'J8',
    'I1 I2 J1 J2 J3',
  ];
  await player.open('#friends/x', { 'device/x': salvo('friend', volleys.map(String), { names: ['Ana', 'Leo'] }) });
  await player.button('Leo’s review').click();
  await expect(player.title).toHaveText('Volley 1: 0 of 4 hit');
  await expect(player.text('No shot was wasted')).toBeVisible();
  await player.press('End');
  await expect(page.getByRole('listitem')).toHaveText([/^J8 had \d+%, and missed\.$/]);
  await page.goBack();
  await player.button('Ana’s review').click();
  await expect(page.getByRole('slider')).toHaveAttribute('max', '4');
  await expect(player.cell(ships[0])).toHaveAccessibleName(/, hit, last shot$/);
});

test.describe(() => {
  test.use(phone);

  test('on a phone two people aim by taps, whatever the setting, and a lost ship costs a shot', async ({
    player,
    page,
  }) => {
    const settings = { version: 2, aimFirst: true };
    await player.open('#friends/x', { settings, 'device/x': salvo('friend', [], { names: ['Ana', 'Leo'] }) });
    for (const cell of cellsOf('J9 J9 I1 I2 J1 J2 J3')) await player.cell(cell).tap();
    expect(await player.overflow()).toEqual([0, 0]);
    await fire(page).tap();
    await expect(player.title).toHaveText('Leo aims 4 shots');
    await expect(page.locator('[data-shot=lost]')).toHaveCount(1);
    await player.cell('A1', 'own').tap();
    await expect(fire(page)).toHaveText('Fire · 1 of 4');

    await player.open('#classic', { battle: salvo('hard') });
    await expect(fire(page)).toBeVisible();
    expect(await player.overflow()).toEqual([0, 0]);
  });
});
