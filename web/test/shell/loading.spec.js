import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { dist } from '../support/host.js';
import { expect, mini, old, Player, test } from '../support/player.js';

test('the wasm may come as any type', async ({ player, host }) => {
  delete host.types['.wasm'];
  await player.open('', { mini: mini() });
  await player.fire('C1');
  await expect(player.title).toHaveText('You sunk my battleship!');
});

test.describe('while the wasm is late', () => {
  /** Opens the page, and returns what lets the wasm through. */
  async function openSlowly(player, host, slots = {}) {
    const arrive = host.hold('.wasm');
    await player.prepare(slots);
    await player.page.goto(player.url);
    await expect(player.page.getByRole('progressbar')).toBeVisible();
    return async () => {
      arrive();
      await player.ready();
    };
  }
  /** Only in this form does a game tell its shots before the engine runs. */
  function current(shots) {
    const standing = { rules: 'mini', opponent: null, shots: shots.length, turn: 'player', winner: null };
    return { ...mini(shots), version: 3, standing, help: [] };
  }
  const shotsOf = async (player) => (await player.state('mini')).log.map(({ cell }) => cell);

  test('every shot that is promised is fired, even from another tab of the page', async ({ player, host }) => {
    const arrive = await openSlowly(player, host, { mini: current([]) });
    await player.fire('A1', 'B2', 'D3', 'A1');
    await expect(player.text('A1, B2 and D3 will be fired at in a moment.')).toBeVisible();
    await expect(player.page.getByRole('textbox').or(player.button('New game'))).toHaveCount(0);
    await player.underMore('Helper');
    await expect(player.cell('A1')).toBeHidden();
    await arrive();
    await expect(player.title).toHaveText('Best shot: A3');
    expect(await shotsOf(player)).toEqual(['A1', 'B2', 'D3']);
  });

  test('the keys work, and the focus stays', async ({ player, host }) => {
    const arrive = await openSlowly(player, host);
    await player.cell('A1').focus();
    await player.press('ArrowRight', 'ArrowDown', 'Enter');
    await arrive();
    expect(await shotsOf(player)).toEqual(['B2']);
    await expect(player.cell('B2')).toBeFocused();
  });

  for (const [version, game] of [
    [3, current(['B2'])],
    [2, mini(['B2'])],
    [1, old(mini(['B2']))],
  ]) {
    test(`no shot is spent on a saved game of version ${version}`, async ({ player, host }) => {
      const arrive = await openSlowly(player, host, { mini: game });
      await player.cell('B2').click({ force: true });
      await expect(player.text('No shot is taken until then.')).toBeVisible();
      await arrive();
      expect(await shotsOf(player)).toEqual(['B2']);
    });
  }

  test('a tap that is meant only to aim fires nothing', async ({ player, host }) => {
    const arrive = await openSlowly(player, host, { settings: { version: 2, aimFirst: true } });
    await player.cell('B2').click({ force: true });
    await arrive();
    expect(await shotsOf(player)).toEqual([]);
  });

  test('More stays open, and its switches wait', async ({ player, page, host }) => {
    const arrive = await openSlowly(player, host, { settings: { version: 1, sound: true } });
    await player.button('More').click();
    await expect(page.getByRole('switch', { name: 'Sound' })).toBeDisabled();
    await arrive();
    await expect(page.getByRole('switch', { name: 'Sound' })).toBeChecked();
    await expect(player.dialog.getByText('How to play')).toBeVisible();
  });
});

test('before any module has loaded the wasm is asked for, and a tap is kept', async ({ player, page, host }) => {
  const arrive = host.hold('/main.js');
  await page.goto(player.url, { waitUntil: 'commit' });
  await expect(player.title).toHaveText('Loading…');
  await expect.poll(() => host.asked.join()).toContain('.wasm');
  await player.fire('C2', 'A1', 'C2');
  await expect(player.text('Your shots will be fired in a moment.')).toBeVisible();
  arrive();
  await player.ready();
  expect((await player.state('mini')).log.map(({ cell }) => cell)).toEqual(['C2', 'A1']);
});

test('the bar follows the download', async ({ player, page }) => {
  await page.addInitScript(() => (WebAssembly.compile = () => new Promise(() => {})));
  await page.goto(player.url);
  await expect.poll(() => page.getByRole('progressbar').evaluate((bar) => bar.position)).toBe(1);
});

const notFound = { status: 404, body: '<h1>Not found</h1>', headers: { 'Cache-Control': 'max-age=14400' } };
const aPage = { body: '<!doctype html><h1>Welcome</h1>', headers: { 'Content-Type': 'text/html' } };
const half = (body) => ({ body: body.subarray(0, body.length / 2) });

for (const [file, fault, answer, words] of [
  ['battleship.wasm', 'missing', () => notFound, /engine \(error 404\)/],
  ['battleship.wasm', 'a page', () => aPage, /something else/],
  ['battleship.wasm', 'cut short', half, /cut short/],
  ['match.js', 'missing', () => notFound, /did not arrive/],
  ['match.js', 'cut short', half, /did not arrive/],
  ['mini.open.js', 'missing', () => notFound, /did not arrive/],
  ['en.js', 'missing', () => notFound, /did not arrive/],
  ['styles.css', 'missing', () => notFound, /did not arrive/],
]) {
  test(`${file} ${fault} is told in words, and a reload gets past the browser’s cache`, async ({ page, host }) => {
    const player = new Player(page, host.url);
    host.quirk = (path, body) => path.endsWith(`/${file}`) && answer(body);
    await page.goto(host.url);
    await expect(player.title).toHaveText(/could not load/);
    await expect(player.text(words)).toBeVisible();
    host.quirk = () => {};
    await player.button('Reload').click();
    await expect(player.title).toHaveText('Fire when ready');
  });
}

