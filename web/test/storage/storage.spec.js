import {
  battle,
  beforeALoss,
  expect,
  mini,
  old,
  Player,
  returning,
  sample,
  test,
  withClock,
} from '../support/player.js';

test.use(returning);

const everything = (page) => page.evaluate(() => Object.values(localStorage));

/** What the samples of each version hold. */
async function expectSamples(player) {
  const { page } = player;
  await expect(player.text('Best: 4 shots · 1 game played')).toBeVisible();
  await expect(page.locator('pre')).toBeVisible();
  await player.button('More').click();
  await expect(page.getByRole('switch', { name: 'Sound' })).toBeChecked();
  await player.answer('Close');
  await player.openDaily();
  await expect(player.cell('A7')).toHaveAccessibleName(/^A7, hit/);
  await expect(player.button('Odds')).toHaveAttribute('aria-pressed', 'true');
  await player.tab('Friends');
  await player.link('A friend’s challenge').click();
  await expect(player.cell('J7')).toHaveAccessibleName(/^J7, sunk/);
  await player.underMore('Helper');
  await expect(player.cell('B8')).toHaveAccessibleName(/^B8, sunk, destroyer/);
  await expect(await player.preset('On columns')).toBeChecked();
  await player.tab('Battle');
  await expect(player.cell('C2')).toHaveAccessibleName(/^C2, hit/);
  await player.button('New game').click();
  await player.answer('New game');
  await expect(await player.level('Hard')).toBeChecked();
  await expect(player.alert).toBeHidden();
}

test.describe('on the day of the samples', () => {
  test.use(withClock);
  test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(2026, 11, 25, 12)));

  test('everything that version 1 stored opens whole, and is left in place', async ({ player }) => {
    const slots = JSON.parse(sample('storage-v1.json'));
    await player.open('', slots);
    await expectSamples(player);
    for (const [name, value] of Object.entries(slots)) expect(await player.slot(name, 1)).toEqual(value);
  });

  test('every kind of game with a friend that was stored opens whole', async ({ player, page }) => {
    await player.open('#friends', JSON.parse(sample('storage-v2-friends.json')));
    const games = page.getByRole('listitem').getByRole('link');
    for (let n = 0; n < 7; n++) {
      await player.unfoldRivals();
      await expect(games).toHaveCount(7);
      await games.nth(n).click();
      await expect(player.title).not.toHaveText('Play a friend');
      await player.tab('Friends');
    }
    await player.link('On this device').click();
    await expect(player.title).toHaveText('Hand the device to Leo');
    await expect(player.alert).toBeHidden();
  });

  test('what the expert and the coach stored opens whole', async ({ player }) => {
    await player.open('#classic', JSON.parse(sample('storage-v2-expert.json')));
    await expect(player.text('The expert has noticed that you use the same fleet again')).toBeVisible();
    const aims = async () => (await player.slot('aims')).games.map(({ aim }) => aim);
    await expect.poll(aims).toEqual([expect.closeTo(0.75, 1), expect.any(Number)]);
    await expect(player.alert).toBeHidden();
  });
});

const good = mini(['B2']);

test('damage is told of once, and a game that was set aside is offered back', async ({ player, page }) => {
  const text = JSON.stringify(good).slice(0, -9);
  await player.open('', { mini: text, challenge: old(good, { code: [] }) });
  await expect(player.alert).toHaveText([
    'The saved challenge is damaged, and has been kept aside.',
    'The saved Mini game is damaged, and has been kept aside.',
  ]);
  await player.fire('A1');
  await player.store({ 'mini:kept:1': mini(['D3']) });
  await player.reload();
  await expect(player.alert).toContainText('An earlier Mini game has been found');
  await player.button('Use that one').click();
  await expect(player.cell('D3')).toHaveAccessibleName(/miss/);
  await expect(player.alert).toBeHidden();
  expect((await everything(page)).filter((value) => value === text)).toHaveLength(1);
});

