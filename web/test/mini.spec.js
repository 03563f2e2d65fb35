import { expect, mini, stored, test } from './player.js';

test('a game is played to the end by clicking, and again', async ({ player }) => {
  await player.open('', { mini: mini() });
  await expect(player.text('Three ships hide here, never side by side')).toBeVisible();
  await player.fire('C1');
  await expect(player.title).toHaveText('You sunk my battleship!');
  await expect(player.text('C1 · 2 ships left · 1 shot')).toBeVisible();
  await player.fire('C1');
  await expect(player.status).toHaveText('C1: Miss! 2 ships left after 2 shots.');
  await expect(player.cell('C1')).toHaveAccessibleName(/^C1, sunk/);
  await player.fire('B1', 'A2', 'C3');
  await expect(player.title).toHaveText('You won in 5 shots');
  await expect(player.page.getByRole('link', { name: 'Play a 10×10 battle' })).toBeVisible();
  await player.cell('D1').click({ force: true });
  expect((await player.state('mini')).shots).toBe(5);
  await player.button('Play again').click();
  await expect(player.cell('C1')).toHaveAccessibleName('C1, not fired at');
});

test('C1 is the third cell of the top row, typed or clicked', async ({ player, page }) => {
  await player.open('', { mini: mini() });
  await player.type(' 1 c.');
  await expect(page.getByRole('row').first().getByRole('gridcell').nth(2)).toHaveAccessibleName(/^C1, sunk/);
});

test('a bad typed cell costs nothing, and stays text', async ({ player, page }) => {
  await player.open();
  for (const text of ['A10', '', 'e1', '<img src=x>']) {
    await player.type(text);
    await expect(player.title).toHaveText('invalid cell');
    await expect(player.text(/from A1 to D3/)).toContainText(text);
    await expect(page.getByRole('textbox')).toHaveValue(text);
  }
  expect((await player.state('mini')).shots).toBe(0);
});

test('the board is one tab stop, played with the keys', async ({ player, page }) => {
  await player.open('', { mini: mini() });
  await player.button('New game').focus();
  for (const [key, cell] of [['Tab', 'A1'], ['End', 'D1'], ['ArrowRight', 'D1'], ['ArrowLeft', 'C1'], ['Enter', 'C1'], ['ArrowDown', 'C2'], ['Home', 'A2'], ['Space', 'A2'], ['Control+End', 'D3']]) {
    await page.keyboard.press(key);
    await expect(player.cell(cell)).toBeFocused();
  }
  await expect(player.status).toContainText('1 ship left after 2 shots');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('textbox')).toBeFocused();
});

test('a double click, or a key held down, is one shot', async ({ player, page }) => {
  await player.open('', { mini: mini() });
  await player.cell('B2').dblclick();
  for (let i = 0; i < 3; i++) await page.keyboard.down('Enter');
  expect((await player.state('mini')).shots).toBe(2);
});

test('a double click on Play again does not open the hidden grid', async ({ player, page }) => {
  await player.open('', { mini: mini(['C1', 'A2', 'C3']) });
  await player.button('Play again').dblclick();
  await expect(player.title).toHaveText('Fire when ready');
  await expect(page.locator('pre')).toBeEmpty();
  await expect(player.cell('A1')).toBeFocused();
});

test('the hidden grid is in the console, and in the page only when asked for', async ({ player, page }) => {
  const grid = '  A B C D\n1 . . X .\n2 X . . .\n3 . . X .\n';
  const logged = page.waitForEvent('console', (message) => message.text() === grid);
  await player.open('', { mini: mini() });
  await logged;
  const markup = await page.content();
  await player.open('', { mini: stored({ enemyFleet: 'A1 D2 B3' }) });
  expect(await page.content()).toBe(markup);

  await player.open('', { mini: mini() });
  await page.getByText('Show the hidden grid (debug)').click();
  expect(await page.locator('pre').textContent()).toBe(grid);
  await player.fire('C1');
  await player.reload();
  await expect(page.locator('pre')).toContainText('1 . . . .');
  await page.getByText('Show the hidden grid (debug)').click();
  await expect(page.locator('pre')).toBeEmpty();
  await player.open('?debug');
  await expect(page.locator('pre')).toBeVisible();
});

test('fresh page loads hide different fleets', async ({ player, page }) => {
  const fleets = new Set();
  for (let i = 0; i < 5; i++) {
    await player.open();
    fleets.add(`${(await player.hidden('mini')).sort()}`);
    await page.evaluate(() => localStorage.clear());
  }
  expect(fleets.size).toBeGreaterThan(1);
});

test('sound is off at first, and the switch is remembered', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.sounds = [];
    OscillatorNode.prototype.start = function () { window.sounds.push(this.type); };
    OscillatorNode.prototype.stop = () => {};
  });
  await player.open('', { mini: mini() });
  await player.fire('B2');
  expect(await page.evaluate(() => window.sounds)).toEqual([]);
  await player.button('Sound').click();
  await player.reload();
  await player.fire('B1', 'C1');
  expect(await page.evaluate(() => window.sounds)).toEqual(['sine', 'sawtooth']);
});
