// One gesture is one action, whatever it uncovers.
import { battle, cellsOf, christmas, daily, expect, mini, phone, returning, test } from '../support/player.js';

test.use(returning);

const shots = async (player, slot = 'mini') => (await player.state(slot)).shots;

async function holdEnter({ keyboard }) {
  for (let i = 0; i < 3; i++) await keyboard.down('Enter');
  await keyboard.up('Enter');
}

test('a double click, or a key held down, is one shot', async ({ player, page }) => {
  await player.open('', { mini: mini() });
  await player.cell('B2').dblclick();
  await holdEnter(page);
  expect(await shots(player)).toBe(2);
});

test('a double click on Play again does nothing more', async ({ player, page }) => {
  await player.open('', { mini: mini(['C1', 'A2', 'C3']) });
  await player.button('Play again').dblclick();
  await expect(player.title).toHaveText('Fire when ready');
  await expect(page.locator('pre')).toBeEmpty();
  await expect(player.cell('A1')).toBeFocused();
});

/** Has the page see two events a tenth of a second apart, however busy the machine is. */
async function twice(player, send) {
  const input = await player.page.context().newCDPSession(player.page);
  const now = Date.now() / 1000;
  await send(input, now);
  await player.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50))));
  await send(input, now + 0.1);
}

async function enterTwice(player, control) {
  await control.focus();
  await twice(player, async (input, timestamp) => {
    const enter = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp };
    await input.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...enter });
    await input.send('Input.dispatchKeyEvent', { type: 'keyUp', ...enter });
  });
}

async function tapTwice(player, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await twice(player, async (input, timestamp) => {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.02 });
  });
}

test('Enter twice on Start, on Play again or on a notice fires no shot', async ({ player }) => {
  await player.open('#classic', { mini: mini(['C1', 'A2', 'C3']) });
  await enterTwice(player, player.button('Start'));
  await expect(player.cell('A1')).toBeFocused();
  expect(await shots(player, 'battle')).toBe(0);

  await player.tab('Mini');
  await enterTwice(player, player.button('Play again'));
  expect(await shots(player)).toBe(0);

  await player.open('#c1');
  await enterTwice(player, player.button('OK'));
  await expect(player.cell('A1')).toBeFocused();
  expect(await shots(player)).toBe(0);
});

test('a typed cell’s result stays after a double click on Fire, or another Enter', async ({ player, page }) => {
  await player.open('', { mini: mini() });
  await page.getByRole('textbox').fill('c1');
  await player.button('Fire').dblclick();
  await expect(player.title).toHaveText('You sunk my battleship!');
  await page.getByRole('textbox').fill('b2');
  await holdEnter(page);
  await player.button('Fire').click();
  await expect(player.title).toHaveText('Miss!');
  expect(await shots(player)).toBe(2);
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a double tap on a dialog’s button does not reach the board under it', async ({ player }) => {
    await player.open('#classic', { battle: battle(['A1']) });
    await player.button('New game').tap();
    await tapTwice(player, player.button('Keep playing'));
    await expect(player.dialog).toBeHidden();
    expect(await shots(player, 'battle')).toBe(1);

    await player.open('', { mini: mini(['C1', 'A2', 'C3']) });
    await player.button('More').tap();
    await tapTwice(player, player.button('Close'));
    await expect(player.dialog).toBeHidden();
  });

  test('a double tap on a card does nothing more', async ({ player, page }) => {
    await page.clock.setFixedTime(new Date(2026, 11, 26, 12));
    await player.open('#daily', { 'daily/2026-12-25': daily(cellsOf(christmas).slice(1)) });
    await tapTwice(player, player.link('Today’s fleet'));
    await expect(player.title).toHaveText('The fleet of 26 December');
    expect(await player.slot('daily/2026-12-26')).toMatchObject({ help: [], standing: { shots: 0 } });
  });

  test('a double tap on a cell is one shot, and quick taps on two are two', async ({ player }) => {
    await player.open('', { mini: mini() });
    await tapTwice(player, player.cell('B2'));
    await player.cell('B1').tap();
    await player.cell('A1').tap();
    await expect(player.text('A1 · 3 ships left · 3 shots')).toBeVisible();
  });
});
