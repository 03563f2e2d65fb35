import { execFile } from 'node:child_process';
import { appendFile, cp, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { dist, repo } from './host.js';
import { battle, expect, mini, Player, test } from './player.js';

test.use({ serviceWorkers: 'allow' });

const buildOf = async (folder) => (await readdir(folder)).find((name) => /^[0-9a-f]{12}$/.test(name));
const cacheNames = (page) => page.evaluate(async () => (await caches.keys()).sort());
const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL === new URL('sw.js', location).href);
const hasWaitingWorker = (page) => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);

/** The builds that the page's files came from. */
const buildsInUse = (page) =>
  page.evaluate(() => [
    ...new Set(performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/[0-9a-f]{12}/) ?? [])),
  ]);

test('after one visit every mode works with no network', async ({ player, page, host, context }) => {
  await player.open('', { mini: mini() });
  await controlled(page);
  host.down = true;
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  for (const [address, title] of [
    ['?debug', 'Fire when ready'],
    ['index.html#classic', 'Arrange your fleet'],
    ['#daily', 'The fleet of'],
    ['?a#helper', 'Best shot'],
    ['#c1gebp446k1mh66pa8m5x56edkab30', 'Can you beat'],
  ]) {
    await page.goto(player.url + address);
    await expect(player.title).toContainText(title);
  }
  await player.fire('J7');
  await expect(player.title).toHaveText('You sunk my patrol boat!');
});

/** Visits once, and waits until the build is stored. */
async function visitOnce(player, slots) {
  await player.open('', slots);
  await controlled(player.page);
}

/** Checks that the game plays, from a host that answers nothing. */
async function expectOffline(player, host) {
  host.down = true;
  await (await player.page.context().newCDPSession(player.page)).send('Network.clearBrowserCache');
  await player.page.goto('about:blank');
  await player.page.goto(`${player.url}#helper`);
  await expect(player.title).toHaveText('Best shot: A3');
}

test('a first visit downloads each file once', async ({ player, host }) => {
  await visitOnce(player);
  expect(host.asked.length).toBeGreaterThan(50);
  expect(host.asked.filter((path, i) => host.asked.indexOf(path) < i)).toEqual([]);
});

test('a host may redirect the folder to index.html', async ({ player, page, host }) => {
  host.quirk = (path) => path.endsWith('/') && { status: 302, headers: { Location: 'index.html' } };
  await visitOnce(player);
  await page.goto(`${player.url}#classic`);
  await expect(player.title).toHaveText('Arrange your fleet');
  await expectOffline(player, host);
});

test('a host may have no manifest, and no index for a folder', async ({ player, page, host }) => {
  host.quirk = (path) => /(\/|webmanifest)$/.test(path) && { status: 404 };
  await page.goto(`${player.url}index.html`);
  await controlled(page);
  await expectOffline(player, host);
});

test('a cache that was deleted is filled again', async ({ player, page, host }) => {
  await visitOnce(player);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await player.reload();
  await expect.poll(() => page.evaluate(async () => !!(await caches.match('./')))).toBe(true);
  await expectOffline(player, host);
});

test('a site that has moved is followed, fragment and all', async ({ player, page, host }) => {
  await visitOnce(player);
  host.sites['/moved/'] = dist;
  host.quirk = (path) => path.startsWith('/some/') && { status: 301, headers: { Location: '/moved/' } };
  await page.goto('about:blank');
  await page.goto(`${player.url}#helper`);
  await expect(player.title).toHaveText('Best shot: A3');
  expect(page.url()).toBe(`${host.origin}/moved/#helper`);
});

test('the worker steps aside for a site that is gone, and only then, and keeps the build', async ({
  player,
  page,
  host,
}) => {
  await visitOnce(player);
  const isPage = (path) => path.endsWith('/');
  for (const [quirk, heading] of [
    [() => ({ status: 200, body: '<h1>Another program</h1>' }), 'Another program'],
    [() => ({ status: 404, body: '<h1>Not here</h1>' }), 'Not here'],
    [() => ({ status: 410, body: '<h1>Gone</h1>' }), 'Gone'],
    [(path) => isPage(path) && { status: 404 }, 'Fire when ready'],
    [() => ({ status: 503 }), 'Fire when ready'],
    [(path) => isPage(path) && { body: '' }, 'Fire when ready'],
    [(path, body) => isPage(path) && { body: body.subarray(0, 9000) }, 'Fire when ready'],
    [(path) => isPage(path) && new Promise(() => {}), 'Fire when ready'],
  ]) {
    host.quirk = quirk;
    await page.reload();
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
  }
  await expectOffline(player, host);
});

test('the page can be installed', async ({ player, page, context }) => {
  await player.open();
  const chromium = await context.newCDPSession(page);
  const { installabilityErrors } = await chromium.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { url, data, errors } = await chromium.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ name: 'Battleship', start_url: '.', display: 'standalone' });
  for (const { src } of JSON.parse(data).icons)
    expect((await page.request.get(new URL(src, url).href)).ok()).toBe(true);
});

