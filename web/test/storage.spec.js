import { readFileSync } from 'node:fs';
import { battle, expect, mini, Player, test } from './player.js';

const everything = (page) => page.evaluate(() => Object.values(localStorage));

test('everything that version 1 stored opens whole', async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  const slots = JSON.parse(readFileSync(new URL('testdata/storage-v1.json', import.meta.url)));
  await player.open('', slots);
  await expect(player.text('Best: 4 shots · 1 game played')).toBeVisible();
  await expect(player.button('Sound')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('pre')).toBeVisible();
  await player.tab('Daily');
  await expect(player.cell('A7')).toHaveAccessibleName(/^A7, hit/);
  await expect(player.button('Odds')).toHaveAttribute('aria-pressed', 'true');
  await player.tab('Challenge');
  await expect(player.cell('J7')).toHaveAccessibleName(/^J7, sunk/);
  await player.tab('Helper');
  await expect(player.cell('B8')).toHaveAccessibleName(/^B8, sunk, destroyer/);
  await expect(page.getByRole('radio', { name: 'On columns' })).toBeChecked();
  await player.tab('Classic');
  await expect(player.cell('C2')).toHaveAccessibleName(/^C2, hit/);
  await expect(player.alert).toBeHidden();
  for (const [name, value] of Object.entries(slots)) expect(await player.slot(name)).toEqual(value);
  await player.open('#classic', { classic: 'null' });
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
});

const good = mini(['B2']);
for (const [kind, slot, text, words] of [
  ['cut short', 'mini', JSON.stringify(good).slice(0, -9), 'damaged'],
  ['mistyped', 'mini', JSON.stringify(good).replace('B2', 'B3'), 'checksum'],
  ['of another mode', 'classic', JSON.stringify(good), 'damaged'],
  ['in a newer envelope', 'mini', JSON.stringify({ ...good, version: 2 }), 'newer version'],
  ['in a newer format', 'mini', JSON.stringify(good).replace('battleship1', 'battleship2'), 'newer version'],
  ['of the helper’s', 'helper', '{"version":1,"rules":"classic","lines":[7],"cleared":[]}', 'damaged'],
]) {
  test(`a save ${kind} gets a message and is kept aside`, async ({ player, page }) => {
    await player.open(`#${slot}`, { [slot]: text });
    await expect(player.alert).toContainText(words);
    await page.locator('[data-cell=A1]').click();
    await player.reload();
    await expect(player.alert).toBeHidden();
    expect((await everything(page)).filter((value) => value === text)).toHaveLength(1);
  });
}

const sabotage = {
  blocked: () => Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } }),
  full: () => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; },
};
for (const [kind, script] of Object.entries(sabotage)) {
  test(`with storage ${kind} the game plays on, and says so once`, async ({ player, page }) => {
    await page.addInitScript(script);
    await player.open();
    await expect(player.alert).toContainText('not being saved');
    await player.button('OK').click();
    await player.fire('A1', 'B1');
    await player.tab('Classic');
    await player.button('Start').click();
    await player.tab('Mini');
    await expect(player.text(/B1 · .* · 2 shots/)).toBeVisible();
    await expect(player.alert).toBeHidden();
  });
}

test('a damaged save that cannot be copied aside is left where it is', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.includes(':kept:')) throw new DOMException('', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
  });
  await player.open('', { mini: 'precious' });
  await player.fire('A1');
  await expect(player.text(/A1 · .* · 1 shot/)).toBeVisible();
  expect(await everything(page)).toContain('precious');
});

test('two tabs on one game keep each other’s shots', async ({ player, context, host }) => {
  await player.open('#classic', { classic: battle() });
  const other = new Player(await context.newPage(), host.url);
  await other.open('#classic');
  await player.fire('A1');
  await expect(other.cell('A1')).toHaveAccessibleName(/hit/);
  await other.fire('B7');
  await expect(player.text(/You missed B7. .*missed/)).toBeVisible();
  await player.fire('A2');
  await expect(other.cell('A2')).toHaveAccessibleName(/hit/);
  expect((await other.state('classic')).log.filter(({ by }) => by === 'player').map(({ cell }) => cell)).toEqual(['A1', 'B7', 'A2']);
});

test('an answer given late does not erase another tab’s new battle', async ({ player, page }) => {
  await player.open('#classic', { classic: battle(['A1']) });
  await player.button('New game').click();
  const other = battle(['C1']);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`${player.prefix}classic`, JSON.stringify(other)]);
  await page.getByRole('dialog').getByRole('button', { name: 'New game' }).click();
  await player.button('Hint').click();
  await expect(player.cell('C1')).toHaveAccessibleName(/hit/);
});

test('another tab’s game leaves the helper’s selection alone', async ({ player, context, host }) => {
  await player.open('#helper');
  await player.fire('E5');
  const other = new Player(await context.newPage(), host.url);
  await other.open();
  await other.button('Sound').click();
  await expect(player.button('Sound')).toHaveAttribute('aria-pressed', 'true');
  await player.button('Hit').click();
  await expect(player.cell('E5')).toHaveAccessibleName('E5, hit');
});

test('a move builds on storage even if the tab was never told of a change', async ({ player, page }) => {
  const before = mini();
  await player.open('', { mini: before });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`${player.prefix}mini`, JSON.stringify({ ...mini(['B2']), id: before.id })]);
  await player.fire('C1');
  expect((await player.state('mini')).log.map(({ cell }) => cell)).toEqual(['B2', 'C1']);
});
