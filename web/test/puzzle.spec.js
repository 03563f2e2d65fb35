// The Puzzle tab: what needs a pointer, keys or an address.
import { dayPuzzle, expect, phone, test } from './player.js';

const [sunday, monday] = ['2026-12-27', '2026-12-28'];
const { ships, water, rows } = dayPuzzle(monday);

const cell = (player, name) => player.cell(name, 'puzzle');
const marked = (page, selector = ':not([data-piece=empty])') =>
  page.locator(`[data-piece]:not(.given)${selector}`).evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell));
const inRow = (letter) => [...ships, ...water].filter((name) => name[0] === letter).sort();

async function openOn(player, time) {
  await player.page.clock.install({ time: new Date(time) });
  await player.open('#puzzle');
  await expect(player.button('Hint')).toBeVisible();
}

test('clicks, the right button, a drag and a total mark cells, and each is one step of Undo', async ({
  player,
  page,
}) => {
  await openOn(player, `${monday}T12:00`);
  await expect(player.title).toHaveText('Today’s puzzle');
  await cell(player, water[0]).dblclick();
  await expect(cell(player, water[0])).toHaveAccessibleName(new RegExp(`^${water[0]}, ship`));
  await cell(player, water[0]).click({ button: 'right' });
  expect(await marked(page)).toEqual([]);

  const row = ships[0][0];
  const [from, to] = [await player.centre(inRow(row)[0], 'puzzle'), await player.centre(`${row}6`, 'puzzle')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y + 60, { steps: 8 }); // It drifts out of its row.
  await page.mouse.up();
  expect(await marked(page, '[data-piece=water]')).toEqual(inRow(row));
  await player.button('Undo').click();
  expect(await marked(page)).toEqual([]);

  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 20, from.y); // A click that slips within its cell is one step.
  await page.mouse.up();
  expect(await marked(page, '[data-piece=water]')).toEqual(inRow(row).slice(0, 1));

  const total = page.locator(`[data-row=${row}]`);
  await expect(total).toHaveAttribute('data-total', `${rows['ABCDEF'.indexOf(row)]}`);
  await total.click();
  await expect(player.text(/before it floods/)).toBeVisible();
  for (const name of ships.filter((each) => each[0] === row)) await cell(player, name).click({ button: 'right' });
  await expect(total).toHaveAccessibleName(/, full$/);
  await total.click();
  await player.reload();
  expect(await marked(page)).toEqual(inRow(row));
});

test('a broken rule shows after a pause, and a wrong mark that breaks none does not', async ({ player, page }) => {
  await openOn(player, `${monday}T12:00`);
  await page.clock.pauseAt(new Date(`${monday}T12:10`));
  const diagonal = (name) => `${String.fromCharCode(name.charCodeAt(0) + 1)}${Number(name[1]) + 1}`;
  const first = water.find((name) => water.includes(diagonal(name)));
  for (const name of [first, diagonal(first)]) await cell(player, name).click({ button: 'right' });
  await page.clock.runFor(400);
  await expect(page.locator('.broken')).toHaveCount(0);
  await page.clock.runFor(400);
  await expect(cell(player, first)).toHaveAccessibleName(/breaks a rule$/);
  await player.button('Start over').click();
  await expect(page.locator('.broken')).toHaveCount(0);
  await cell(player, ships[0]).click();
  await expect(cell(player, ships[0])).toHaveAccessibleName(`${ships[0]}, water`);
});

test('keys solve it without marking water, and the shared link is that day’s puzzle', async ({ player, page }) => {
  await openOn(player, `${monday}T12:00`);
  await cell(player, 'A1').focus();
  await page.keyboard.down('Shift');
  await player.press('ArrowRight', 'ArrowRight');
  await page.keyboard.up('Shift');
  await player.press('Control+z');
  expect(await marked(page)).toEqual([]);
  await player.press('y');
  expect(await marked(page)).toEqual(inRow('A').filter((name) => name < 'A4'));
  await player.press('u');
  for (const name of ships) await cell(player, name).press('s');
  await expect(player.title).toHaveText(/^Solved in 0:\d\d$/);
  await expect(player.text('Streak: 1 day')).toBeVisible();
  await expect(cell(player, ships.at(-1))).toBeFocused();
  await player.button('Share result').click();
  const link = await player.takeLink();
  await player.open(link.toUpperCase());
  await expect(player.title).toHaveText(/^Solved in/);

  await player.open(link.slice(0, -2));
  await expect(player.alert).toHaveText(/puzzle.* (cut short|damaged)/);
});

test('at midnight a begun puzzle stays, and leads to the new one', async ({ player, page }) => {
  await openOn(player, `${monday}T23:50`);
  await cell(player, water[0]).click();
  await page.clock.fastForward('20:00');
  await expect(player.title).toHaveText('The puzzle of 28 December');
  await player.link('Today’s puzzle').click();
  await expect(player.title).toHaveText('Today’s puzzle');
  await player.link('Your unfinished puzzle').click();
  await expect(cell(player, water[0])).toHaveAccessibleName(`${water[0]}, water`);
});

test.describe(() => {
  test.use(phone);

  test('a finger paints with a flick, and its next tap is not lost', async ({ player, page }) => {
    await openOn(player, `${monday}T12:00`);
    const row = ships[0][0];
    const [from, to] = [await player.centre(inRow(row)[0], 'puzzle'), await player.centre(`${row}6`, 'puzzle')];
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    for (const share of [0.3, 0.6, 1]) await touch('touchMove', { x: from.x + share * (to.x - from.x), y: from.y });
    await touch('touchEnd');
    await expect.poll(() => marked(page, '[data-piece=water]')).toEqual(inRow(row));
    await player.button('Undo').tap();
    await expect.poll(() => marked(page)).toEqual([]);
    for (let taps = 0; taps < 2; taps++) await cell(player, ships[0]).tap();
    await expect(cell(player, ships[0])).toHaveAccessibleName(/, ship/);
  });

  test('a hard day fits a phone, offers an easy puzzle, and is solved by its hints', async ({ player, page }) => {
    await openOn(player, `${sunday}T12:00`);
    expect(await player.overflow()).toEqual([0, 0]);
    expect((await cell(player, 'A1').boundingBox()).width).toBeGreaterThanOrEqual(28);
    await player.button('Try an easy one first').tap();
    await expect(player.text('6×6, easy')).toBeVisible();
    await page.goBack();

    const hint = page.locator('#hint');
    let longestChain = 0;
    while (await hint.isVisible()) {
      await hint.click();
      await expect(hint).toHaveText(/^Mark (it|them)$/);
      longestChain = Math.max(longestChain, await page.getByRole('listitem').count());
      await hint.click();
    }
    expect(longestChain).toBeGreaterThan(1);
    await expect(player.text(/^With \d+ hints\.$/)).toBeVisible();

    await player.button('Another').tap();
    await page.getByRole('radio', { name: '8×8' }).check();
    await page.getByRole('radio', { name: 'Medium' }).check();
    await player.button('New puzzle').click();
    await expect(player.text('8×8, medium')).toBeVisible();
    await player.tab('Mini');
    await expect(page.locator('[data-piece], [data-total]')).toHaveCount(0);
  });
});