test('the page works where there are no service workers', async ({ player, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await player.open('', { mini: mini() });
  await player.fire('C1');
  await expect(player.title).toHaveText('You sunk my battleship!');
});

test.describe('deploying one build over another', () => {
  test.describe.configure({ mode: 'default' });
  let copy;
  test.beforeAll(async () => {
    copy = await mkdtemp(join(tmpdir(), 'battleship-'));
    for (const part of ['go.mod', 'engine', 'wasm', 'web/site', 'web/tool'])
      await cp(join(repo, part), join(copy, part), { recursive: true });
    await appendFile(join(copy, 'web/site/text/words.js'), '\nglobalThis.secondBuild = true;\n');
    await promisify(execFile)('go', ['run', './web/tool', 'build'], { cwd: copy });
  });
  test.afterAll(() => rm(copy, { recursive: true }));

  /** A new build plays at the first reload, unless storing it takes over three seconds. */
  async function reloadUntilUpdated(player) {
    const isUpdated = () => player.reload().then(() => player.page.evaluate(() => globalThis.secondBuild));
    await expect.poll(isUpdated, { timeout: 60_000 }).toBe(true);
  }

  for (const [fault, answer] of [
    ['half of the wasm', (body) => ({ body: body.subarray(0, body.length / 2) })],
    ['a page in place of the wasm', () => ({ body: '<!doctype html>' })],
    ['no wasm', () => ({ status: 404 })],
  ]) {
    test(`with ${fault} uploaded the stored build plays, until the new one is whole`, async ({
      player,
      page,
      host,
    }) => {
      await visitOnce(player, { mini: mini(['C1']) });
      host.sites['/some/path/'] = join(copy, 'dist');
      host.quirk = (path, body) => path.endsWith('.wasm') && body && answer(body);
      for (let reload = 0; reload < 2; reload++) {
        await player.reload();
        await expect(player.cell('C1')).toHaveAccessibleName(/sunk/);
        expect(await buildsInUse(page)).toEqual([await buildOf(dist)]);
      }
      host.quirk = () => {};
      await reloadUntilUpdated(player);
      await expectOffline(player, host);
      expect(await page.evaluate(() => globalThis.secondBuild)).toBe(true);
    });
  }

  test('while the new build comes slowly, the stored one plays', async ({ player, page, host }) => {
    await visitOnce(player, { mini: mini(['C1']) });
    host.sites['/some/path/'] = join(copy, 'dist');
    let arrive;
    const held = new Promise((resolve) => (arrive = resolve));
    host.quirk = (path) => path.endsWith('.wasm') && held;
    await player.reload();
    await expect(player.cell('C1')).toHaveAccessibleName(/sunk/);
    expect(await buildsInUse(page)).toEqual([await buildOf(dist)]);
    arrive();
    await reloadUntilUpdated(player);
  });

  test('a new worker takes over once the site’s tabs have closed', async ({ player, page, host }) => {
    await visitOnce(player);
    host.sites['/some/path/'] = join(copy, 'dist');
    await reloadUntilUpdated(player);
    await player.reload();
    await expect.poll(() => hasWaitingWorker(page)).toBe(true);

    await page.goto('about:blank');
    await expect.poll(() => player.open().then(() => hasWaitingWorker(page))).toBe(false);
    await expectOffline(player, host);
    expect(await page.evaluate(() => globalThis.secondBuild)).toBe(true);
  });

  test('a build that was rolled back can be deployed again', async ({ player, page, host }) => {
    await visitOnce(player);
    host.sites['/some/path/'] = join(copy, 'dist');
    await reloadUntilUpdated(player);
    // The browser is not shown the old worker again, as if it had not yet looked.
    const script = await readFile(join(copy, 'dist/sw.js'));
    host.quirk = (path) => path.endsWith('/sw.js') && { body: script };
    host.sites['/some/path/'] = dist;
    const first = await buildOf(dist);
    await expect
      .poll(() => player.reload().then(() => cacheNames(page)), { timeout: 60_000 })
      .toEqual([`battleship:/some/path/ ${first}`]);

    host.sites['/some/path/'] = join(copy, 'dist');
    await reloadUntilUpdated(player);
  });

  test('the first release’s worker, known by its stored page, is replaced at once', async ({ player, page, host }) => {
    await visitOnce(player);
    host.sites['/some/path/'] = join(copy, 'dist');
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.put('./', new Response('<!doctype html><html lang="en">'));
      navigator.serviceWorker.addEventListener('controllerchange', () => (globalThis.replaced = true));
      await (await navigator.serviceWorker.ready).update();
    });
    await expect.poll(() => page.evaluate(() => globalThis.replaced), { timeout: 60_000 }).toBe(true);
  });

  test('never mixes them, keeps the game, and spares other sites', async ({ player, page, host, context }) => {
    const [first, second] = [await buildOf(dist), await buildOf(join(copy, 'dist'))];
    await player.open('#classic', { battle: battle(['A1']) });
    await controlled(page);
    host.sites['/some/path/inner/'] = dist;
    const neighbour = new Player(await context.newPage(), `${host.url}inner/`);
    await neighbour.open('#classic');
    await controlled(neighbour.page);
    await expect(neighbour.title).toHaveText('Arrange your fleet');
    await page.evaluate(() => caches.open('another site'));

    host.sites['/some/path/'] = join(copy, 'dist');
    await player.fire('A2'); // the open page plays on
    await reloadUntilUpdated(player);
    for (let reload = 0; reload < 2; reload++) {
      await player.reload();
      expect(await buildsInUse(page)).toEqual([second]);
      await expect(player.cell('A2')).toHaveAccessibleName(/hit/);
    }
    expect(await cacheNames(page)).toEqual([
      'another site',
      `battleship:/some/path/ ${second}`,
      `battleship:/some/path/inner/ ${first}`,
    ]);

    host.down = true;
    await player.reload();
    expect(await page.evaluate(() => globalThis.secondBuild)).toBe(true);
    await neighbour.reload();
    expect(await buildsInUse(neighbour.page)).toEqual([first]);
  });

  test('is as safe without a service worker', async ({ player, page, host }) => {
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await player.open('', { mini: mini(['C1']) });
    host.sites['/some/path/'] = join(copy, 'dist');
    await player.reload();
    expect(await buildsInUse(page)).toEqual([await buildOf(join(copy, 'dist'))]);
    await expect(player.cell('C1')).toHaveAccessibleName(/sunk/);
  });
});
