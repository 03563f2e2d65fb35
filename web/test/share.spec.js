import { battle, cellsOf, christmas, daily, expect, fleet, mini, test } from './player.js';

const [code, otherCode] = ['c1gebp446k1mh66pa8m5x56edkab30', 'c1t5qnx5cbxmwrd24r70r0'];

test.describe('the daily fleet', () => {
  test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });
  const at = (page, time) => page.clock.setFixedTime(new Date(`${time}+13:00`));

  test('follows the local date, and can be finished after midnight', async ({ player, page }) => {
    await at(page, '2026-12-25T00:30');
    await player.open('#daily');
    expect(await player.hidden('daily/2026-12-25')).toEqual(cellsOf(christmas));
    await player.button('Hint').click();
    await player.fire('J10');
    await at(page, '2026-12-26T00:30');
    await player.reload();
    await expect(player.text('25 December 2026')).toBeVisible();
    await player.fire(...cellsOf(christmas));
    await player.reload();
    await expect(player.title).toHaveText('You won in 21 shots');
    await expect(player.text(/The hard computer needs \d+ shots/)).toBeVisible();

    await player.button('Share result').click();
    await expect(player.status).toHaveText('Copied to the clipboard.');
    const text = await page.evaluate(() => navigator.clipboard.readText());
    expect(text).toMatch(
      /^Battleship daily 2026-12-25: 21 shots, with hints \(hard computer: \d+\)\nAim: \d+%\n○●{9}\n●{10}\n●\nhttp.*#daily\/2026-12-25$/,
    );
    await player.button('Close').click();

    await player.link('Today’s fleet').click();
    await expect(player.title).toHaveText('The fleet of 26 December');
    await player.fire(...(await player.hidden('daily/2026-12-26')));
    await expect(player.text('Best: 20 shots · Streak: 2 days')).toBeVisible();
    await player.button('Share result').click();
    expect(await player.shared()).toContain('no odds or hints');
  });

  const finish = async (player, date) => {
    await player.open('#daily');
    await player.fire(...(await player.hidden(`daily/${date}`)));
  };
  const nearlyDone = daily(cellsOf(christmas).slice(1));

  test('a day missed ends the streak', async ({ player, page }) => {
    await at(page, '2026-12-25T12:00');
    const record = { version: 2, counted: [], scores: {}, days: ['2026-12-22', '2026-12-23'] };
    await player.open('#daily', { 'daily/2026-12-25': nearlyDone, record });
    await player.fire('A7');
    await expect(player.text('Streak: 1 day')).toBeVisible();
    await at(page, '2026-12-26T12:00');
    await player.reload();
    await expect(player.title).toHaveText('The fleet of 26 December');
  });

  test('a result from just before midnight can be shared and reviewed just after', async ({ player, page }) => {
    await at(page, '2026-12-25T23:57');
    await player.open('#daily', { 'daily/2026-12-25': nearlyDone });
    await player.fire('A7');
    await at(page, '2026-12-26T00:01');
    await expect(player.link('Today’s fleet')).toBeVisible();
    await player.open('#daily');
    await player.link('The fleet of 25 December').click();
    await player.button('Share result').click();
    expect(await player.shared()).toContain('2026-12-25: 20 shots');
    await player.answer('Close');
    await player.button('Review').click();
    await expect(player.title).toHaveText('Shot 1, a hit');
  });

  test('a review and its ending stay with their date past midnight', async ({ player, page }) => {
    await at(page, '2026-12-25T23:57');
    await player.open('#daily', { 'daily/2026-12-25': nearlyDone });
    await player.fire('A7');
    await player.button('Review').click();
    await at(page, '2026-12-26T00:01');
    await player.reload();
    await player.button('Back').click();
    await expect(player.title).toHaveText('You won in 20 shots');
    await player.button('Review').click();
    await expect(player.title).toHaveText('Shot 1, a hit');
  });

  test('Today’s fleet is today’s, even with an older game unfinished', async ({ player, page }) => {
    await at(page, '2027-01-20T12:00');
    await player.open('', { 'daily/2026-12-25': nearlyDone });
    await player.link('Today’s fleet').click();
    await expect(player.title).toHaveText('The fleet of 20 January');
    await expect(player.link('The fleet of 25 December')).toContainText('Unfinished');
  });

  test('a fleet not yet fired at gives way at midnight', async ({ player, page }) => {
    await at(page, '2026-12-25T23:59');
    await player.open('#daily');
    await expect(player.button('New game')).toBeHidden();
    await at(page, '2026-12-26T00:00');
    await expect(player.title).toHaveText('The fleet of 26 December');
  });

  test('a date has one result, even after a flight west', async ({ player, page }) => {
    await at(page, '2027-03-11T01:00');
    await finish(player, '2027-03-11');
    await at(page, '2027-03-10T20:00');
    await player.reload();
    await expect(player.title).toHaveText('The fleet of 10 March');
    await at(page, '2027-03-11T09:00');
    await player.reload();
    await expect(player.title).toHaveText('You won in 20 shots');
    expect((await player.slot('record')).scores['daily/classic/solo'].wins).toBe(1);
  });

  test('a link opens its date’s fleet once that has begun somewhere, and counts when it comes', async ({
    player,
    page,
  }) => {
    await at(page, '2026-12-24T22:59');
    const record = { version: 2, counted: [], scores: {}, days: ['2026-12-24'] };
    await player.open('#daily/2026-12-25', { record });
    await expect(player.alert).toContainText('25 December 2026 has not begun anywhere yet');
    await expect(player.title).toHaveText('The fleet of 24 December');

    await at(page, '2026-12-24T23:00');
    await player.open('#daily/2026-12-25).');
    await player.fire(...cellsOf(christmas));
    await expect(player.text('It joins your streak on 25 December.')).toBeVisible();
    await expect(player.text('Streak: 1 day')).toBeVisible();
    await player.button('Challenge').click();
    expect(await player.takeLink()).toBe('#daily/2026-12-25');

    await at(page, '2026-12-25T08:00');
    await player.open('#daily');
    await expect(player.title).toHaveText('You won in 20 shots');
    await expect(player.text('Streak: 2 days')).toBeVisible();
    for (const cut of ['2026-12-2', '2026-02-30']) {
      await player.open(`#daily/${cut}`);
      await expect(player.alert).toContainText('cut short or wrong');
    }
  });

  test('an earlier day can be picked, keeps its result, and mends no streak', async ({ player, page }) => {
    await at(page, '2026-12-26T12:00');
    await player.open('#daily', {
      record: { version: 2, counted: [], scores: {}, days: ['2026-12-24', '2026-12-26'] },
    });
    await player.button('Another day').click();
    await page.getByLabel('Day', { exact: true }).fill('2026-12-25');
    await player.button('Open').click();
    await player.fire(...cellsOf(christmas));
    await expect(player.text('part of no streak')).toBeVisible();
    await expect(player.text('Streak: 1 day')).toBeVisible();
    await player.tab('Daily');
    await expect(player.title).toHaveText('The fleet of 26 December');
    await player.open('#daily/2026-12-25');
    await expect(player.title).toHaveText('You won in 20 shots');
  });

  test('a game finished a week late shows its date, and claims no streak', async ({ player, page }) => {
    await at(page, '2027-01-01T12:00');
    const record = { version: 2, counted: [], scores: {}, days: ['2026-12-24'] };
    await player.open('#daily', { 'daily/2026-12-25': nearlyDone, record });
    await player.fire('A7');
    await expect(player.text('Best: 20 shots · 1 game played')).toBeVisible();
    await expect(player.text('25 December 2026')).toBeVisible();
  });
});

