// What must fit on screens of every size. Each feature's screens.spec.js has the checks by axe.
import { history } from '../support/history.js';
import { battle, beforeALoss, cellsOf, expect, fleet, friends, mini, returning, test } from '../support/player.js';

test.use(returning);

/** A screen's width and height, and the least that a cell of the enemy's board may measure on it. */
const screens = [
  [1280, 720, 30],
  [360, 560, 30],
  [375, 600, 30],
  [390, 664, 30],
  [390, 844, 34],
  [768, 1024, 55],
  [1920, 1080, 80],
  [640, 360, 24],
  [560, 360, 24],
  [640, 320, 24],
];

/** Checks what is showing on each of the screens in turn. */
async function onEachScreen({ page }, check) {
  for (const [width, height, smallest] of screens) {
    await page.setViewportSize({ width, height });
    await test.step(`${width}×${height}`, () => check(smallest));
  }
}

const expectNoScrolling = async (player) => expect(await player.overflow()).toEqual([0, 0]);

test('both boards fit every screen with no scrolling, and stay in place', async ({ player }) => {
  const places = [];
  await player.open('#classic', { battle: battle() });
  await onEachScreen(player, async (smallest) => {
    await expectNoScrolling(player);
    const place = await player.cell('A1').boundingBox();
    expect(Math.min(place.width, place.height)).toBeGreaterThanOrEqual(smallest);
    places.push(place);
  });
  await player.button('Odds').click();
  await player.fire('A1', 'B7');
  await expect(player.title).toHaveText('Your turn');
  await onEachScreen(player, async () => {
    await expectNoScrolling(player);
    await expect.poll(() => player.cell('A1').boundingBox()).toEqual(places.shift());
    await expect(player.cell('J10', 'own')).toBeInViewport({ ratio: 1 });
    await player.button('Hint').click({ trial: true });
  });
  await player.button('Hint').click();
  await expect(player.title).toHaveText(/^Try/);
});

test('Mini, a game of two people and an ending fit every screen', async ({ player, page }) => {
  await player.open('', { 'device/x': friends([]), battle: battle(cellsOf(fleet).slice(1)) });
  await player.button('Odds').click();
  await expect(player.cell('B2')).toHaveText('20%');
  await onEachScreen(player, () => expectNoScrolling(player));

  await page.goto(`${player.url}#friends/x`);
  await expect(player.title).toContainText('Ana');
  await onEachScreen(player, async (smallest) => {
    await expectNoScrolling(player);
    expect((await player.cell('A1').boundingBox()).width).toBeGreaterThanOrEqual(Math.min(smallest, 60));
  });

  await player.tab('Battle');
  await player.fire('A1');
  await onEachScreen(player, () => expect(player.button('Challenge')).toBeInViewport({ ratio: 1 }));
});

test('marks move only where motion is welcome', async ({ player, page }) => {
  const animation = () => player.cell('B2').evaluate((cell) => getComputedStyle(cell, '::before').animationName);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.open('', { mini: mini(['B2']) });
  expect(await animation()).toBe('ripple');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await animation()).toBe('none');
});

test('at 390×844 the player’s own cells are 20 px or more, and the front page names the game', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await player.open('#classic', { battle: battle() });
  expect((await player.cell('A1', 'own').boundingBox()).width).toBeGreaterThanOrEqual(20);
  await player.tab('Mini');
  await expect(player.text(/^Battleship$/)).toBeInViewport();
});

for (const size of ['100%', '200%']) {
  test(`nothing overflows at 320 px with text at ${size}`, async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.clock.setFixedTime(new Date(2026, 11, 27, 12)); // A Sunday has the largest puzzle.
    await player.open('#c1gebp446k1mh66pa8m5x56edkab30', { battle: battle(['A1']) });
    await page.evaluate((percent) => (document.documentElement.style.fontSize = percent), size);
    for (const name of ['Friends', 'Mini', 'Battle', 'Puzzle']) {
      await player.tab(name);
      await expect(page.getByRole('link', { name, exact: true })).toBeInViewport({ ratio: 1 });
      await expect(player.button('More')).toBeInViewport({ ratio: 1 });
      expect((await player.overflow())[0]).toBe(0);
    }
    await expect(player.button('Hint')).toBeVisible();
    expect((await player.overflow())[0]).toBe(0);
    await player.store(history());
    await player.underMore('Your record');
    expect((await player.overflow())[0]).toBe(0);
  });
}

test('More can always be closed, also by a tap outside it', async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open();
  await player.button('More').click();
  await page.getByText('Of all the fleets').scrollIntoViewIfNeeded();
  await expect(player.button('Close')).toBeInViewport({ ratio: 1 });
  await page.mouse.click(3, 300);
  await expect(player.dialog).toBeHidden();
  expect((await player.state('mini')).shots).toBe(0);
});

test('a win and a loss each have their moment, once', async ({ player, page }) => {
  const moment = (kind) => page.locator(`.moment.${kind}`);
  await player.open('#classic', { battle: beforeALoss(), mini: mini(['C1', 'A2']) });
  await expect(moment('lost')).toHaveCount(1);
  await player.tab('Mini');
  await player.fire('C3');
  await expect(moment('won')).toHaveCount(1);
  await expect(moment('lost')).toHaveCount(0);
  await player.reload();
  await expect(moment('won')).toHaveCount(0);
  await expect(page.locator('.emblem.won')).toBeVisible();
});
