import { battle, beforeAHit, beforeALoss, cellsOf, expect, fleet, phone, test } from './player.js';

const setup = { version: 2, rules: 'classic', level: 'normal', fleets: { classic: [fleet] } };
const moved = (from, to) => fleet.replace(from, to);

async function storedFleet(player) {
  const { rules, fleets } = await player.slot('setup');
  return fleets[rules]?.at(-1);
}

/** The engine's fleet is this one, and the board draws exactly that. */
async function expectFleet(player, ships) {
  await expect.poll(() => storedFleet(player)).toBe(ships);
  const drawn = await player.page
    .locator('[data-board=own] [data-mark=ship]')
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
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
  await expect(player.title).toHaveText('Your turn');
  const ships = await player.hidden('battle');
  await fire(
    cellsOf('A1 A3 A5 A7 A9 C1 C3 C5 C7 C9 E1 E3 E5 E7 E9 G1 G3 G5 G7 G9 I1').find((cell) => !ships.includes(cell)),
  );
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
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (target) => {
    while (!(await target.evaluate((element) => element === document.activeElement))) await press('Tab');
  };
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
    await press(
      'Control+Home',
      ...Array(cell.charCodeAt(0) - 65).fill('ArrowDown'),
      ...Array(cell.slice(1) - 1).fill('ArrowRight'),
      'Enter',
    );
    await expect(player.cell(cell)).toBeFocused();
  });
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a whole battle by touch', async ({ player, page, context }) => {
    await player.open('#classic', { setup });
    const finger = await context.newCDPSession(page);
    // A finger that leaves at speed makes a fling, and Chromium takes the next tap as stopping it.
    let timestamp = Date.now() / 1000 - 2;
    for (const [type, cell] of [['touchStart', 'I1'], ['touchMove', 'H3'], ['touchMove', 'E6'], ['touchEnd']]) {
      await finger.send('Input.dispatchTouchEvent', {
        type,
        timestamp: (timestamp += 0.5),
        touchPoints: cell ? [await player.centre(cell, 'own')] : [],
      });
    }
    await expectFleet(player, moved('I1-I2', 'E6-E7'));
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await player.cell('E6', 'own').tap();
    await expectFleet(player, moved('I1-I2', 'E6-F6'));
    await player.button('Start').tap();
    await fight(player, (cell) => player.cell(cell).tap());
  });

  test('a swipe on open water scrolls', async ({ player, page, context }) => {
    await player.open('#classic', { setup: { ...setup, draft: 'a1' } });
    const finger = await context.newCDPSession(page);
    for (const [type, cell] of [['touchStart', 'H6'], ['touchMove', 'F6'], ['touchMove', 'B6'], ['touchEnd']]) {
      await finger.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: cell ? [await player.centre(cell, 'own')] : [],
      });
    }
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
  });

  test('a refused fleet’s cause is on screen', async ({ player }) => {
    await player.open('#classic', { setup: { ...setup, draft: 'a1-a2-b2', draftLeads: true } });
    await player.button('Start').tap();
    await expect(player.text(/is bent or diagonal/)).toBeInViewport({ ratio: 1 });
  });

  test('a hit brings the player’s board forward for a moment', async ({ player, page }) => {
    const width = async (side) => (await player.cell('A1', side).boundingBox()).width;
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 600_000);
    await player.open('#classic', { battle: beforeAHit() });
    const large = await width('enemy');
    await page.clock.runFor(400);
    await expect.poll(() => width('own')).toBeCloseTo(large);
    expect(await player.overflow()).toEqual([0, 0]);
    await page.clock.runFor(1500);
    expect(await width('enemy')).toBe(large);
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

test('Start is the one click before the first shot', async ({ player, page }) => {
  await player.open('#classic');
  await expect(page.getByRole('radio', { name: 'Normal' })).toBeChecked();
  await player.button('Start').click();
  await player.fire('C1');
  await expect(
    page.getByRole('grid', { name: 'Enemy waters' }).getByRole('row').nth(2).getByRole('gridcell').first(),
  ).toHaveAccessibleName(/^C1, (miss|hit|sunk)/);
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
    await expect.poll(() => storedFleet(player)).not.toBe(moved('A1-A2-A3-A4', 'G8-H8-I8-J8'));
    shuffled = await storedFleet(player);
  });
  await expectFleet(player, shuffled);
  await expect(page.getByRole('gridcell', { name: 'selected' })).toHaveCount(0);
});

