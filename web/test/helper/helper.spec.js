// The helper's screen. Its marks and their undoing are in helper.test.js.
import { engine, expect, returning, test } from '../support/player.js';

test.use(returning);

const mark = (player, text) => player.type(text, 'Cell and result');
const notes = (rules, lines) => ({ helper: { version: 2, rules, letters: 'rows', lines, cleared: [] } });

test('the helper records the best shot in one tap, and works out the sunk ship', async ({ player, page }) => {
  await player.open('#helper');
  await expect(player.text('These odds assume a randomly placed fleet')).toBeVisible();
  await expect(player.title).toHaveText('Best shot: A3');
  await player.button('Hit').click();
  const { best } = engine.odds({ rules: 'classic', hits: ['A3'] });
  await expect(player.cell(best)).toHaveAccessibleName(/best shot/);
  await player.button('Sunk').click();
  await player.cell('J9').click();
  await player.button('Miss').click();
  await player.cell('G7').press('h');
  await player.type('e 10 Miss', 'Cell and result');
  await expect(player.cell('E10')).toHaveAccessibleName('E10, miss');
  await player.reload();
  for (const name of ['A3, sunk, destroyer', 'J9, miss', 'G7, hit', 'E10, miss'])
    await expect(page.getByRole('gridcell', { name, exact: true })).toBeVisible();

  await player.button('Start over').click();
  await expect(player.title).toHaveText('Best shot: A3');
  await player.button('Undo').click();
  await player.button('Undo').click();
  await expect(player.cell('G7')).toHaveAccessibleName('G7, hit');
  await expect(player.cell('E10')).toHaveAccessibleName(/not fired at/);
});

test('what an opponent says of a sinking is enough, and later marks narrow it down', async ({ player, page }) => {
  await player.open('#helper');
  await player.chooseRules('Five ships');
  await expect(player.text('the Hasbro box')).toBeVisible();
  await mark(player, 'e3 h; e4 h; e6 h; e7 h; e5 sunk');
  await expect(player.title).toHaveText('Which ship sank?');
  await expect(page.locator('#answers button')).toHaveText([
    'Carrier (5)',
    'Battleship (4)',
    'Cruiser (3)',
    'Destroyer (2)',
    'Not sure',
  ]);
  await player.button('Cruiser (3)').click();
  await expect(player.cell('E5')).toHaveAccessibleName('E5, sunk');
  await expect(page.getByRole('img', { name: 'Afloat' })).toHaveAccessibleName(
    'Afloat: carrier, battleship, cruiser and destroyer',
  );

  await mark(player, 'd3 m; f3 m; e2 m');
  await expect(player.cell('E3')).toHaveAccessibleName('E3, sunk, cruiser');
  await player.button('Undo').click();
  await expect(player.cell('E5')).toHaveAccessibleName('E5, sunk');
});

test('a sinking names its ship, and is asked for again after a miss beside it is corrected', async ({ player }) => {
  await player.open('#helper', notes('five-ships', ['E5 miss', 'F5 hit']));
  await mark(player, 'g5 sunk');
  await expect(player.status).toContainText('Destroyer (2) sunk.');
  await mark(player, 'e5 hit');
  await expect(player.status).toContainText('Which ship sank? It sank on G5.');
  await player.button('Cruiser (3)').click();
  await expect(player.cell('E5')).toHaveAccessibleName('E5, sunk, cruiser');
});

test('a question left unanswered keeps the shot, and nothing is guessed', async ({ player }) => {
  await player.open('#helper', notes('five-ships', ['J10 hit', 'J9 miss', 'I10 miss', 'E3 hit', 'E4 hit', 'E5 hit']));
  await mark(player, 'e6 sunk');
  await player.reload();
  await mark(player, 'j10 miss');
  await expect(player.title).toHaveText(/^Best shot/);
  await expect(player.cell('E6')).toHaveAccessibleName('E6, sunk');
  await expect(player.cell('E3')).toHaveAccessibleName('E3, hit');
  await expect(player.text('1 of these ships has sunk too')).toBeVisible();
});