test('a finished game’s link carries its fleet and the score to beat', async ({ player, page }) => {
  await player.open('', { mini: mini(['B2', 'C1', 'A2', 'C3']) });
  await player.button('Challenge').click();
  expect(await player.shared()).toMatch(
    /^Battleship \(Mini\): I sank this fleet in 4 shots\..*\n.*#c1[a-z0-9]{10,40}$/,
  );
  await page.goto(player.url + (await player.takeLink()));
  await expect(player.title).toHaveText('Can you beat 4 shots?');
  await player.fire('C1', 'A2');
  await player.reload();
  await expect(player.text('4 to beat')).toBeVisible();
  await expect(player.text('A2 · 1 ship left · 2 shots')).toBeVisible();
  await player.fire('C3');
  await expect(player.text('You beat your friend’s 4 shots.')).toBeVisible();
  expect((await player.state('mini')).shots).toBe(4);
});

test('an arranged fleet’s link is shown to copy when the clipboard is refused', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  await player.open('#classic', {
    setup: { version: 2, rules: 'classic', level: 'easy', fleets: { classic: [fleet] } },
  });
  await player.button('Challenge a friend').click();
  await expect(page.getByText('Copy the text above').first()).toBeVisible();
  const link = await player.takeLink();
  await page.goto(player.url + link);
  await expect(player.title).toHaveText('Sink your friend’s fleet');
  expect(await player.hidden(`challenge/${link.split('#')[1]}`)).toEqual(cellsOf(fleet));
});

