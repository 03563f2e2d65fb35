// Trial marks, Check and the clock, on the page.
import { dayPuzzle, expect, phone, test, withClock } from '../support/player.js';

test.use(withClock);

const sunday = '2026-12-27';
const { ships, water } = dayPuzzle(sunday);

test('keys and buttons suppose, check and go back, and a reload keeps the trial and the clock', async ({
  player,
  page,
}) => {
  const cell = (name) => player.cell(name, 'puzzle');
  await page.setViewportSize(phone.viewport);
  await page.clock.install({ time: new Date(`${sunday}T12:00`) });
  await player.open('#puzzle');
  await expect(player.button('Hint')).toBeVisible();
  await cell(ships[0]).press('s');
  await player.button('Options').click();
  await player.button('Show the clock').click();
  await player.button('Suppose').click();
  await cell(water[0]).press('s');
  await page.clock.fastForward('02:00');
  await player.reload();
  await expect(page.getByRole('timer')).toHaveText(/^2:\d\d$/);
  await expect(player.title).toHaveText(`Supposing a ship on ${water[0]}`);
  await expect(cell(water[0])).toHaveAccessibleName(/, ship.*, trial mark/);
  expect(await player.overflow()).toEqual([0, 0]);

  await cell(water[1]).press('s');
  await expect(cell(water[1])).toHaveAccessibleName(/, trial mark, breaks a rule$/);
  await cell(water[0]).press('h');
  await expect(player.text(/^For a hint, first keep/)).toBeVisible();
  await player.press('t');
  await expect(cell(water[0])).toHaveAccessibleName(`${water[0]}, empty`);
  await player.press('u', 'k', 'v');
  await expect(player.title).toHaveText('Something is wrong');
  await player.button('Go back').click();
  await player.button('Check').click();
  await expect(player.title).toHaveText('Right so far');
  await expect(cell(ships[0])).toHaveAccessibleName(/, ship/);
});