test('a typed fleet, the rules and the level survive a reload', async ({ player, page }) => {
  const five = 'A1-A2-A3-A4-A5 B1-B2-B3-B4 C1-C2-C3 D1-D2-D3 E1-E2';
  await player.open('#classic');
  await page.getByRole('radio', { name: 'Five ships' }).check();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByText('Type the fleet').click();
  const box = page.getByRole('textbox', { name: 'Fleet' });
  await box.fill('a1-a2-a4');
  await player.button('Start').click();
  await expect(box).toHaveAccessibleDescription(/“a1-a2-a4” has a gap/);
  await expect(box).toHaveValue('a1-a2-a4');
  await box.fill(five.toLowerCase().replaceAll(' ', ',\n'));
  await player.button('Place').click();
  await player.reload();
  await expectFleet(player, five);
  await player.button('Start').click();
  await expect(player.text('Hard · Five ships')).toBeVisible();
  expect(await player.state('battle')).toMatchObject({ rules: 'five-ships', opponent: 'hard', ownFleet: five });
});

test('an arranged fleet outlasts a change of mind, until it has fought', async ({ player, page }) => {
  await player.open('#classic', { setup });
  await expect(player.status).toContainText('Arrange your fleet');
  await page.getByRole('radio', { name: 'Five ships' }).check();
  await page.getByRole('radio', { name: 'Classic' }).check();
  await player.button('Start').dblclick();
  await expect(player.cell('A1')).toBeFocused();
  await player.button('New game').click();
  await expectFleet(player, fleet);
  const ownFleet = moved('J10', 'J5');
  await player.open('#classic', {
    battle: battle(cellsOf(fleet)),
    setup: { ...setup, fleets: { classic: [ownFleet] } },
  });
  await player.button('Play again').click();
  await expect(player.title).toHaveText('Arrange your fleet');
  expect(await storedFleet(player)).not.toBe(ownFleet);
  await player.button('Undo').click();
  await expectFleet(player, ownFleet);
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
    await page.clock.resume();
    await expect(player.title).toHaveText('Your turn');
    await expect(player.text('H7 came too early, and was not fired.')).toBeVisible();
  });

  test('a reload resumes it', async ({ player, page }) => {
    await player.reload();
    await page.clock.resume();
    await expect(player.title).toHaveText('Your turn');
    expect((await player.state('battle')).log[1].by).toBe('computer');
  });

  test('no shot lands in another tab’s game', async ({ player, page }) => {
    await player.tab('Daily');
    await expect(player.title).toContainText('The fleet of');
    await page.clock.runFor(5000);
    await expect(player.text('0 shots')).toBeVisible();
    expect((await player.state('battle')).log).toHaveLength(1);
  });

  test('a new game asks first, and starts clean', async ({ player, page }) => {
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
});

test('a won battle reloads with each fleet on its own side, and counts once', async ({ player }) => {
  await player.open('#classic', { battle: battle(cellsOf(fleet).slice(0, -1)) });
  await player.fire('J10');
  for (let i = 0; i < 2; i++) {
    await player.reload();
    await expect(player.title).toHaveText('You won in 20 shots');
    await expect(player.cell('J10')).toHaveAccessibleName(/^J10, sunk, patrol boat/);
    await expect(player.cell('J5', 'own')).toHaveAccessibleName('J5, patrol boat');
    await expect(player.text('Best: 20 shots · Classic against Normal: 1 won, 0 lost')).toBeVisible();
  }
});

test('a lost battle reveals the enemy’s fleet', async ({ player }) => {
  await player.open('#classic', { battle: beforeALoss() });
  await expect(player.title).toHaveText(/The computer won in \d+ shots/);
  await expect(player.cell('J6')).toHaveAccessibleName('J6, carrier');
  await expect(player.text('Five ships against Hard: 0 won, 1 lost')).toBeVisible();
});

