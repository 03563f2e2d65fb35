import { battle, cellsOf, expect, fleet, mini, stored, test } from './player.js';

const christmas = 'A7-A8-A9-A10 A1-B1-C1 E10-F10-G10 D7-D8 H1-I1 I5-J5 D3 I8 E1 A4';
const [code, otherCode] = ['c1gebp446k1mh66pa8m5x56edkab30', 'c1t5qnx5cbxmwrd24r70r0'];
const sharedText = (page) => page.getByRole('dialog').getByRole('textbox').inputValue();

test.describe('the daily fleet', () => {
  test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });
  const at = (page, time) => page.clock.setFixedTime(new Date(`${time}+13:00`));

  test('follows the local date, and can be finished after midnight', async ({ player, page }) => {
    await at(page, '2026-12-25T00:30');
    await player.open('#daily');
    expect(await player.hidden('daily')).toEqual(cellsOf(christmas));
    await player.button('Hint').click();
    await player.fire('J10');
    await at(page, '2026-12-26T00:30');
    await player.reload();
    await expect(player.text('The fleet of 25 December 2026: a new game gives today’s')).toBeVisible();
    await player.fire(...cellsOf(christmas));
    await player.reload();
    await expect(player.title).toHaveText('You won in 21 shots');
    await expect(player.text(/The hard computer needs \d+ shots/)).toBeVisible();

    await player.button('Share result').click();
    await expect(page.getByText('Copied to the clipboard')).toBeVisible();
    const text = await page.evaluate(() => navigator.clipboard.readText());
    expect(text).toMatch(/^Battleship daily 2026-12-25: 21 shots, with hints \(hard computer: \d+\)\n○●{9}\n●{10}\n●\nhttp.*#daily$/);
    await player.button('Close').click();

    await player.button('Today’s fleet').click();
    await expect(player.title).toHaveText('The fleet of 26 December 2026');
    await player.fire(...(await player.hidden('daily')));
    await expect(player.text('Best: 20 shots · Streak: 2 days')).toBeVisible();
    await player.button('Share result').click();
    expect(await sharedText(page)).toContain('no odds or hints');
  });

  test('a day missed ends the streak', async ({ player, page }) => {
    await at(page, '2026-12-25T12:00');
    const daily = stored({ rules: 'classic', enemyFleet: christmas }, cellsOf(christmas), { date: '2026-12-25' });
    await player.open('#daily', { daily, record: { version: 1, counted: {}, scores: {}, streak: { date: '2026-12-23', days: 9 } } });
    await expect(player.text('Streak: 1 day')).toBeVisible();
    await at(page, '2026-12-26T12:00');
    await player.reload();
    await expect(player.title).toHaveText('The fleet of 26 December 2026');
  });
});

test('a finished game’s link carries its fleet and the score to beat', async ({ player, page }) => {
  await player.open('', { mini: mini(['B2', 'C1', 'A2', 'C3']) });
  await player.button('Challenge').click();
  const link = await sharedText(page);
  expect(link.slice(player.url.length)).toMatch(/^#[a-z0-9]{10,40}$/);
  await page.goto(link);
  await expect(player.title).toHaveText('Can you beat 4 shots?');
  await player.fire('C1', 'A2');
  await player.reload();
  await expect(player.text('2 shots · 4 to beat')).toBeVisible();
  await player.fire('C3');
  await expect(player.text('You beat your friend’s 4 shots.')).toBeVisible();
  expect((await player.state('mini')).shots).toBe(4);
});

test('an arranged fleet’s link is shown to copy when the clipboard is refused', async ({ player, page }) => {
  await page.addInitScript(() => { navigator.clipboard.writeText = () => Promise.reject(new Error('refused')); });
  await player.open('#classic', { setup: { version: 1, rules: 'classic', level: 'easy', fleet } });
  await player.button('Challenge a friend').click();
  await expect(page.getByText('Copy the text above')).toBeVisible();
  await page.goto(await sharedText(page));
  await expect(player.title).toHaveText('Sink your friend’s fleet');
  expect(await player.hidden('challenge')).toEqual(cellsOf(fleet));
});

test('a link asks before it replaces a challenge in progress', async ({ player }) => {
  await player.open(`#${code}`, { classic: battle(['A1']) });
  await player.fire('J7');
  await player.open(`#${otherCode}`);
  await player.button('Keep playing').click();
  await player.reload();
  await expect(player.cell('J7')).toHaveAccessibleName(/sunk/);
  await player.page.goto(`${player.url}#${otherCode}`);
  await player.button('New challenge').click();
  await expect(player.text('Five ships hide here')).toBeVisible();
  expect((await player.state('classic')).shots).toBe(1);
});

test('a link opens as chat apps leave it, unless it is cut short', async ({ player }) => {
  const encoded = [...code].map((char) => `%${char.charCodeAt(0).toString(16)}`).join('');
  for (const fragment of [`${code}.`, `${code}%2E%20`, encoded]) {
    await player.open(`#${fragment}`);
    await expect(player.title).toHaveText('Can you beat 54 shots?');
  }
  for (const [fragment, words] of [[code.slice(0, -2), 'cut short'], ['c', 'cut short'], [encoded.slice(0, -1), 'cut short'], [code.repeat(200), '4,096']]) {
    await player.open(`#${fragment}`);
    await expect(player.alert).toContainText(words);
    await expect(player.title).toHaveText('Fire when ready');
  }
});
