import { battle, cellsOf, expect, fleet, losingBattle, phone, test } from './player.js';

const setup = { version: 1, rules: 'classic', level: 'normal', fleet };
const moved = (from, to) => fleet.replace(from, to);

/** The engine's fleet is this one, and the board draws exactly that. */
async function expectFleet(player, ships) {
  await expect.poll(async () => (await player.slot('setup')).fleet).toBe(ships);
  const drawn = await player.page.locator('[data-board=own] [data-mark=ship]').evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
  expect(drawn.sort()).toEqual(cellsOf(ships).sort());
  await expect(player.page.locator('[data-board=own] .ships svg')).toHaveCount(ships.split(' ').length);
}

async function drag(player, from, to, beforeDrop) {
  const { mouse } = player.page;
  const start = await player.centre(from, 'own');
  const end = typeof to === 'string' ? await player.centre(to, 'own') : to;
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 3 });
  await beforeDrop?.();
  await mouse.up();
}

/** Misses once, so that the computer has a turn, then sinks the fleet. */
async function fight(player, fire) {
  const ships = await player.hidden('classic');
  await fire(cellsOf('A1 A3 A5 A7 A9 C1 C3 C5 C7 C9 E1 E3 E5 E7 E9 G1 G3 G5 G7 G9 I1').find((cell) => !ships.includes(cell)));
  await expect(player.status).toHaveText(/^The computer .*missed [A-J]\d+\. Your turn\.$/);
  for (const cell of ships) await fire(cell);
  await expect(player.title).toHaveText('You won in 21 shots');
  await expect(player.button('Play again')).toBeVisible();
}

test('a whole battle by mouse', async ({ player }) => {
  await player.open('#classic', { setup });
  await drag(player, 'C2', 'C3');
  await expectFleet(player, moved('C1-C2-C3', 'C2-C3-C4'));
  await drag(player, 'C2', 'E6');
  await player.cell('E7', 'own').click();
  await expectFleet(player, moved('C1-C2-C3', 'D7-E7-F7'));
  await player.button('Start').click();
  await expect(player.cell('D7', 'own')).toHaveAccessibleName('D7, cruiser');
  await fight(player, (cell) => player.fire(cell));
});

test('a whole battle by keyboard', async ({ player, page }) => {
  const press = async (...keys) => { for (const key of keys) await page.keyboard.press(key); };
  const tabTo = async (target) => { while (!(await target.evaluate((element) => element === document.activeElement))) await press('Tab'); };
  await player.open('#classic', { setup });
  await tabTo(player.cell('A1', 'own'));
  await press('ArrowDown', 'r', 'ArrowDown', 'Enter', 'ArrowUp');
  await expect(player.status).toContainText('would touch the battleship on A1-A2-A3-A4');
  await expectFleet(player, fleet);
  await press(...Array(5).fill('ArrowRight'), 'r', 'Enter');
  await expect(player.status).toContainText('Put down the cruiser on C6-D6-E6');
  await expectFleet(player, moved('C1-C2-C3', 'C6-D6-E6'));
  await tabTo(player.button('Start'));
  await press('Enter');
  await expect(player.cell('A1')).toBeFocused();
  await fight(player, async (cell) => {
    await press('Control+Home', ...Array(cell.charCodeAt(0) - 65).fill('ArrowDown'), ...Array(cell.slice(1) - 1).fill('ArrowRight'), 'Enter');
    await expect(player.cell(cell)).toBeFocused();
  });
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a whole battle by touch', async ({ player, page, context }) => {
    await player.open('#classic', { setup });
    const finger = await context.newCDPSession(page);
    for (const [type, cell] of [['touchStart', 'I1'], ['touchMove', 'H3'], ['touchMove', 'E6'], ['touchEnd']]) {
      await finger.send('Input.dispatchTouchEvent', { type, touchPoints: cell ? [await player.centre(cell, 'own')] : [] });
    }
    await expectFleet(player, moved('I1-I2', 'E6-E7'));
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await player.cell('E6', 'own').tap();
    await expectFleet(player, moved('I1-I2', 'E6-F6'));
    await player.button('Start').tap();
    await fight(player, (cell) => player.cell(cell).tap());
  });

  test('a tap in each corner lands there, and turning the phone keeps the game', async ({ player, page }) => {
    const corners = ['A1', 'A10', 'J10', 'J1'];
    await player.open('#classic', { classic: battle() });
    for (const cell of corners) {
      const { x, y } = await player.centre(cell);
      await page.touchscreen.tap(x, y);
    }
    await page.setViewportSize({ width: 640, height: 320 });
    await expect(player.cell('J1')).toHaveAccessibleName(/^J1, miss/);
    expect((await player.state('classic')).log.slice(0, 4).map(({ cell }) => cell)).toEqual(corners);
  });
});

test('Start is the one click before the first shot', async ({ player, page }) => {
  await player.open('#classic');
  await expect(page.getByRole('radio', { name: 'Normal' })).toBeChecked();
  await player.button('Start').click();
  await player.fire('C1');
  await expect(page.getByRole('grid', { name: 'Enemy waters' }).getByRole('row').nth(2).getByRole('gridcell').first()).toHaveAccessibleName(/^C1, (miss|hit|sunk)/);
});