test('typed text stays through other rules, a turned ship and a reload', async ({ player, page }) => {
  const five = 'a1-a2-a3-a4-a5 b1-b2-b3-b4 c1-c2-c3 d1-d2-d3 e1-e2';
  const box = page.getByRole('textbox', { name: 'Fleet' });
  await player.open('#classic', { setup });
  await player.button('Type the fleet').click();
  await box.fill(five);
  await player.cell('I1', 'own').click();
  await player.reload();
  await page.getByRole('radio', { name: 'Five ships' }).check();
  await expect(box).toHaveValue(five);
  await player.button('Place').click();
  await expectFleet(player, five.toUpperCase());
});

test('emptying the box gets past a refused fleet', async ({ player, page }) => {
  const box = page.getByRole('textbox', { name: 'Fleet' });
  await player.open('#classic', { setup });
  await player.button('Type the fleet').click();
  await box.fill('nonsense');
  await player.button('Start').click();
  await expect(box).toHaveAccessibleDescription(/“nonsense” is not a ship/);
  await box.fill(' ');
  await player.button('Start').click();
  await expect(player.title).toHaveText('Your turn');
  expect((await player.state('battle')).ownFleet).toBe(fleet);
});

test('an arrangement outlasts other rules, a reload, shuffles and a battle given up', async ({ player, page }) => {
  await player.open('#classic', { setup });
  await page.getByRole('radio', { name: 'Five ships' }).check();
  await player.reload();
  await page.getByRole('radio', { name: 'Classic' }).check();
  await expectFleet(player, fleet);

  await player.button('Shuffle').dblclick();
  await expect.poll(async () => (await player.slot('setup')).fleets.classic.length).toBe(3);
  await player.button('Undo').dblclick();
  await expectFleet(player, fleet);

  await player.button('Start').click();
  await player.fire('E5');
  await player.button('New game').click();
  await player.answer('New game');
  await expectFleet(player, fleet);
});

test('a held ship shows its prompt until Escape puts it back, or the board is left', async ({ player }) => {
  await player.open('#classic', { setup });
  await player.cell('G1', 'own').press('Enter');
  await player.press('ArrowRight', 'ArrowRight');
  await expectFleet(player, moved('G1-G2', 'G3-G4'));
  await expect(player.title).toHaveText('Holding the destroyer');
  await expect(player.text('Escape puts it back.').first()).toBeVisible();
  await player.press('Escape', 'ArrowRight');
  await expectFleet(player, fleet);

  await player.press('Enter');
  await expect(player.title).toHaveText('Holding the destroyer');
  await player.button('Start').click();
  await player.button('New game').click();
  await player.cell('G1', 'own').press('ArrowRight');
  await expect(player.title).toHaveText('Arrange your fleet');
  await expectFleet(player, fleet);
});

test('a tap turns a ship that has no room on the spot into a near place', async ({ player }) => {
  await player.open('#classic', { setup });
  await player.cell('C3', 'own').click();
  await expectFleet(player, moved('C1-C2-C3', 'C5-D5-E5'));
});

test('letter keys work on a keyboard of another alphabet', async ({ player }) => {
  await player.open('#classic', { setup });
  await player.cell('I1', 'own').dispatchEvent('keydown', { key: 'к', code: 'KeyR' });
  await expectFleet(player, moved('I1-I2', 'I1-J1'));
  await player.tab('Helper');
  await player.fire('E5');
  await player.cell('E5').dispatchEvent('keydown', { key: 'μ', code: 'KeyM' });
  await expect(player.cell('E5')).toHaveAccessibleName('E5, miss');
});

test('the question of giving up goes when the computer wins', async ({ player, page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  await player.open('#classic', { battle: beforeALoss() });
  await player.button('New game').click();
  await expect(player.button('Keep playing')).toBeVisible();
  await page.clock.resume();
  await expect(player.button('Keep playing')).toBeHidden();
  await expect(player.title).toHaveText(/^The computer won/);
});

test('what happens under a dialog is announced inside it', async ({ player, page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  await player.open('#classic', { battle: beforeAHit() });
  await player.button('More').click();
  await page.clock.resume();
  await expect(player.dialog.getByRole('status')).toContainText('Your turn');
  await player.answer('Close');
  await expect(page.getByRole('main').getByRole('status')).toHaveCount(1);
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
    await expect(player.text('Enemy: 9 afloat')).toBeVisible();
    await page.evaluate(() => scrollTo(0, 0));
    expect(await player.cell('A1').boundingBox()).toEqual(place);
  }
});
