// Deploying one build over another.
import { createHash } from 'node:crypto';
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dist } from '../support/host.js';
import { controlled, expectOffline, visitOnce } from '../support/offline.js';
import { battle, expect, mini, Player, test } from '../support/player.js';

test.use({ serviceWorkers: 'allow' });

const buildOf = async (folder) => (await readdir(folder)).find((name) => /^[0-9a-f]{12}$/.test(name));
const cacheNames = (page) => page.evaluate(async () => (await caches.keys()).sort());
const hasWaitingWorker = (page) => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);

/** The builds that the page's files came from. */
const buildsInUse = (page) =>
  page.evaluate(() => [
    ...new Set(performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/[0-9a-f]{12}/) ?? [])),
  ]);

const hashOf = (text) => createHash('sha256').update(text).digest('base64');

/** Makes a copy of dist into another build: one with a line more, another name, and the hashes that follow from those. */
async function changeBuild(folder) {
  const [name, newName] = [await buildOf(folder), '0123456789ab'];
  await rename(join(folder, name), join(folder, newName));
  const changes = [[name, newName]];

  const module = join(folder, newName, 'text/say.js');
  const source = await readFile(module, 'utf8');
  const newSource = `${source}\nglobalThis.secondBuild = true;\n`;
  await writeFile(module, newSource);
  changes.push([hashOf(source), hashOf(newSource)]);

  const page = await readFile(join(folder, 'index.html'), 'utf8');
  for (const [, script] of page.matchAll(/<script>(.*?)<\/script>/gs))
    changes.push([hashOf(script), hashOf(script.replaceAll(name, newName))]);

  for (const file of ['index.html', 'mini.html', 'battleship.js', 'sw.js'].map((each) => join(folder, each))) {
    const text = await readFile(file, 'utf8');
    await writeFile(
      file,
      changes.reduce((changed, change) => changed.replaceAll(...change), text),
    );
  }
}

let nextDist;
test.beforeAll(async () => {
  nextDist = await mkdtemp(join(tmpdir(), 'battleship-'));
  await cp(dist, nextDist, { recursive: true });
  await changeBuild(nextDist);
});
test.afterAll(() => rm(nextDist, { recursive: true }));

/** A new build plays at the first reload, unless storing it takes over three seconds. */
async function reloadUntilUpdated(player) {
  const isUpdated = () => player.reload().then(() => player.page.evaluate(() => globalThis.secondBuild));
  await expect.poll(isUpdated, { timeout: 60_000 }).toBe(true);
}

test('with a bad wasm uploaded the stored build plays, until the new one is whole', async ({ player, page, host }) => {
  await visitOnce(player, { mini: mini(['C1']) });
  host.sites['/some/path/'] = nextDist;
  for (const [fault, answer] of [
    ['half of the wasm', (body) => ({ body: body.subarray(0, body.length / 2) })],
    ['a page in its place', () => ({ body: '<!doctype html>' })],
    ['no wasm', () => ({ status: 404 })],
  ]) {
    host.quirk = (path, body) => path.endsWith('.wasm') && body && answer(body);
    for (let reload = 0; reload < 2; reload++) {
      await player.reload();
      await expect(player.cell('C1'), fault).toHaveAccessibleName(/sunk/);
      expect(await buildsInUse(page), fault).toEqual([await buildOf(dist)]);
    }
  }
  host.quirk = () => {};
  await reloadUntilUpdated(player);
  await expectOffline(player, host);
  expect(await page.evaluate(() => globalThis.secondBuild)).toBe(true);
});

test('while the new build comes slowly, the stored one plays', async ({ player, page, host }) => {
  await visitOnce(player, { mini: mini(['C1']) });
  host.sites['/some/path/'] = nextDist;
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
  host.sites['/some/path/'] = nextDist;
  await reloadUntilUpdated(player);
  await player.reload();
  await expect.poll(() => hasWaitingWorker(page)).toBe(true);

  // A visit that comes before the old worker has finished keeps it in use, so each try leaves the site again.
  const comeBack = () => page.goto('about:blank').then(() => player.open());
  await expect.poll(() => comeBack().then(() => hasWaitingWorker(page))).toBe(false);
  await expectOffline(player, host);
  expect(await page.evaluate(() => globalThis.secondBuild)).toBe(true);
});

test('a build that was rolled back can be deployed again', async ({ player, page, host }) => {
  await visitOnce(player);
  host.sites['/some/path/'] = nextDist;
  await reloadUntilUpdated(player);
  // The browser is not shown the old worker again, as if it had not yet looked.
  const script = await readFile(join(nextDist, 'sw.js'));
  host.quirk = (path) => path.endsWith('/sw.js') && { body: script };
  host.sites['/some/path/'] = dist;
  const first = await buildOf(dist);
  await expect
    .poll(() => player.reload().then(() => cacheNames(page)), { timeout: 60_000 })
    .toEqual([`battleship:/some/path/ ${first}`]);

  host.sites['/some/path/'] = nextDist;
  await reloadUntilUpdated(player);
});

test('never mixes them, keeps the game, and spares other sites', async ({ player, page, host, context }) => {
  const [first, second] = [await buildOf(dist), await buildOf(nextDist)];
  await player.open('#classic', { battle: battle(['A1']) });
  await controlled(page);
  host.sites['/some/path/inner/'] = dist;
  const neighbour = new Player(await context.newPage(), `${host.url}inner/`);
  await neighbour.open('#classic');
  await controlled(neighbour.page);
  await expect(neighbour.title).toHaveText('Arrange your fleet');
  await page.evaluate(() => caches.open('another site'));

  host.sites['/some/path/'] = nextDist;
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

test('where there are no service workers, the page plays and is as safe', async ({ player, page, host }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await player.open('', { mini: mini() });
  await player.fire('C1');
  await expect(player.title).toHaveText('You sunk my battleship!');
  host.sites['/some/path/'] = nextDist;
  await player.reload();
  expect(await buildsInUse(page)).toEqual([await buildOf(nextDist)]);
  await expect(player.cell('C1')).toHaveAccessibleName(/sunk/);
});
