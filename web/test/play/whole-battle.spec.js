// From arranging to the win, with each kind of input.
import { drag, expectFleet, moved, setup } from '../support/arranging.js';
import { cellsOf, expect, fleet, phone, returning, test } from '../support/player.js';

test.use(returning);

/** Misses once, so that the computer has a turn, then sinks the fleet. */
async function fight(player, fire) {
  await expect(player.title).toHaveText('Your turn');
  const ships = await player.hidden('battle');
  await fire(
    cellsOf('A1 A3 A5 A7 A9 C1 C3 C5 C7 C9 E1 E3 E5 E7 E9 G1 G3 G5 G7 G9 I1').find((cell) => !ships.includes(cell)),
  );
  await expect(player.status).toHaveText(/^The computer .*missed [A-J]\d+\. Your turn\.$/);
  for (const cell of ships) await fire(cell);
  await expect(player.title).toHaveText(/^Your first win over /);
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

test('a whole battle by keyboard', async ({ player }) => {
  const press = (...keys) => player.press(...keys);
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
  const arrows = (steps, back, on) => Array(Math.abs(steps)).fill(steps < 0 ? back : on);
  let at = 'A1';
  await press('End', 'ArrowDown', 'Control+Home');
  await fight(player, async (cell) => {
    await press(
      ...arrows(cell.charCodeAt(0) - at.charCodeAt(0), 'ArrowUp', 'ArrowDown'),
      ...arrows(cell.slice(1) - at.slice(1), 'ArrowLeft', 'ArrowRight'),
      'Enter',
    );
    at = cell;
    await expect(player.cell(cell)).toBeFocused();
  });
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a whole battle by touch', async ({ player, page }) => {
    await player.open('#classic', { setup });
    const finger = await page.context().newCDPSession(page);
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
});
