// mini.html, the small page on four calls.
import axe from 'axe-core';
import { visitOnce } from '../support/offline.js';
import { expect, test } from '../support/player.js';

test.use({ watchesRequests: true });

const cells = [1, 2, 3].flatMap((row) => [...'ABCD'].map((column) => column + row));
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Does something that starts a game, and reads its ships and its water from the console. */
async function started(page, start) {
  const [logged] = await Promise.all([page.waitForEvent('console', (line) => line.type() === 'log'), start()]);
  const rows = logged.text().split('\n').slice(1, 4);
  const symbols = rows.flatMap((row) => [2, 4, 6, 8].map((at) => row[at]));
  return { ships: cells.filter((_, i) => symbols[i] === 'X'), water: cells.filter((_, i) => symbols[i] !== 'X') };
}

test('a game is played to its end by keyboard, and starts again', async ({ player, page }) => {
  const { ships, water } = await started(page, () => page.goto(`${player.url}mini.html`));
  const status = page.getByRole('status');
  await expect(page.getByRole('group').getByRole('button')).toHaveText(cells);
  await page.keyboard.press('Tab');
  await expect(button(page, 'A1')).toBeFocused();

  await button(page, water[0]).press('Enter');
  await expect(status).toHaveText(`${water[0]}: Miss! Ships left: 3.`);
  await expect(button(page, `${water[0]} miss`)).toBeFocused();
  await page.keyboard.press('Enter'); // A repeated shot counts.
  for (const cell of ships) await button(page, cell).press('Space');
  await button(page, water[1]).press('Enter'); // One after the end does not.
  await expect(status).toHaveText(`${ships[2]}: You sunk my battleship! You won in 5 shots.`);
  await expect(page.getByRole('button', { name: 'sunk' })).toHaveCount(3);

  const next = await started(page, () => button(page, 'New game').press('Enter'));
  for (const cell of next.ships) await button(page, cell).click();
  await expect(status).toContainText('You won in 3 shots.');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('it fits a small frame, a phone and a desktop, and axe finds nothing', async ({ player, page }) => {
  const { ships, water } = await started(page, () => page.goto(`${player.url}mini.html`));
  for (const cell of [water[0], ...ships]) await button(page, cell).click();
  await page.evaluate(axe.source);
  for (const [width, height, colorScheme] of [
    [240, 320, 'light'],
    [320, 400, 'dark'],
    [360, 640, 'light'],
    [1280, 720, 'dark'],
  ]) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const size = await page.locator('html').evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    expect(size).toEqual([width, height]);
    expect(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id))).toEqual([]);
  }
});

test('a double click, or a key held down, is one shot', async ({ player, page }) => {
  const { ships } = await started(page, () => page.goto(`${player.url}mini.html`));
  await button(page, ships[0]).dblclick();
  await button(page, ships[1]).focus();
  for (let i = 0; i < 3; i++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await button(page, ships[2]).click();
  await expect(page.getByRole('status')).toContainText('You won in 3 shots.');
});

function openInFrame(page, host, sandbox) {
  const body = `<iframe src="/some/path/mini.html" title="Battleship" width="320" height="400" sandbox="${sandbox}"></iframe>`;
  host.quirk = (path) => path === '/blog' && { status: 200, body };
  return page.goto(`${host.origin}/blog`);
}

test('it names a sandbox that keeps it from loading', async ({ page, host }) => {
  await openInFrame(page, host, 'allow-scripts');
  await expect(page.frameLocator('iframe').getByRole('status')).toContainText('sandbox needs allow-same-origin');
});

test('it plays in a frame, and its link leaves the frame', async ({ player, page, host }) => {
  const sandbox = 'allow-scripts allow-same-origin allow-top-navigation-by-user-activation';
  const { ships } = await started(page, () => openInFrame(page, host, sandbox));
  const frame = page.frameLocator('iframe');
  await button(frame, ships[0]).click();
  await expect(frame.getByRole('status')).toContainText('Ships left: 2.');
  await frame.getByRole('link', { name: 'Full game' }).click();
  await expect(page).toHaveURL(`${player.url}index.html`);
});

for (const file of ['battleship.js', 'battleship.wasm']) {
  test(`it says so if ${file} cannot be loaded`, async ({ player, page, host }) => {
    host.quirk = (path) => path.endsWith(file) && { status: 404 };
    await page.goto(`${player.url}mini.html`);
    await expect(page.getByRole('status')).toContainText('could not be loaded');
    await expect(button(page, 'A1')).toBeDisabled();
  });
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('it plays with no network after a visit to the whole game', async ({ player, page, host, context }) => {
    await visitOnce(player);
    host.down = true;
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await page.goto(`${player.url}mini.html`);
    await button(page, 'B2').click();
    await expect(page.getByRole('status')).toContainText('B2:');
  });
});
