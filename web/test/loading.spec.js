import { pathToFileURL } from 'node:url';
import { dist } from './host.js';
import { expect, mini, old, Player, test } from './player.js';

test('the wasm may come as any type', async ({ player, host }) => {
  delete host.types['.wasm'];
  await player.open('', { mini: mini() });
  await player.fire('C1');
  await expect(player.title).toHaveText('You sunk my battleship!');
});

test.describe('while the wasm is late', () => {
  /** Opens the page, and returns what lets the wasm through. */
  async function openSlowly(player, slots = {}) {
    const held = new Promise((resolve) => player.page.route('**/*.wasm', resolve));
    await player.prepare(slots);
    await player.page.goto(player.url);
    await expect(player.page.getByRole('progressbar')).toBeVisible();
    return async () => {
      await (await held).continue();
      await player.ready();
    };
  }
  const shotsOf = async (player) => (await player.state('mini')).log.map(({ cell }) => cell);

  test('every shot that is promised is fired, even from another tab of the page', async ({ player }) => {
    const arrive = await openSlowly(player, { mini: mini() });
    await player.fire('A1', 'B2', 'D3', 'A1');
    await expect(player.text('A1, B2, D3 will be fired at in a moment.')).toBeVisible();
    await expect(player.page.getByRole('textbox').or(player.button('New game'))).toHaveCount(0);
    await player.tab('Helper');
    await expect(player.cell('A1')).toBeHidden();
    await arrive();
    await expect(player.title).toHaveText('Best shot: A3');
    expect(await shotsOf(player)).toEqual(['A1', 'B2', 'D3']);
  });

  test('the keys work, and the focus stays', async ({ player }) => {
    const arrive = await openSlowly(player);
    await player.cell('A1').focus();
    await player.press('ArrowRight', 'ArrowDown', 'Enter');
    await arrive();
    expect(await shotsOf(player)).toEqual(['B2']);
    await expect(player.cell('B2')).toBeFocused();
  });

  for (const [version, game] of [
    [2, mini(['B2'])],
    [1, old(mini(['B2']))],
  ]) {
    test(`no shot is spent on a saved game of version ${version}`, async ({ player }) => {
      const arrive = await openSlowly(player, { mini: game });
      await player.cell('B2').click({ force: true });
      await expect(player.text('No shot is taken until then.')).toBeVisible();
      await arrive();
      expect(await shotsOf(player)).toEqual(['B2']);
    });
  }

  test('More stays open, and its switches wait', async ({ player, page }) => {
    const arrive = await openSlowly(player, { settings: { version: 1, sound: true } });
    await player.button('More').click();
    await expect(page.getByRole('switch', { name: 'Sound' })).toBeDisabled();
    await arrive();
    await expect(page.getByRole('switch', { name: 'Sound' })).toBeChecked();
    await expect(player.dialog.getByRole('heading', { name: 'Rules' })).toBeVisible();
  });
});

test('the bar follows the download', async ({ player, page }) => {
  await page.addInitScript(() => (WebAssembly.compile = () => new Promise(() => {})));
  await page.goto(player.url);
  await expect.poll(() => page.getByRole('progressbar').evaluate((bar) => bar.position)).toBe(1);
});

for (const [file, status, words] of [
  ['battleship.wasm', 404, /engine \(error 404\)/],
  ['battleship.wasm', 200, /something else/],
  ['board.js', 404, /did not arrive/],
  ['board.css', 404, /did not arrive/],
]) {
  test(`a ${status} page in place of ${file} is told in words, with a reload`, async ({ page, host }) => {
    const player = new Player(page, host.url);
    await page.route(`**/${file}`, (route) =>
      route.fulfill({ status, contentType: 'text/html', body: '<h1>Not found</h1>' }),
    );
    await page.goto(host.url);
    await expect(player.title).toHaveText('The game could not load');
    await expect(player.text(words)).toBeVisible();
    await page.unrouteAll();
    await player.button('Reload').click();
    await expect(player.title).toHaveText('Fire when ready');
  });
}

test('opened as a file, the page asks to be served', async ({ page }) => {
  await page.goto(pathToFileURL(`${dist}/index.html`).href);
  await expect(page.getByRole('heading', { name: 'This page needs a web server' })).toBeVisible();
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test('without JavaScript the page says so', async ({ page, host }) => {
    await page.goto(host.url);
    expect(await page.locator('main').innerText()).toContain('This game needs JavaScript');
  });
});

test('another page can import battleship.js', async ({ page, host }) => {
  await page.goto(`${host.origin}/elsewhere`);
  const ships = await page.evaluate(async (url) => {
    const engine = await (await import(url)).load();
    return engine.ships(engine.newGame({ rules: 'classic' }));
  }, `${host.url}battleship.js`);
  expect(ships).toBe(10);
});
