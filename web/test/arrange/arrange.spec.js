// The arranging screen. What it keeps, and when, is in arrangement.test.js.
import { classic, drag, expectFleet, moved, setup, storedFleet } from '../support/arranging.js';
import { battle, cellsOf, expect, fleet, phone, returning, shipsOf, test } from '../support/player.js';

test.use(returning);

test('Start is the one click before the first shot', async ({ player, page }) => {
  await player.open('#classic');
  await expect(await player.level('Normal')).toBeChecked();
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
    await expect.poll(() => storedFleet(player)).not.toEqual(shipsOf(moved('A1-A2-A3-A4', 'G8-H8-I8-J8')));
    shuffled = (await storedFleet(player)).map((ship) => ship.join('-')).join(' ');
  });
  await expectFleet(player, shuffled);
  await expect(page.getByRole('gridcell', { name: 'selected' })).toHaveCount(0);
});

test('a typed fleet, the rules and the level survive a reload', async ({ player }) => {
  const five = 'A1-A2-A3-A4-A5 B1-B2-B3-B4 C1-C2-C3 D1-D2-D3 E1-E2';
  const typed = five.toLowerCase().replaceAll(' ', ',\n');
  await player.open('#classic', { setup });
  await player.typeFleet(typed);
  await player.cell('I1', 'own').click();
  await player.chooseLevel('Hard');
  await player.reload();
  const box = player.page.getByRole('textbox', { name: 'Fleet' });
  await expect(box).toHaveValue(typed);
  await player.chooseRules('Five ships');
  await expect(box).toHaveValue(five);

  await player.typeFleet('a1-a2-a4');
  await player.button('Start').click();
  await expect(box).toHaveAccessibleDescription(/“a1-a2-a4” has a gap/);
  await expect(box).toHaveValue('a1-a2-a4');
  await box.fill(typed);
  await player.button('Place').click();
  await player.reload();
  await expectFleet(player, five);
  await player.button('Start').click();
  for (const words of ['Hard', 'Five ships']) await expect(player.page.locator('#race')).toContainText(words);
  expect(await player.state('battle')).toMatchObject({ rules: 'five-ships', opponent: 'hard', ownFleet: five });
});

test('text that cannot be read leaves the fleet alone, and emptying the box gets past it', async ({ player }) => {
  await player.open('#classic', { setup });
  const box = await player.fleetBox();
  await box.fill('C3 vertical');
  await player.button('Place').click();
  await expect(box).toHaveAccessibleDescription(/“vertical” is not a ship.*such as A1-A2-A3/);
  await expect(player.cell('J10', 'own')).toHaveAccessibleName('J10, patrol boat');
  await box.fill('nonsense');
  await player.button('Start').click();
  await expect(box).toHaveAccessibleDescription(/“nonsense” is not a ship/);
  await box.fill(' ');
  await player.button('Start').click();
  await expect(player.title).toHaveText('Your turn');
  expect((await player.state('battle')).ownFleet).toBe(fleet);
});

test('an arranged fleet outlasts shuffles, a change of mind and a battle given up', async ({ player }) => {
  await player.open('#classic', { setup });
  await expect(player.status).toContainText('Arrange your fleet');
  await player.button('Shuffle').dblclick();
  await expect.poll(async () => (await player.slot('setup')).fleets[classic].length).toBe(3);
  await player.button('Undo').dblclick();
  await expectFleet(player, fleet);

  await player.button('Start').dblclick();
  await expect(player.cell('A1')).toBeFocused();
  await player.button('New game').click();
  await expectFleet(player, fleet);

  await player.button('Start').click();
  await player.fire('E5');
  await player.button('New game').click();
  await player.answer('New game');
  await expectFleet(player, fleet);
});

test('a fleet that has fought gives way to another, and Undo brings it back', async ({ player }) => {
  const ownFleet = moved('J10', 'J5');
  await player.open('#classic', {
    battle: battle(cellsOf(fleet)),
    setup: { ...setup, fleets: { [classic]: [shipsOf(ownFleet)] } },
  });
  await player.button('Fleet and level').click();
  await expect(player.title).toHaveText('Arrange your fleet');
  expect(await storedFleet(player)).not.toEqual(shipsOf(ownFleet));
  await player.button('Undo').click();
  await expectFleet(player, ownFleet);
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

test('letter keys work on a keyboard of another alphabet', async ({ player }) => {
  await player.open('#classic', { setup });
  await player.cell('I1', 'own').dispatchEvent('keydown', { key: 'к', code: 'KeyR' });
  await expectFleet(player, moved('I1-I2', 'I1-J1'));
  await player.underMore('Helper');
  await player.fire('E5');
  await player.cell('E5').dispatchEvent('keydown', { key: 'μ', code: 'KeyM' });
  await expect(player.cell('E5')).toHaveAccessibleName('E5, miss');
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a swipe on open water scrolls', async ({ player, page }) => {
    await player.open('#classic', { setup: { ...setup, draft: 'a1' } });
    const finger = await page.context().newCDPSession(page);
    for (const [type, cell] of [['touchStart', 'H6'], ['touchMove', 'F6'], ['touchMove', 'B6'], ['touchEnd']]) {
      await finger.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: cell ? [await player.centre(cell, 'own')] : [],
      });
    }
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
  });

  test('a refused fleet’s cause is on screen', async ({ player }) => {
    await player.open('#classic', { setup: { ...setup, draft: 'a1-a2-b2' } });
    await player.button('Start').tap();
    await expect(player.text(/is bent or diagonal/)).toBeInViewport({ ratio: 1 });
  });
});