test('a failure of the engine is told, and sets nothing aside', async ({ player: { url }, browser }) => {
  const player = new Player(await browser.newPage(), url);
  await player.open('', { mini: good, battle: battle(['A1']) });
  await player.page.evaluate(() => {
    const { parse } = JSON;
    JSON.parse = (text) => parse(text.startsWith('{"value"') ? undefined : text);
  });
  await player.tab('Battle');
  await expect(player.alert).toContainText('Something went wrong in the game’s engine');
  await player.button('Reload').click();
  await expect(player.cell('A1')).toHaveAccessibleName(/hit/);
  await player.page.close();
});

test('a newer build’s game is left alone, and a reload is offered', async ({ player }) => {
  await player.open('', { mini: good });
  const newer = await player.another();
  const value = { ...mini(['C1']), version: 99 };
  await newer.prepare({ mini: value });
  await expect(player.alert).toContainText('A newer version of Battleship');
  await expect(player.button('Reload')).toBeVisible();
  await player.fire('A1');
  await expect(player.text('A1 · 3 ships left · 2 shots')).toBeVisible();
  expect(await newer.slot('mini')).toEqual(value);
});

test('with storage blocked the game plays on, and says so once', async ({ player, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    }),
  );
  await player.open();
  await expect(player.alert).toContainText('not being saved');
  await player.button('OK').click();
  await player.fire('A1', 'B1');
  await player.tab('Battle');
  await player.button('Start').click();
  await player.tab('Mini');
  await expect(player.text(/B1 · .* · 2 shots/)).toBeVisible();
  await expect(player.alert).toBeHidden();
});

test('a win while storage is full is saved once there is room, and the warning goes', async ({ player, page }) => {
  await player.open('', { mini: mini(['C1', 'A2']) });
  await page.evaluate(() => {
    for (let size = 2 ** 23, n = 0; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler${n++}`, 'x'.repeat(size));
      } catch {
        // A smaller one may fit.
      }
    }
  });
  await player.fire('C3');
  await expect(player.alert).toContainText('not being saved');
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith('filler')) localStorage.removeItem(key);
  });
  await player.openDaily();
  await expect(player.alert).toBeHidden();
  await player.open();
  await expect(player.text('Best: 3 shots · 1 game played')).toBeVisible();
});

test('two tabs on one game keep each other’s shots', async ({ player }) => {
  await player.open('#classic', { battle: battle() });
  const other = await player.another();
  await other.open('#classic');
  await player.fire('A1');
  await expect(other.cell('A1')).toHaveAccessibleName(/hit/);
  await other.fire('B7');
  await expect(player.text(/You missed B7. .*missed/)).toBeVisible();
  await player.fire('A2');
  await expect(other.cell('A2')).toHaveAccessibleName(/hit/);
  const { log } = await other.state('battle');
  expect(log.filter(({ by }) => by === 'player').map(({ cell }) => cell)).toEqual(['A1', 'B7', 'A2']);
});

test('two tabs opened on the computer’s last shot count one loss', async ({ player }) => {
  const other = await player.another();
  await player.prepare({ battle: beforeALoss() });
  await Promise.all([player, other].map(({ page, url }) => page.goto(`${url}#classic`)));
  for (const tab of [player, other]) await expect(tab.text('0 won, 1 lost')).toBeVisible();
});

test('an answer given late does not erase another tab’s new battle', async ({ player }) => {
  await player.open('#classic', { battle: battle(['A1']) });
  await player.button('New game').click();
  await player.store({ battle: battle(['C1']) });
  await player.answer('New game');
  await expect(player.cell('C1')).toHaveAccessibleName(/hit/);
});

test('another tab’s change leaves the helper’s selection alone', async ({ player, page }) => {
  await player.open('#helper');
  await player.fire('E5');
  const other = await player.another();
  await other.open();
  await other.turnOn('Sound');
  await expect(page.getByRole('switch', { name: 'Sound', includeHidden: true })).toBeChecked();
  await player.button('Hit').click();
  await expect(player.cell('E5')).toHaveAccessibleName('E5, hit');
});