for (const [file, words] of [
  ['battleship.wasm', 'The download has stopped'],
  ['match.js', 'The download is slow, or has stopped'],
]) {
  test(`a download of ${file} that stalls is told, with a way out`, async ({ player, page, host }) => {
    await page.clock.install();
    const stalled = new Promise((resolve) => {
      host.quirk = (path) => path.endsWith(`/${file}`) && new Promise(resolve);
    });
    await page.goto(player.url, { waitUntil: 'commit' });
    await stalled;
    await expect(player.title).toHaveText('Loading…');
    await page.clock.fastForward(21_000);
    await expect(player.text(words)).toBeVisible();
    await expect(player.button('Reload')).toBeVisible();
  });
}

test.describe('the other screens', () => {
  const isHelper = (path) => path.endsWith('/helper/screen.js');

  test('are fetched once the first can be played, and then need no host', async ({ player, page, host }) => {
    const arrive = host.hold('.wasm');
    await page.goto(player.url);
    await expect(page.getByRole('progressbar')).toBeVisible();
    expect(host.asked.filter(isHelper)).toEqual([]);
    arrive();
    await player.ready();
    await expect.poll(() => host.asked.filter(isHelper)).toHaveLength(1);
    await page.evaluate(() => import(document.getElementById('main').src.replace('main.js', 'helper/open.js')));
    host.down = true;
    await player.underMore('Helper');
    await expect(player.title).toHaveText('Best shot: A3');
  });

  test('include the review and restoring, which the first shot does not wait for', async ({ player, host }) => {
    let arrive;
    const held = new Promise((resolve) => (arrive = resolve));
    host.quirk = (path) => /\/(review\/screen|shell\/restore\.open)\.js$/.test(path) && held;
    await player.open('', { mini: mini(['C1', 'A2']) });
    await player.fire('C3');
    await player.button('Review').click();
    await expect(player.title).toHaveText('Loading…');
    await player.button('More').click();
    await expect(player.button('Save a backup')).toBeDisabled();
    arrive();
    await expect(player.button('Save a backup')).toBeEnabled();
    await player.answer('Close');
    await expect(player.page.getByRole('slider')).toBeVisible();
  });

  test('are waited for, with a way out if that takes long', async ({ player, page, host }) => {
    const arrive = host.hold('/helper/screen.js');
    await page.clock.install();
    await player.open();
    await player.underMore('Helper');
    await expect(player.title).toHaveText('Loading…');
    await page.clock.fastForward(21_000);
    await expect(player.button('Reload')).toBeVisible();
    arrive();
    await expect(player.title).toHaveText('Best shot: A3');
    await expect(player.button('Reload')).toBeHidden();
  });

  test('tell why they are missing, and Reload gets past the browser’s cache', async ({ player, host }) => {
    host.quirk = (path) => isHelper(path) && notFound;
    await player.open();
    for (const [fault, words] of [
      [{ down: false }, 'did not arrive whole'],
      [{ quirk: () => notFound }, 'The site has changed'],
      [{ down: true }, 'The connection failed'],
    ]) {
      await player.tab('Mini');
      await expect(player.title).toHaveText('Fire when ready');
      await expect(player.button('Reload')).toBeHidden();
      Object.assign(host, fault);
      await player.underMore('Helper');
      await expect(player.text(words)).toBeVisible();
    }
    Object.assign(host, { down: false, quirk: () => {} });
    await player.button('Reload').click();
    await expect(player.title).toHaveText('Best shot: A3');
  });
});

for (const [title, script] of [
  ['WebAssembly is turned off', () => delete window.WebAssembly],
  ['This browser is too old', () => (CSS.supports = () => false)],
]) {
  test(`the page can say “${title}”`, async ({ player, page }) => {
    await page.addInitScript(script);
    await page.goto(player.url);
    await expect(player.title).toHaveText(title);
  });
}

test('what a host adds to the page may fail', async ({ page, host }) => {
  const player = new Player(page, host.url);
  const added =
    '<script src="gone.js"></script><script src="throws.js"></script><img src="gone.png" alt=""><link rel="stylesheet" href="gone.css">';
  host.quirk = (path, body) => {
    if (path.endsWith('throws.js'))
      return { status: 200, body: 'throw Error()', headers: { 'Content-Type': 'text/javascript' } };
    return path.endsWith('/') && { body: `${body}`.replace('</body>', `${added}</body>`) };
  };
  await player.open();
  await expect(player.title).toHaveText('Fire when ready');
});

test('served without the slash after its folder, the page adds it, or says so', async ({ page, host }) => {
  const player = new Player(page, host.url);
  const index = { ...aPage, status: 200, body: await readFile(`${dist}/index.html`) };
  host.quirk = (path) => path === '/some/path' && index;
  await page.goto(`${host.origin}/some/path#helper`);
  await expect(player.title).toHaveText('Best shot: A3');

  host.sites['/other/'] = dist;
  host.quirk = (path) => ({ '/other': index, '/other/': { status: 308, headers: { Location: '/other' } } })[path];
  await page.goto(`${host.origin}/other`);
  await expect(player.text('Its address must end in a slash, or in /index.html')).toBeVisible();
});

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

test('another page can import battleship.js, and keeps its globals as they were', async ({ page, host }) => {
  await page.goto(`${host.origin}/elsewhere`);
  const found = await page.evaluate(async (url) => {
    window.Go = 'its own';
    const before = Object.getOwnPropertyNames(window);
    const engine = await (await import(url)).load();
    const added = Object.getOwnPropertyNames(window).filter((name) => !before.includes(name));
    return [engine.ships(engine.newGame({ rules: 'classic' })), window.Go, added];
  }, `${host.url}battleship.js`);
  expect(found).toEqual([10, 'its own', []]);
});
