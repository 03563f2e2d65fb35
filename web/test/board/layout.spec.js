// What must show, and fit, on small screens.
import { battle, expect, friends, phone, returning, test } from '../support/player.js';

test.use({ ...returning, ...phone });

test('arranging and More each fit a phone, with few controls', async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open('#classic');
  await expect(player.text(/hidden$|to find$/)).toBeVisible();
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(5);
  expect(await player.overflow()).toEqual([0, 0]);
  await player.button('More').click();
  await expect(page.getByText('How to play')).toBeInViewport({ ratio: 1 });
});

test('both fleets show in a battle, and between two people', async ({ player, page }) => {
  await player.open('', { battle: battle(), 'device/x': friends(['C10', 'B5']) });
  for (const [place, ...fleets] of [
    ['classic', 'You: 10 ships afloat', 'Normal: 10 ships afloat'],
    ['friends/x', 'Ana: 10 ships afloat', /^Leo: 9 ships afloat(.*?patrol boat){3}$/],
  ]) {
    await page.goto(`${player.url}#${place}`);
    for (const [width, height] of [
      [360, 560],
      [360, 640],
      [768, 1024],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      for (const name of fleets) await expect(page.getByRole('img', { name })).toBeInViewport({ ratio: 1 });
      expect(await player.overflow()).toEqual([0, 0]);
    }
  }
});

test('the banner has the colour and the shape of the board to tap, and sound is at hand', async ({ player, page }) => {
  const look = (locator, colour) =>
    locator.evaluate((element, name) => {
      const frame = getComputedStyle(element.querySelector('.water') ?? element);
      return [frame[name], getComputedStyle(element, '::before').clipPath];
    }, colour);
  const looks = [];
  await player.open('#friends/x', { 'device/x': friends([]) });
  for (const [name, side] of [
    ['Ana', 'enemy'],
    ['Leo', 'own'],
  ]) {
    await expect(player.title).toHaveText(`${name} fires`);
    looks.push(await look(player.title, 'backgroundColor'));
    expect(await look(page.locator(`[data-board=${side}]`), 'outlineColor')).toEqual(looks.at(-1));
    await player.cell('B5', side).tap();
  }
  expect(new Set(looks.flat()).size).toBe(4);
  await player.button('Sound and vibration').tap();
  expect((await player.slot('settings')).sound).toBe(true);
});

test('no headline covers the board’s numbers', async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open('', { 'device/x': { ...friends(['C10', 'B5']), names: ['W'.repeat(16), 'M'.repeat(16)] } });
  for (const size of ['100%', '130%']) {
    await page.evaluate((percent) => (document.documentElement.style.fontSize = percent), size);
    for (const place of ['friends/x', 'helper']) {
      await page.goto(`${player.url}#${place}`);
      if (place === 'helper') await player.type('b2 hit; c3 hit', 'Cell and result');
      const [line, labels] = [page.locator('#line'), page.locator('.cols:visible')];
      await expect(line).toContainText(/missed|diagonal/);
      const { y, height } = await line.boundingBox();
      expect(y + height).toBeLessThanOrEqual((await labels.boundingBox()).y);
    }
  }
});

test('the lines between cells have a contrast of 3:1, on both boards, light and dark', async ({ player, page }) => {
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, n) => {
      const value = parseInt(hex.slice(1 + 2 * n, 3 + 2 * n), 16) / 255;
      return sum + weight * ((value + 0.055) / 1.055) ** 2.4;
    }, 0.05);
  await player.open('#classic', { battle: battle() });
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const boards = await page
      .locator('.board')
      .evaluateAll((all) =>
        all.map((board) => ['--line', '--near', '--far'].map((name) => getComputedStyle(board).getPropertyValue(name))),
      );
    const ratios = boards.flatMap(([line, ...waters]) => waters.map((water) => luminance(line) / luminance(water)));
    expect(Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)))).toBeGreaterThanOrEqual(3);
  }
});

test('Page Up and Page Down go to the ends of a column', async ({ player }) => {
  await player.open('#classic', { battle: battle() });
  await player.cell('E4').press('PageDown');
  await expect(player.cell('J4')).toBeFocused();
  await player.press('PageUp');
  await expect(player.cell('A4')).toBeFocused();
});
