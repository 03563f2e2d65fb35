import { expect, mini, returning, stored, test } from '../support/player.js';

test.use(returning);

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
  await expect(player.link('Battle the computer')).toBeVisible();
  await player.cell('D1').click({ force: true });
  expect((await player.state('mini')).shots).toBe(5);
  await player.button('Play again').click();
  await expect(player.cell('C1')).toHaveAccessibleName('C1, not fired at');
});

test('a bad typed cell costs nothing and stays text, and C1 is the third of the top row', async ({ player, page }) => {
  await player.open('', { mini: mini() });
  for (const text of ['A10', '', 'e1', '<img src=x>']) {
    await player.type(text);
    await expect(player.title).toHaveText('invalid cell');
    await expect(player.text(/from A1 to D3/)).toContainText(text);
    await expect(page.getByRole('textbox')).toHaveValue(text);
  }
  expect((await player.state('mini')).shots).toBe(0);
  await player.type(' 1 c.');
  await expect(page.getByRole('row').first().getByRole('gridcell').nth(2)).toHaveAccessibleName(/^C1, sunk/);
});

test('the board is one tab stop, played with the keys', async ({ player, page }) => {
  await player.open('', { mini: mini() });
  await player.button('More').focus();
  for (const [key, cell] of [
    ['Tab', 'A1'],
    ['End', 'D1'],
    ['ArrowRight', 'D1'],
    ['ArrowLeft', 'C1'],
    ['Enter', 'C1'],
    ['ArrowDown', 'C2'],
    ['Home', 'A2'],
    ['Space', 'A2'],
    ['Control+End', 'D3'],
  ]) {
    await page.keyboard.press(key);
    await expect(player.cell(cell)).toBeFocused();
  }
  await expect(player.status).toContainText('1 ship left after 2 shots');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('textbox')).toBeFocused();
});

test('the hidden grid is in the console, and in the page only when asked for', async ({ player, page }) => {
  const grid = '  A B C D\n1 . . X .\n2 X . . .\n3 . . X .\n';
  const logged = page.waitForEvent('console', (message) => message.text() === grid);
  await player.open('', { mini: mini() });
  await logged;
  // The backup's part of More is the last of the page to be connected.
  const wholePage = () =>
    expect(page.locator('#save-backup'))
      .toBeEnabled()
      .then(() => page.content());
  const markup = await wholePage();
  await player.open('', { mini: stored({ enemyFleet: 'A1 D2 B3' }) });
  expect(await wholePage()).toBe(markup);

  await player.open('', { mini: mini() });
  await page.getByText('Show the hidden grid').click();
  expect(await page.locator('pre').textContent()).toBe(grid);
  await player.fire('C1');
  await player.reload();
  await expect(page.locator('pre')).toContainText('1 . . . .');
  await expect(page.locator('pre')).toBeInViewport({ ratio: 1 });
  await player.button('Hide the grid').click();
  await expect(page.locator('pre')).toBeEmpty();
  await player.open('?debug');
  await expect(page.locator('pre')).toBeVisible();
});

test('fresh page loads hide different fleets', async ({ player, page }) => {
  const fleets = new Set();
  for (let i = 0; i < 5 && fleets.size < 2; i++) {
    await player.open();
    fleets.add(`${(await player.hidden('mini')).sort()}`);
    await page.evaluate(() => localStorage.clear());
  }
  expect(fleets.size).toBe(2);
});

test('New game asks in the middle of a game, and only then', async ({ player }) => {
  await player.open('', { mini: mini(['B2']) });
  await player.button('New game').click();
  await player.answer('Keep playing');
  await expect(player.cell('B2')).toHaveAccessibleName(/miss/);
  await player.button('New game').click();
  await player.answer('New game');
  await expect(player.title).toHaveText('Fire when ready');
  const { id } = await player.slot('mini');
  await player.button('New game').click();
  expect((await player.slot('mini')).id).not.toBe(id);
});

for (const [help, use] of [
  ['hints', 'Hint'],
  ['odds', 'Odds'],
  ['the hidden grid', 'Show the hidden grid'],
]) {
  test(`a win with ${help} is counted, and sets no best`, async ({ player }) => {
    await player.open('', { mini: mini(['C1']) });
    await player.button(use).click();
    await player.fire('A2', 'C3');
    await expect(player.text(`1 game played. A win with ${help} sets no best.`)).toBeVisible();
  });
}

test('a look at the hidden grid by ?debug counts as help', async ({ player }) => {
  await player.open('?debug', { mini: mini() });
  await player.open();
  await player.fire('C1', 'A2', 'C3');
  await expect(player.text('sets no best')).toBeVisible();
});

test('Tab goes through what is under the board in the order drawn', async ({ player, page }) => {
  await player.open('', { mini: mini() });
  await player.cell('A1').focus();
  const order = [
    page.getByRole('textbox'),
    ...['Fire', 'Odds', 'Hint', 'New game', 'Shot log', 'Show the hidden grid'].map(player.button),
  ];
  let before = { x: 0, y: 0 };
  for (const control of order) {
    await player.press('Tab');
    await expect(control).toBeFocused();
    const { x, y } = await control.boundingBox();
    expect(y > before.y + 10 || (Math.abs(y - before.y) < 10 && x > before.x)).toBe(true);
    before = { x, y };
  }
});
