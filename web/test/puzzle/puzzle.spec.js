// The Puzzle tab: what needs a pointer, keys or an address.
import { dayPuzzle, expect, phone, test, withClock } from '../support/player.js';
import { mark, marksBeforeChain } from './marking.js';

test.use(withClock);

const [sunday, monday] = ['2026-12-27', '2026-12-28'];
const { ships, water, rows } = dayPuzzle(monday);

const cell = (player, name) => player.cell(name, 'puzzle');
const marked = (page, selector = ':not([data-piece=empty])') =>
  page.locator(`[data-cell]:not(.given)${selector}`).evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell));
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
  await player.button('Options').click();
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
  await expect(player.text('28 December · 6×6, easy')).toBeVisible();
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
  await cell(player, water[0]).press('w');
  await page.clock.fastForward('20:00');
  await expect(player.title).toHaveText('The puzzle of 28 December');
  await expect(cell(player, water[0])).toBeFocused();
  await player.button('Another').click();
  await player.link('Today’s puzzle').click();
  await expect(player.title).toHaveText('Today’s puzzle');
  await player.button('Another').click();
  await player.link('Your unfinished puzzle').click();
  await expect(cell(player, water[0])).toHaveAccessibleName(`${water[0]}, water`);
});

test('each unfinished free puzzle can be reached, on a phone too', async ({ player, page }) => {
  await page.setViewportSize(phone.viewport);
  await openOn(player, `${monday}T12:00`);
  const begun = [];
  for (const size of ['8×8', '10×10', '6×6']) {
    await player.button('Hint').click();
    await expect(player.button(/^Mark/)).toBeVisible();
    begun.push(page.url());
    await player.button('Another').click();
    await page.getByRole('radio', { name: size }).check();
    await player.button('New puzzle').click();
    await expect(player.text(`${size}, easy`)).toBeVisible();
  }
  await player.button('Another').click();
  await expect(player.link('10×10, easy 0 marks · 28 December')).toBeVisible();
  await player.link('8×8, easy').click();
  await expect(page).toHaveURL(begun[1]);
});

test('a total answers during a hint, whose reason then comes back', async ({ player, page }) => {
  await openOn(player, `${monday}T12:00`);
  await player.button('Hint').click();
  await expect(player.title).toHaveText(/^Look at/);
  await page.locator(`[data-row=${ships[0][0]}]`).click();
  await expect(player.text(/before it floods/)).toBeVisible();
  await page.clock.runFor(4000);
  await expect(player.title).toHaveText(/^Look at/);
});

test('a long press or a Control-click marks one ship, whichever events a browser sends for it', async ({
  player,
  page,
}) => {
  await openOn(player, `${monday}T12:00`);
  const gestures = [
    ['touch', 'pointerdown wait pointerup click'], // iOS
    ['touch', 'pointerdown contextmenu wait pointerup'], // Android
    ['touch', 'pointerdown wait contextmenu pointerup'], // Android, with a longer delay
    ['touch', 'pointerdown wait pointerup contextmenu'], // Windows
    ['mouse', 'pointerdown contextmenu pointerup click'], // Safari on a Mac
  ];
  for (const [n, [pointerType, events]] of gestures.entries()) {
    for (const type of events.split(' ')) {
      if (type === 'wait') await page.clock.runFor(600);
      else
        await cell(player, water[n]).dispatchEvent(type, { pointerType, isPrimary: true, detail: 1, clientX: 50 * n });
    }
    await expect(cell(player, water[n]), events).toHaveAccessibleName(/, ship/);
  }
});

test.describe(() => {
  test.use(phone);

  test('how to mark, and what the shapes mean, unfold on request', async ({ player }) => {
    await openOn(player, `${monday}T12:00`);
    await expect(player.text(/^A middle/)).toHaveCount(0);
    for (const name of ships) await cell(player, name).press('s');
    await player.open(`#puzzle/${sunday}`);
    await player.button('Options').tap();
    await player.button('How to play').tap();
    await expect(player.text(/^Tap for water/)).toBeVisible();
    await expect(player.text(/^A middle/)).toBeVisible();
  });

  test('a chain is shown a step at a time, on the shortest phone', async ({ player, page }) => {
    const date = '2026-08-15';
    await page.setViewportSize({ width: 375, height: 553 });
    await player.open(`#puzzle/${date}`);
    await expect(player.button('Hint')).toBeVisible();
    await mark(page, marksBeforeChain(date, 5));
    await player.button('Hint').tap();
    const supposed = page.locator('[data-supposed]');
    await expect(player.text(/^Step 1 of 4/)).toBeVisible();
    const atFirst = await supposed.count();
    await player.button('Next').tap();
    await expect(player.status).toHaveText(/^Step 2 of 4\. .* See /);
    expect(await supposed.count()).toBeGreaterThan(atFirst);
    await player.button('Back').tap();
    await expect(supposed).toHaveCount(atFirst);
    await player.button('Skip').tap();
    await expect(player.text(/^But .* So \w+ is/)).toBeVisible();
    expect(await player.overflow()).toEqual([0, 0]);
    await cell(player, 'A1').focus();
    await player.press('Shift+H');
    await expect(player.text(/^Step 3 of 4/)).toBeVisible();
    await player.press('h', 'h');
    await expect(supposed).toHaveCount(0);
  });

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
    let chains = 0;
    while (await hint.isVisible()) {
      await hint.click();
      await expect(hint).toHaveText(/^(Mark it|Mark them|Next)$/);
      if (await player.button('Skip').isVisible()) {
        chains++;
        await player.button('Skip').click();
      }
      await hint.click();
    }
    expect(chains).toBeGreaterThan(0);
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