test('a sinking beside a sunk ship is offered as the longer ship, and declining keeps the other marks', async ({
  player,
}) => {
  await player.open('#helper');
  await mark(player, 'a1 miss; c3 hit; c4 sunk; c5 sunk');
  await player.button('Cancel').click();
  expect((await player.slot('helper')).lines).toEqual(['A1 miss', 'C3 hit', 'C3-C4 sunk']);

  await player.fire('C5');
  await player.button('Sunk').click();
  await player.button('Cruiser (3)').click();
  await expect(player.cell('C3')).toHaveAccessibleName('C3, sunk, cruiser');
});

test('an impossible board and a bad mark are announced, and other rules redraw the board', async ({ player, page }) => {
  await player.open('#helper');
  for (const line of ['a1 hit', 'b2 hit']) await mark(player, line);
  await expect(player.status).toContainText('No fleet fits these marks. A1 is diagonal to another hit');
  await mark(player, 'b7 splash');
  await expect(player.status).toContainText('“b7 splash” is not a mark');
  await player.fire('B2');
  await player.button('Erase').click();
  await expect(player.title).toHaveText(/Best shot: (A2|B1)/);

  await player.chooseRules('8×8');
  await expect(page.getByRole('gridcell')).toHaveCount(64);
  await expect(player.title).toHaveText(/^Best shot/);
  await player.openHouseRules();
  await player.setHouseRules({
    Columns: 10,
    Rows: 10,
    'Ships of 2': 1,
    'Ships of 3': 2,
    'Ships touch': 'touching',
    'Ships of 5': 1,
  });
  await expect(player.text('the Hasbro box')).toBeVisible();
});

test('keys mark the cell that the headline names', async ({ player }) => {
  await player.open('#helper');
  await player.fire('E5');
  await player.press('m');
  await expect(player.title).toHaveText(/^Best shot/);
  const best = (await player.title.textContent()).split(' ').at(-1);
  await player.press('h', 'ArrowRight');
  await expect(player.title).toHaveText('Mark E6');
  await player.press('m');
  expect((await player.slot('helper')).lines).toEqual(['E5 miss', `${best} hit`, 'E6 miss']);
});

test('on a phone the buttons stay put, and the ships left and a cell’s own chance show', async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await player.open('#helper', notes('classic', ['A1 miss']));
  const place = await player.button('Sunk').boundingBox();
  await player.fire('A1');
  expect(await player.button('Sunk').boundingBox()).toEqual(place);
  await expect(page.getByRole('img', { name: 'Afloat' })).toBeInViewport({ ratio: 1 });
  await player.fire('J10');
  const chance = engine.odds({ rules: 'classic', misses: ['A1'] }).cells[9][9];
  await expect(player.text(`J10 has ${Math.round(chance * 100)}%`)).toBeVisible();
});

test('with every ship sunk, no cell is tinted', async ({ player, page }) => {
  await player.open('#helper', notes('5x4/2-1/touching/again', ['A1-A2 sunk', 'D5 sunk']));
  await expect(player.title).toHaveText('Every ship is sunk');
  const painted = (canvas) => canvas.getContext('2d').getImageData(0, 0, 5, 4).data.some(Boolean);
  expect(await page.locator('canvas').evaluate(painted)).toBe(false);
});

test('the helper’s letters can go on the columns', async ({ player, page }) => {
  await player.open('#helper');
  await player.type('c1 miss', 'Cell and result');
  await expect(player.cell('A7')).toHaveAccessibleName(/%/);
  const chance = await player.cell('A7').getAttribute('aria-label');
  await page.getByRole('button', { name: /Change$/ }).click();
  await page.getByRole('radio', { name: 'On columns' }).check();
  await expect(page.getByRole('row').first().getByRole('gridcell').nth(2)).toHaveAccessibleName('C1, miss');
  await expect(player.cell('A7')).toHaveAccessibleName(chance);
});
