// Playing with no network, and on hosts that misbehave.
import { dist } from '../support/host.js';
import { controlled, expectOffline, visitOnce } from '../support/offline.js';
import { expect, mini, test } from '../support/player.js';

test.use({ serviceWorkers: 'allow' });

test.describe(() => {
  test.use({ watchesRequests: true });

  test('one visit downloads each file once, and then every mode works with no network', async ({
    player,
    page,
    host,
    context,
  }) => {
    await player.open('', { mini: mini() });
    await controlled(page);
    expect(host.asked.length).toBeGreaterThan(50);
    expect(host.asked.filter((path, i) => host.asked.indexOf(path) < i)).toEqual([]);
    host.down = true;
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    for (const [address, title] of [
      ['?debug', 'Fire when ready'],
      ['index.html#classic', 'Arrange your fleet'],
      ['#daily', 'The fleet of'],
      ['#puzzle/2026-12-27', 'The puzzle of'],
      ['?a#helper', 'Best shot'],
      ['#c1gebp446k1mh66pa8m5x56edkab30', 'Can you beat'],
    ]) {
      await page.goto(player.url + address);
      await expect(player.title).toContainText(title);
    }
    await player.fire('J7');
    await expect(player.title).toHaveText('You sunk my patrol boat!');
    await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
      'content',
      /^default-src 'self' blob:; [^:*]+$/,
    );
  });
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
