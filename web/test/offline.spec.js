import { execFile } from 'node:child_process';
import { appendFile, cp, mkdtemp, readdir, rm } from 'node:fs/promises';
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

test('the page can be installed', async ({ player, page, context }) => {
  await player.open();
  const chromium = await context.newCDPSession(page);
  const { installabilityErrors } = await chromium.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { url, data, errors } = await chromium.send('Page.getAppManifest');
  expect(errors).toEqual([]);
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
    for (let reload = 0; reload < 2; reload++) {
      await player.reload();
      expect(await buildsInUse(page)).toEqual([second]);
      await expect(player.cell('A2')).toHaveAccessibleName(/hit/);
    }
    await expect
      .poll(() => cacheNames(page))
      .toEqual(['another site', `battleship:/some/path/ ${second}`, `battleship:/some/path/inner/ ${first}`]);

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