test('each link keeps its game and its result', async ({ player, page }) => {
  await player.open(`#${code}`, { battle: battle(['A1']) });
  await player.fire(...(await player.hidden(`challenge/${code}`)));
  await page.goto(`${player.url}#${otherCode}`);
  await player.fire('I4');
  await page.goBack();
  await expect(player.text('You beat your friend’s 54 shots.')).toBeVisible();

  const other = await player.another();
  await other.open(`#${otherCode}`);
  await expect(other.cell('I4')).toHaveAccessibleName(/hit/);
  await player.reload();
  await expect(player.text('Best: 20 shots · 1 game played')).toBeVisible();
  expect((await player.state('battle')).shots).toBe(1);
});

test('the warning about a cut link goes when the whole one is opened', async ({ player, page }) => {
  await player.open(`#${code.slice(0, -2)}`);
  await expect(player.alert).toContainText('cut short');
  await page.goto(`${player.url}#${code}`);
  await expect(player.title).toHaveText('Can you beat 54 shots?');
  await expect(player.alert).toBeHidden();
});

test('a link opens as chat apps leave it, unless it is cut short', async ({ player }) => {
  const encoded = [...code].map((char) => `%${char.charCodeAt(0).toString(16)}`).join('');
  for (const fragment of [`${code}.`, `${code}%2E%20`, encoded]) {
    await player.open(`#${fragment}`);
    await expect(player.title).toHaveText('Can you beat 54 shots?');
  }
  for (const [fragment, words] of [
    [code.slice(0, -2), 'cut short'],
    ['c', 'cut short'],
    [encoded.slice(0, -1), 'cut short'],
    [code.repeat(200), '4,096'],
  ]) {
    await player.open(`#${fragment}`);
    await expect(player.alert).toContainText(words);
    await expect(player.title).toHaveText('Fire when ready');
  }
});

test('a score made with help says so, and a result can be sent back', async ({ player, page }) => {
  await player.open('', { mini: { ...mini(['B2', 'C1', 'A2', 'C3']), usedOdds: true } });
  await player.button('Challenge').click();
  expect(await player.shared()).toContain('4 shots, with odds.');
  await player.open(await player.takeLink());
  await expect(player.text('4 to beat, with odds')).toBeVisible();
  await player.button('Hint').click();
  await player.fire('C1', 'A2', 'C3');
  await player.button('Send result').click();
  expect(await player.shared()).toContain('I sank your fleet in 3 shots, with hints.');
  await page.goto(player.url + (await player.takeLink()));
  await expect(player.title).toHaveText('Sunk in 3 shots, with hints');
  await expect(player.text('That beats the challenge’s 4 shots, with odds.')).toBeVisible();

  await player.open('#challenge');
  await expect(player.text('You beat your friend’s 4 shots, with odds.')).toBeVisible();
  await player.tab('Friends');
  await expect(player.link('A friend’s challenge')).toContainText('sunk in 3 shots');
});

test('the system’s share sheet is used during the click, and a dialog only if it fails', async ({ player, page }) => {
  await page.addInitScript(() => {
    const errors = ['', 'AbortError', 'NotAllowedError'];
    window.sheets = [];
    navigator.share = async (data) => {
      const error = errors[window.sheets.push({ ...data, during: window.event?.type }) - 1];
      if (error) throw new DOMException('', error);
    };
  });
  await player.open('', { mini: mini(['C1', 'A2', 'C3']) });
  for (let n = 0; n < 3; n++) {
    await expect(player.dialog).toBeHidden();
    await player.button('Challenge').click();
  }
  const [{ text, url, during }] = await page.evaluate(() => window.sheets);
  expect([await player.shared(), during]).toEqual([`${text}\n${url}`, 'click']);
});

test('a chat app finds a title and a picture for its preview', async ({ player, page }) => {
  await player.open();
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute('content', 'Battleship');
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute('content', /preview\.png$/);
  const picture = await (await page.request.get(`${player.url}preview.png`)).body();
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
});