test('the screen and the fleet stay in step', async ({ player, page }) => {
  await player.open('#classic', { setup });
  await drag(player, 'A1', { x: 5, y: 5 });
  await expect(player.status).toContainText('would be off the board');
  await expectFleet(player, fleet);
  await player.cell('J5', 'own').click(); // sends the selected ship there
  await player.cell('J8', 'own').click(); // turning it by the edge nudges it
  await expectFleet(player, moved('A1-A2-A3-A4', 'G8-H8-I8-J8'));

  let shuffled;
  await drag(player, 'C1', 'C5', async () => {
    await player.button('Shuffle').press('Enter');
    shuffled = (await player.slot('setup')).fleet;
  });
  await expectFleet(player, shuffled);
  await expect(page.getByRole('gridcell', { name: 'selected' })).toHaveCount(0);
});

test('a typed fleet, the rules and the level survive a reload', async ({ player, page }) => {
  const five = 'A1-A2-A3-A4-A5 B1-B2-B3-B4 C1-C2-C3 D1-D2-D3 E1-E2';
  await player.open('#classic');
  await page.getByRole('radio', { name: 'Five, may touch' }).check();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByText('Type the fleet').click();
  const box = page.getByRole('textbox', { name: 'Fleet' });
  await box.fill('a1-a3');
  await player.button('Start').click();
  await expect(box).toHaveAccessibleDescription(/“a1-a3” has a gap/);
  await expect(box).toHaveValue('a1-a3');
  await box.fill(five.toLowerCase().replaceAll(' ', ',\n'));
  await player.button('Place').click();
  await player.reload();
  await expectFleet(player, five);
  await player.button('Start').click();
  expect(await player.state('classic')).toMatchObject({ rules: 'five-ships', opponent: 'hard', ownFleet: five });
});

test('an arranged fleet outlasts a change of mind, until it has fought', async ({ player, page }) => {
  await player.open('#classic', { setup });
  await expect(player.status).toContainText('Arrange your fleet');
  await page.getByRole('radio', { name: 'Five, may touch' }).check();
  await page.getByRole('radio', { name: 'Ten ships, apart' }).check();
  await player.button('Start').dblclick();
  await expect(player.cell('A1')).toBeFocused();
  await player.button('New game').click();
  await expectFleet(player, fleet);
  await player.open('#classic', { classic: battle(cellsOf(fleet)) });
  await player.button('Play again').click();
  await expect(player.title).toHaveText('Arrange your fleet');
  expect((await player.slot('setup')).fleet).not.toBe(fleet);
});

test('ruled-out water is explained and declined, as is a second shot', async ({ player }) => {
  await player.open('#classic', { classic: battle() });
  await player.fire('C2');
  await expect(player.text('Dots mark water where no ship can be')).toBeVisible();
  await expect(player.cell('B1')).toHaveAccessibleName('B1, ruled out');
  await player.cell('B1').click({ force: true });
  await expect(player.status).toContainText('B1 is ruled out');
  await player.type('c2');
  await expect(player.status).toContainText('C2 has already been fired at');
  expect((await player.state('classic')).shots).toBe(1);
});

test.describe('with the clock stopped in the computer’s turn', () => {
  test.beforeEach(async ({ player, page }) => {
    await page.clock.install();
    await player.open('#classic', { classic: battle() });
    await page.clock.pauseAt(Date.now() + 600_000);
    await player.fire('B7');
  });

  test('clicks spend no shot, and its shots come 300 ms apart', async ({ player, page }) => {
    for (const cell of ['D7', 'F7', 'H7']) await player.cell(cell).click({ force: true });
    await page.clock.runFor(290);
    expect((await player.state('classic')).log).toHaveLength(1);
    await page.clock.runFor(20);
    expect((await player.state('classic')).log.map(({ by }) => by)).toEqual(['player', 'computer']);
  });

  test('a reload resumes it', async ({ player, page }) => {
    await player.reload();
    await page.clock.resume();
    await expect(player.title).toHaveText('Your turn');
    expect((await player.state('classic')).log[1].by).toBe('computer');
  });

  test('no shot lands in another tab’s game', async ({ player, page }) => {
    await player.tab('Daily');
    await expect(player.title).toContainText('The fleet of');
    await page.clock.runFor(5000);
    expect((await player.state('daily')).log).toEqual([]);
    expect((await player.state('classic')).log).toHaveLength(1);
  });

  test('a new game asks first, and starts clean', async ({ player, page }) => {
    await player.button('New game').click();
    await player.button('Keep playing').click();
    expect((await player.state('classic')).shots).toBe(1);
    await player.button('New game').click();
    await page.getByRole('dialog').getByRole('button', { name: 'New game' }).click();
    await player.button('Start').click();
    await page.clock.runFor(5000);
    expect((await player.state('classic')).log).toEqual([]);
  });
});

test('a won battle reloads with each fleet on its own side, and counts once', async ({ player }) => {
  await player.open('#classic', { classic: battle(cellsOf(fleet).slice(0, -1)) });
  await player.fire('J10');
  for (let i = 0; i < 2; i++) {
    await player.reload();
    await expect(player.title).toHaveText('You won in 20 shots');
    await expect(player.cell('J10')).toHaveAccessibleName(/^J10, sunk, patrol boat/);
    await expect(player.cell('J5', 'own')).toHaveAccessibleName('J5, patrol boat');
    await expect(player.text('Best: 20 shots · Against normal: 1 won, 0 lost')).toBeVisible();
  }
});

test('a lost battle reveals the enemy’s fleet', async ({ player }) => {
  await player.open('#classic', { classic: losingBattle() });
  await expect(player.title).toHaveText(/The computer won in \d+ shots/);
  await expect(player.cell('J6')).toHaveAccessibleName('J6, carrier');
  await expect(player.text('Against normal: 0 won, 1 lost')).toBeVisible();
});
