import {
  cellsOf,
  christmas,
  daily,
  expect,
  fleet,
  mini,
  Player,
  returning,
  test,
  withClock,
} from '../support/player.js';

test.use(returning);

const code = 'c1gebp446k1mh66pa8m5x56edkab30';

test.describe('the daily fleet', () => {
  test.use({ ...withClock, timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });
  const at = (page, time) => page.clock.setFixedTime(new Date(`${time}+13:00`));

  const nearlyDone = daily(cellsOf(christmas).slice(1));

  test('is finished after midnight, shared, and followed by today’s', async ({ player, page }) => {
    await at(page, '2026-12-25T00:30');
    await player.open('#daily', { 'daily/2026-12-25': daily(['J10', ...cellsOf(christmas).slice(1)]) });
    await player.button('Hint').click();
    await at(page, '2026-12-26T00:30');
    await expect(player.link('Today’s fleet')).toBeVisible();
    await player.fire('A7');
    await expect(player.title).toHaveText(/^Aim: \d+%, with help$/);
    await expect(player.text('25 December 2026')).toBeVisible();
    await expect(player.text(/^Sunk in 21 shots\. The hard computer needs \d+\.$/)).toBeVisible();

    await player.button('Share result').click();
    await expect(player.status).toHaveText('Copied to the clipboard.');
    const text = await page.evaluate(() => navigator.clipboard.readText());
    expect(text).toMatch(
      /^Battleship daily, 25 December 2026\nAim: \d+% [●○]{10}\n21 shots, with hints \(hard computer: \d+\)\nhttp.*#daily\/2026-12-25$/,
    );
    await player.button('Close').click();

    await player.link('Today’s fleet').click();
    await expect(player.title).toHaveText('The fleet of 26 December');
    await player.link('The fleet of 25 December').click();
    await expect(player.title).toHaveText(/^Aim: \d+%, with help$/);
  });

  test('a review and its ending stay with their date past midnight', async ({ player, page }) => {
    await at(page, '2026-12-25T23:57');
    await player.open('#daily', { 'daily/2026-12-25': nearlyDone });
    await player.fire('A7');
    await player.button('Review').click();
    await at(page, '2026-12-26T00:01');
    await player.reload();
    await player.button('Back').click();
    await expect(player.text('Sunk in 20 shots')).toBeVisible();
    await player.openReview();
    await expect(player.title).toHaveText('Shot 1, a hit');
  });

  test('an older game is a link away from today’s, and claims no streak', async ({ player, page }) => {
    await at(page, '2027-01-20T12:00');
    await player.open('', { 'daily/2026-12-25': nearlyDone });
    await player.link('Today’s fleet').click();
    await expect(player.title).toHaveText('The fleet of 20 January');
    await expect(player.link('The fleet of 25 December')).toContainText('Unfinished');
    await player.link('The fleet of 25 December').click();
    await player.fire('A7');
    await expect(player.text('Best: 20 shots · 1 game played')).toBeVisible();
  });

  test('a fleet not yet fired at gives way at midnight, and can be picked as a late one', async ({ player, page }) => {
    await at(page, '2026-12-25T23:59');
    await player.open('#daily');
    await expect(player.button('New game')).toBeHidden();
    await at(page, '2026-12-26T00:00');
    await expect(player.title).toHaveText('The fleet of 26 December');

    await player.store({ 'daily/2026-12-25': { ...nearlyDone, begun: '2026-12-26' } });
    await player.button('Another day').click();
    await page.getByLabel('Day', { exact: true }).fill('2026-12-25');
    await player.button('Open').click();
    await player.fire('A7');
    await expect(player.text('not in the streak')).toBeVisible();
  });

  test('a link opens its date’s fleet once that has begun somewhere, unless it is cut', async ({ player, page }) => {
    await at(page, '2026-12-24T22:59');
    const record = { version: 2, counted: [], scores: {}, days: ['2026-12-23', '2026-12-24'] };
    await player.open('#daily/2026-12-25', { record });
    await expect(player.alert).toContainText('25 December 2026 has not begun anywhere yet');
    await expect(player.title).toHaveText('The fleet of 24 December');

    await at(page, '2026-12-24T23:00');
    await page.goto(`${player.url}#daily/2026-12-25).`);
    await expect(player.title).toHaveText('The fleet of 25 December');
    await player.store({ 'daily/2026-12-25': { ...nearlyDone, id: 'daily/2026-12-25' } });
    await player.fire('A7');
    await expect(player.text('It joins your streak on 25 December.')).toBeVisible();
    await expect(player.text('Streak: 2 days')).toBeVisible();
    await player.button('Challenge').click();
    expect(await player.takeLink()).toBe('#daily/2026-12-25');

    for (const cut of ['2026-12-2', '2026-02-30']) {
      await page.goto(`${player.url}#daily/${cut}`);
      await expect(player.alert).toContainText('cut short or wrong');
      await player.button('OK').click();
    }
  });
});

