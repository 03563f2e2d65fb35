import axe from 'axe-core';
import { history } from '../support/history.js';
import {
  battle,
  beforeALoss,
  cellsOf,
  expect,
  fleet,
  friends,
  lostBattle,
  mini,
  phone,
  returning,
  salvo,
  test,
} from '../support/player.js';

test.use(returning);

const desktop = { viewport: { width: 1280, height: 720 } };

/** Runs in the page. The colour schemes differ in nothing else, so the second needs only the rules about colour. */
async function violations(colourOnly) {
  const options = colourOnly
    ? { runOnly: ['color-contrast', 'link-in-text-block'] }
    : { rules: { 'target-size': { enabled: true } } };
  const { violations } = await window.axe.run({ resultTypes: ['violations'], ...options });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

for (const [device, options] of Object.entries({ desktop, phone })) {
  test.describe(() => {
    test.use(options);

    test(`axe finds nothing on any screen, light or dark: ${device}`, async ({ player, page }) => {
      test.slow();
      const clean = async (screen) => {
        if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
        for (const colorScheme of ['dark', 'light']) {
          await page.emulateMedia({ colorScheme });
          expect(await page.evaluate(violations, colorScheme === 'dark'), `${screen}, ${colorScheme}`).toEqual([]);
        }
      };
      await player.open('?debug', { mini: mini(['C1', 'B2']), battle: battle(['C10', 'A1']), settings: 'damaged' });
      await player.button('Odds').click();
      await clean('mini, with a notice');
      await player.button('OK').click();
      await player.fire('A2', 'C3');
      await clean('mini’s ending');
      await player.button('Challenge').click();
      await clean('sharing');
      await player.button('Close').click();
      await player.button('More').click();
      await clean('more');
      await player.button('Close').click();
      await player.tab('Battle');
      await player.button('Odds').click();
      await player.button('Shot log').click();
      await clean('battle');
      await player.button('New game').click();
      await clean('asking');
      await player.answer('New game');
      await player.fleetBox();
      await player.openHouseRules();
      await player.chooseLevel('Expert');
      await clean('arranging');
      await player.open('#friends/y', { 'device/y': salvo('friend', ['A1 A2 I1 I2 J5'], { names: ['Jo', 'Sam'] }) });
      await clean('salvo');
      await player.open('#friends', { 'device/x': friends(['C10', 'B5']) });
      await player.unfoldRivals();
      await clean('friends');
      await player.link('Ana against Leo').click();
      await clean('two people');
      await page.goto(`${player.url}#friends/device`);
      await clean('handing over');
      await player.tab('Daily');
      await clean('daily');
      await page.goto(`${player.url}#puzzle/2026-12-27`);
      await player.button('Hint').click();
      await expect(player.button('Mark them')).toBeVisible();
      await player.button('Another').click();
      await clean('puzzle');
      await player.store(history());
      await player.underMore('Your record');
      await clean('record');
      await player.underMore('Helper');
      await expect(player.title).toHaveText('Best shot: A3');
      await clean('helper');
      await player.open('#classic', { battle: lostBattle() });
      await clean('defeat');
      await player.openReview();
      await expect(player.button('Find a better shot')).toBeVisible();
      await clean('review');
      await player.button('Find a better shot').click();
      await clean('finding a better shot');
    });
  });
}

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
    for (const name of ['Friends', 'Mini', 'Battle', 'Daily', 'Puzzle']) {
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
