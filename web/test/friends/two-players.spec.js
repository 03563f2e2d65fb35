// What two people who share a screen see of whose turn it is.
import { expect, friends, phone, returning, test } from '../support/player.js';

test.use({ ...returning, ...phone });

test('“on the other board” goes when the boards change places, and with the next shot', async ({ player }) => {
  await player.stopClock();
  await player.open('#friends/x', { 'device/x': friends([]) });
  await player.fire('J1');
  await player.cell('J3').click({ force: true });
  await expect(player.text('on the other board')).toBeVisible();
  await player.hurryUntil('Leo fires');
  await expect(player.text('on the other board')).toBeHidden();

  await player.page.setViewportSize({ width: 1280, height: 720 });
  await player.cell('J5').click({ force: true });
  await expect(player.text('on the other board')).toBeVisible();
  await player.cell('A7', 'own').click();
  await expect(player.text('on the other board')).toBeHidden();
  await player.page.setViewportSize(phone.viewport);
});

test('each keeps a colour and a shape when a rematch swaps the seats', async ({ player }) => {
  async function bannerOf(names, shots) {
    await player.open('#friends/x', { 'device/x': { ...friends(shots), names } });
    return player.title.evaluate((title) => [
      title.textContent,
      getComputedStyle(title).backgroundColor,
      getComputedStyle(title, '::before').clipPath,
    ]);
  }
  const ana = await bannerOf(['Ana', 'Leo'], []);
  expect(await bannerOf(['Leo', 'Ana'], ['J1'])).toEqual(ana);
  const leo = await bannerOf(['Leo', 'Ana'], []);
  expect(leo.filter((part) => ana.includes(part))).toEqual([]);
});
