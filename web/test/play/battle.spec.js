// A battle against the computer, once it has begun.
import { classic } from '../support/arranging.js';
import {
  battle,
  beforeAHit,
  beforeALoss,
  cellsOf,
  expect,
  fleet,
  phone,
  returning,
  shipsOf,
  stored,
  test,
  withClock,
} from '../support/player.js';

/** The computer is to fire at a board with one cell of water. */
const beforeAHitThatEarnsAShot = () => {
  const ownFleet = 'A1-A4 B1-B4 C1-C4 D1-D3';
  const options = { rules: '4x4/4-4-4-3/touching/again', opponent: 'hard', ownFleet, enemyFleet: ownFleet };
  return stored(options, ['D4']);
};

test.use(returning);

test.describe('on a phone', () => {
  test.use(phone);

  test('a hit brings the player’s board forward while the computer fires on', async ({ player, page }) => {
    const width = async (side) => (await player.cell('A1', side).boundingBox()).width;
    await player.stopClock();
    await player.open('#classic', { battle: beforeAHitThatEarnsAShot() });
    const large = await width('enemy');
    await page.clock.runFor(400);
    await expect.poll(() => width('own')).toBeCloseTo(large);
    expect(await player.overflow()).toEqual([0, 0]);
    await player.hurryUntil(/Your turn|won/);
    await page.clock.runFor(1500);
    expect(await width('enemy')).toBe(large);
  });

  test('after a hit that passes the turn, the next tap fires', async ({ player, page }) => {
    await player.stopClock();
    await player.open('#classic', { battle: beforeAHit() });
    const { shots } = await player.state('battle');
    const { x, y } = await player.centre('J6');
    await page.clock.runFor(400);
    await expect(player.title).toHaveText('Your turn');
    await page.touchscreen.tap(x, y);
    expect((await player.state('battle')).shots).toBe(shots + 1);
  });

  test('a miss leaves the boards alone, and a tap on the small one swaps them', async ({ player, page }) => {
    const width = async (side) => (await player.cell('A1', side).boundingBox()).width;
    await player.open('#classic', { battle: battle() });
    const large = await width('enemy');
    await player.cell('B7').tap();
    await expect(player.status).toContainText(/missed [A-J]\d+\. Your turn/);
    await expect.poll(() => width('enemy')).toBe(large);
    await player.cell('E5', 'own').tap({ force: true });
    await expect.poll(() => width('own')).toBeCloseTo(large);
    const { x, y } = await player.centre('A1');
    await page.touchscreen.tap(x, y);
    await expect.poll(() => width('enemy')).toBe(large);
    expect((await player.state('battle')).shots).toBe(1);
  });

  test('with “Aim, then fire”, the first tap aims and the second fires', async ({ player }) => {
    await player.open('#classic', { battle: battle() });
    await player.turnOn('Aim, then fire');
    await player.cell('B7').tap();
    await player.cell('A1').tap();
    await expect(player.title).toHaveText('Tap A1 again to fire');
    await expect(player.cell('A1')).toHaveAccessibleName('A1, not fired at, aimed at');
    expect((await player.state('battle')).shots).toBe(0);
    await player.cell('A1').tap();
    await expect(player.title).toHaveText('Hit!');
    await player.cell('A3').click(); // a mouse fires at once
    expect((await player.state('battle')).shots).toBe(2);
  });

  test('a tap in each corner lands there, and turning the phone keeps the game', async ({ player, page }) => {
    const corners = ['A1', 'A10', 'J10', 'J1'];
    await player.open('#classic', { battle: battle() });
    for (const cell of corners) {
      const { x, y } = await player.centre(cell);
      await page.touchscreen.tap(x, y);
    }
    await page.setViewportSize({ width: 640, height: 320 });
    await expect(player.cell('J1')).toHaveAccessibleName(/^J1, miss/);
    expect((await player.state('battle')).log.slice(0, 4).map(({ cell }) => cell)).toEqual(corners);
  });
});

test('ruled-out water is explained and declined, as is a second shot', async ({ player }) => {
  await player.open('#classic', { battle: battle() });
  await player.fire('C2');
  await expect(player.text('Dots mark water where no ship can be')).toBeVisible();
  await expect(player.cell('B1')).toHaveAccessibleName('B1, ruled out');
  await player.cell('B1').click({ force: true });
  await expect(player.status).toContainText('B1 is ruled out');
  await player.type('c2');
  await expect(player.status).toContainText('C2 has already been fired at');
  expect((await player.state('battle')).shots).toBe(1);
});