test('a game’s link carries its fleet, score and help, and a result comes back', async ({ player, page }) => {
  await player.open('', { mini: mini(['B2', 'C1', 'A2']) });
  await player.button('Odds').click();
  await player.fire('C3');
  await player.button('Challenge').click();
  expect(await player.shared()).toMatch(/^Battleship \(Mini\): I sank this fleet in 4 shots, with odds\./);
  const link = await player.takeLink();
  await page.goto(player.url + link);
  await expect(player.title).toHaveText('You made this challenge');

  const friend = new Player(await page.context().browser().newPage(), player.url);
  await friend.open(link);
  await expect(friend.title).toHaveText('Can you beat 4 shots?');
  await expect(friend.text('Your friend: 4 shots, with odds')).toBeVisible();
  await friend.button('Hint').click();
  await friend.fire('C1', 'A2');
  await friend.page.goto(`${friend.url}#challenge`);
  await expect(friend.text('A2 · 1 ship left · 2 shots')).toBeVisible();
  await friend.fire('C3');
  await expect(friend.text('You beat your friend’s 4 shots, with odds.')).toBeVisible();
  await friend.button('Send result').click();
  const result = await friend.takeLink();
  await friend.page.goto(friend.url + result);
  await expect(friend.title).toHaveText('You made this result');
  await friend.page.close();

  await page.goto(player.url + result);
  await expect(player.title).toHaveText('Sunk in 3 shots, with hints');
  await player.tab('Friends');
  await expect(player.link('A friend’s result')).toContainText('sunk in 3 shots');
});

test('an arranged fleet’s link is shown to copy when the clipboard is refused', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  await player.open('#friends');
  await expect(player.link('Challenge')).toBeHidden();
  await player.button('Another way').click();
  await player.link('Challenge').click();
  await player.typeFleet(fleet);
  await player.button('Ready').click();
  await expect(page.getByText('Copy the text above').first()).toBeVisible();
  await page.keyboard.press('ControlOrMeta+C');
  const link = await player.takeLink();
  await player.tab('Friends');
  await player.link('Your challenge').click();
  await player.button('Try it yourself').click();
  expect(link).toMatch(/^#c1[a-z0-9]{10,40}$/);
  await expect(player.title).toHaveText('Sink your friend’s fleet');
  expect(await player.hidden(`challenge/${link.split('#')[1]}`)).toEqual(cellsOf(fleet));
});

test('a link opens as chat apps leave it, and the warning about a cut one then goes', async ({ player, page }) => {
  const encoded = [...code].map((char) => `%${char.charCodeAt(0).toString(16)}`).join('');
  for (const [cut, whole] of [
    [code.slice(0, -2), `${code}%2E%20`],
    [encoded.slice(0, -1), encoded],
    ['c', `${code}™️`],
  ]) {
    await page.goto(`${player.url}#${cut}`);
    await expect(player.alert).toContainText('cut short');
    await expect(player.title).toHaveText('Fire when ready');
    await page.goto(`${player.url}#${whole}`);
    await expect(player.title).toHaveText('Can you beat 54 shots?');
    await expect(page).toHaveURL(`${player.url}#${code}`);
    await expect(player.alert).toBeHidden();
  }
});

test('the system’s share sheet is used during the click, and Copy stays whatever it answers', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const errors = ['', 'AbortError', 'NotAllowedError'];
    window.sheets = [];
    navigator.share = async (data) => {
      const error = errors[window.sheets.push({ ...data, during: window.event?.type }) - 1];
      if (error) throw new DOMException('', error);
    };
  });
  await player.open('', { mini: mini(['C1', 'A2', 'C3']) });
  await player.button('Challenge').click();
  await player.answer('Share');
  await player.answer('Share');
  await expect(player.button('Copy')).toBeVisible();
  expect(await page.evaluate(() => window.sheets)).toEqual(
    Array(3).fill({ text: await player.shared(), during: 'click' }),
  );
});

test('Friends opens a pasted link, or a whole pasted message', async ({ player }) => {
  await player.open();
  for (const pasted of [` ${code}\n`, `[12:01] Ana #1: Can you beat that?\nhttps://example.com/sea/#${code}. Go!`]) {
    await player.tab('Friends');
    await player.button('Open a link that you were sent').click();
    await player.page.getByRole('textbox').fill('c u at 5');
    await player.button('Open').click();
    await expect(player.text('There is no link')).toBeVisible();
    await player.page.getByRole('textbox').fill(pasted);
    await player.button('Open').click();
    await expect(player.title).toHaveText('Can you beat 54 shots?');
  }
});

test('a chat app finds a title and a picture for its preview', async ({ player, page }) => {
  await player.open();
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute('content', 'Battleship');
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute('content', /preview\.png$/);
  const picture = await (await page.request.get(`${player.url}preview.png`)).body();
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
});
