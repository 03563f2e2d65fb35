import { pathToFileURL } from 'node:url';
import { dist } from './host.js';
import { expect, mini, Player, test } from './player.js';

test('the wasm may come as any type', async ({ player, host }) => {
  delete host.types['.wasm'];
  await player.open('', { mini: mini() });
  await player.fire('C1');
  await expect(player.title).toHaveText('You sunk my battleship!');
});

test('while the wasm is late the board shows, and the last click is kept', async ({ player, page }) => {
  const held = new Promise((resolve) => page.route('**/*.wasm', resolve));
  await page.goto(player.url);
  await expect(player.title).toHaveText('Loading…');
  await player.fire('A1', 'B2');
  await player.type('D3');
  await (await held).continue();
  await player.ready();
  expect((await player.state('mini')).log.map(({ cell }) => cell)).toEqual(['B2']);
  await expect(page.getByRole('textbox')).toHaveValue('D3');
});

for (const [file, status, words] of [
  ['battleship.wasm', 404, /battleship.wasm.*404/], ['battleship.wasm', 200, /something else/],
  ['board.js', 404, /did not arrive/], ['board.css', 404, /did not arrive/],
]) {
  test(`a ${status} page in place of ${file} is told in words, with a reload`, async ({ page, host }) => {
    const player = new Player(page, host.url);
    await page.route(`**/${file}`, (route) => route.fulfill({ status, contentType: 'text/html', body: '<h1>Not found</h1>' }));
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