test.describe('with the clock stopped in the computer’s turn', () => {
  test.use(withClock);
  test.beforeEach(async ({ player, page }) => {
    await page.clock.install();
    await player.open('#classic', { battle: battle() });
    await page.clock.pauseAt(Date.now() + 600_000);
    await player.fire('B7');
  });

  test('clicks spend no shot, and its shots come 300 ms apart', async ({ player, page }) => {
    for (const cell of ['D7', 'F7', 'H7']) await player.cell(cell).click({ force: true });
    await page.clock.runFor(290);
    expect((await player.state('battle')).log).toHaveLength(1);
    await page.clock.runFor(20);
    await expect
      .poll(async () => (await player.state('battle')).log.map(({ by }) => by))
      .toEqual(['player', 'computer']);
    await player.hurryUntil(/^Your turn$/);
    await expect(player.text('H7 came too early, and was not fired.')).toBeVisible();
  });

  test('no shot lands in another tab’s game, or in a new one, which is asked about first', async ({ player, page }) => {
    await player.link('Daily fleet').click();
    await expect(player.title).toContainText('The fleet of');
    await page.clock.runFor(5000);
    await expect(player.text('0 shots')).toBeVisible();
    expect((await player.state('battle')).log).toHaveLength(1);

    await player.tab('Battle');
    await player.button('New game').click();
    await player.button('Keep playing').click();
    expect((await player.state('battle')).shots).toBe(1);
    await player.button('New game').click();
    await player.answer('New game');
    await player.button('Start').click();
    await expect(player.title).toHaveText('Your turn');
    await page.clock.runFor(5000);
    expect((await player.state('battle')).log).toEqual([]);
  });

  test('a reload resumes it', async ({ player }) => {
    await player.reload();
    await player.hurryUntil(/^Your turn$/);
    expect((await player.state('battle')).log[1].by).toBe('computer');
  });
});

test.describe('under a dialog', () => {
  test.use(withClock);

  test('the computer’s win reveals its fleet, and withdraws the question of giving up', async ({ player, page }) => {
    await player.stopClock();
    await player.open('#classic', { battle: beforeALoss() });
    await player.button('New game').click();
    await expect(player.button('Keep playing')).toBeVisible();
    await page.clock.resume();
    await expect(player.button('Keep playing')).toBeHidden();
    await expect(player.title).toHaveText('The computer won');
    await expect(player.cell('J6')).toHaveAccessibleName('J6, carrier');
    await expect(player.text('0 won, 1 lost')).toBeVisible();
  });

  test('what happens under a dialog is announced inside it', async ({ player, page }) => {
    await player.stopClock();
    await player.open('#classic', { battle: beforeAHit() });
    await player.button('More').click();
    await player.hurryUntil(/^Your turn$/);
    await page.clock.runFor(200);
    await expect(player.dialog.getByRole('status')).toContainText('Your turn');
  });

  test('what a dialog’s answer brings is announced once the page’s region is back', async ({ player, page }) => {
    await player.stopClock();
    await player.open('#classic', { battle: battle(['A1']) });
    await player.button('New game').click();
    await player.dialog.getByRole('button').last().click();
    await expect(player.button('Start')).toBeVisible();
    await expect(player.status).toBeEmpty();
    await page.clock.runFor(200);
    await expect(player.status).toContainText(await player.title.textContent());
  });
});

test('a won battle reloads with each fleet on its own side, and counts once', async ({ player }) => {
  await player.open('#classic', { battle: battle(cellsOf(fleet).slice(0, -1)) });
  await player.fire('J10');
  for (let i = 0; i < 2; i++) {
    await player.reload();
    await expect(player.title).toHaveText('Your first win over Normal');
    await expect(player.cell('J10')).toHaveAccessibleName(/^J10, sunk, patrol boat/);
    await expect(player.cell('J5', 'own')).toHaveAccessibleName('J5, patrol boat');
    await expect(player.text('1 won, 0 lost')).toBeVisible();
  }
});

test('a hint or a refusal leaves the counts and the board in place', async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open('#classic', { battle: battle(['C10']) });
  const place = await player.cell('A1').boundingBox();
  await player.button('Type a cell').click();
  for (const [act, title] of [
    [() => player.button('Hint').click(), /^Try/],
    [() => player.type('b9'), 'No shot spent'],
    [() => player.type('x'.repeat(100)), 'invalid cell'],
  ]) {
    await act();
    await expect(player.title).toHaveText(title);
    await expect(page.getByRole('img', { name: /^Normal: \d+ ships afloat/ })).toBeVisible();
    await page.evaluate(() => scrollTo(0, 0));
    expect(await player.cell('A1').boundingBox()).toEqual(place);
  }
});

test('Play again starts a like battle at once, and the arranged fleet stays one Undo away', async ({ player }) => {
  const arranged = fleet.replace('J10', 'J5');
  const setup = { version: 3, rules: classic, level: 'easy', fleets: { [classic]: [shipsOf(arranged)] } };
  await player.open('#classic', { battle: battle(cellsOf(fleet)), setup });
  for (let i = 0; i < 2; i++) {
    await player.button('Play again').click();
    await expect(player.title).toHaveText('Your turn');
    expect(await player.state('battle')).toMatchObject({ rules: 'classic', opponent: 'normal', shots: 0 });
    expect(await player.ownFleet('battle')).not.toEqual(cellsOf(arranged));
    await player.fire(...(await player.hidden('battle')));
  }
  const { fleets } = await player.slot('setup');
  expect(fleets[classic].at(-2)).toEqual(shipsOf(arranged));
});
