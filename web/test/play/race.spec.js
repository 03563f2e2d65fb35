import { battle, cellsOf, expect, fleet, phone, returning, test } from '../support/player.js';

test.use({ ...returning, ...phone });

test('the screen and the status tell of a last ship once, and the fleets stay on the ending', async ({
  player,
  page,
}) => {
  const news = 'The enemy is down to its last ship.';
  const fleetNamed = (name) => page.getByRole('img', { name });
  await player.open('#classic', { battle: battle(cellsOf(fleet).slice(0, -2)) });
  await player.fire('G10');
  await expect(player.text(news)).toBeVisible();
  await expect(player.status).toContainText(news);
  await player.button('Odds').click();
  await expect(player.status).not.toContainText(news);

  await player.reload();
  await expect(fleetNamed('Normal: 1 ship afloat: patrol boat')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(news);
  await player.fire('J10');
  for (const name of ['You: 10 ships afloat', 'Normal: no ship afloat'])
    await expect(fleetNamed(name)).toBeInViewport({ ratio: 1 });
});
