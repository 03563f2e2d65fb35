import {
  battle,
  cellsOf,
  christmas,
  daily,
  engine,
  expect,
  fleet,
  returning,
  shipsOf,
  stored,
  test,
} from '../support/player.js';

test.use(returning);

test.describe('the expert', () => {
  const against = (shots) =>
    stored({ rules: 'classic', opponent: 'expert', enemyFleet: fleet, ownFleet: christmas }, shots);
  const [last, ...others] = cellsOf(fleet).reverse();

  test('it remembers a finished battle once, says what it has noticed, uses it, and forgets', async ({
    player,
    page,
  }) => {
    const expert = { version: 2, fleets: { classic: [christmas, christmas] }, latest: 'earlier' };
    await page.clock.install();
    await player.open('#classic', { battle: against(others), expert });
    await player.button('Odds').click();
    await expect(player.text(/assuming a random fleet/)).toBeVisible();
    await player.fire(last);
    await player.reload();
    await expect(player.text('The expert has noticed that you use the same fleet again')).toBeVisible();
    expect(Object.values((await player.slot('expert')).fleets)).toEqual([Array(3).fill(shipsOf(christmas))]);
    await player.openReview();
    await expect(player.text(/assuming a random fleet/)).toBeVisible();
    await player.button('Back').click();

    await player.button('Fleet and level').click();
    await player.chooseLevel('Expert');
    await expect(player.text('hides its fleet well, and learns your habits')).toBeVisible();
    await player.typeFleet(christmas);
    await player.button('Start').click();
    await expect(player.title).toHaveText('Your turn');
    const hidden = await player.hidden('battle');
    await player.fire(['A1', 'A2', 'B1', 'B2'].find((cell) => !hidden.includes(cell)));
    await player.hurryUntil(/^The computer won$/);
    expect((await player.state('battle')).log).toHaveLength(21);

    await player.button('Make it forget').click();
    await player.answer('Forget');
    await expect(player.text('The expert remembers none of your fleets.')).toBeVisible();
    expect(await player.slot('expert')).toBe(null);
  });
});

test('a fleet is graded while it is arranged, under the rules that have grades', async ({ player, page }) => {
  const exposed = 'B2-B3-B4-B5 E2-F2-G2 E5-F5-G5 B8-C8 F8-G8 I4-I5 J1 J10 D10 A10';
  await player.open('#classic', {
    setup: { version: 2, rules: 'classic', level: 'easy', fleets: { classic: [exposed] } },
  });
  await expect(player.text('Easy to find')).toBeVisible();
  await player.hideWell();
  await expect(player.text('Well hidden')).toBeVisible();
  await expect(page.locator('#grade-reason')).toHaveText(/^\D+$/);
  await expect(player.status).toContainText('Well hidden');
  await player.button('Undo').click();
  await expect(player.text('Easy to find')).toBeVisible();
  await player.chooseRules(/^8×8/);
  await expect(await player.hideWellButton()).toBeHidden();
  await expect(player.text(/hidden|to find/)).toHaveCount(0);
});

test('the coach blames what cost something, and lets the player find a better shot', async ({ player, page }) => {
  const ships = 'E5-E6-E7-E8-E9 A4-A5-A6-A7 C1-C2-C3 H1-H2-H3 J9-J10';
  const shots = ['E5', 'E6', 'D5', 'A2', 'B1', 'A1', ...cellsOf(ships).slice(2)];
  const game = engine.newGame({ rules: 'five-ships', opponent: 'easy', enemyFleet: ships });
  for (const cell of shots) {
    engine.shoot(game, cell);
    if (engine.state(game).turn) engine.reply(game);
  }
  await player.open('#classic', { battle: { version: 2, id: 'x', save: engine.save(game) } });
  await player.button('Review').click();
  await expect(player.title).toHaveText(/^(Your aim:|Aim) \d+%/);
  await expect(player.text(/^Shot [346] cost the most, and \w+ was better\./)).toBeVisible();
  await expect(
    page.getByRole('img', { name: /^Aim \d+%\. Easy has \d+%, Normal has \d+%, Hard has 100%/ }),
  ).toBeVisible();
  await expect(player.text(/^Lucky: \d+ more hits than expected/)).toBeVisible();
  await player.button('Shot 6').click();
  await expect(player.title).toHaveText(/^Shot 6: E[47] was the better shot$/);
  await expect(player.text(/^No ship afloat had room on A1\. E[47] had \d+%\.$/)).toBeVisible();

  await player.button('Find a better shot').click();
  await expect(player.title).toHaveText('Shot 3: find a better one');
  await page.goBack();
  await player.button('Find a better shot').click();
  await expect(page.getByRole('img', { name: /^Afloat: carrier/ })).toBeVisible();
  await expect(page.getByRole('gridcell', { name: /%|best shot/ })).toHaveCount(0);
  await player.fire('J1');
  await expect(player.text(/^J1 has \d+%, and there is a better shot/)).toBeVisible();
  await player.type('k9', 'Cell to try');
  await expect(player.text(/off the board/)).toBeVisible();
  await player.type(' e-7', 'Cell to try');
  await expect(player.title).toHaveText('Yes, E7 is better');
  await expect(player.cell('E4')).toHaveAccessibleName(/%/);
  await player.button('Next position').click();
  await player.button('Show me').click();
  await expect(player.title).toHaveText(/was the better shot/);
  await player.button('Back to the review').click();
  await expect(page.getByRole('slider')).toBeFocused();
  expect((await player.slot('battle')).save).toBe(engine.save(game));
});

test('the record keeps the aim of unaided games, even one that is left at once', async ({ player }) => {
  const [last, ...others] = cellsOf(fleet).reverse();
  const games = [0.5, 0.6, 0.7].map((aim) => ({ id: `${aim}`, rules: 'classic', aim }));
  await player.open('#classic', { battle: battle(others), aims: { version: 2, games } });
  await player.fire(last);
  await player.reload();
  await player.openReview();
  await expect(
    player.text(/^Your latest two unaided games average \d+%, and the two before them 55%\.$/),
  ).toBeVisible();
});

test('the daily’s result gives the aim, however soon it is shared', async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  const [last, ...others] = cellsOf(christmas).reverse();
  await player.open('#daily', { 'daily/2026-12-25': daily(others) });
  await player.fire(last);
  await player.button('Share result').click();
  const [, aim] = (await player.shared()).match(/\nAim: (\d+)% /);
  await player.answer('Close');
  await player.button('Review').click();
  await expect(player.title).toContainText(` ${aim}%`);
});
