import { battle, cellsOf, engine, expect, fleet, lostBattle, mini, returning, test } from '../support/player.js';

test.use(returning);

test('odds and the hint are off at first, and the hint does not fire', async ({ player, page }) => {
  await player.open('', { mini: mini() });
  await expect(page.getByRole('grid')).not.toContainText('%');
  await player.button('Odds').click();
  await expect(player.text('Exact odds. 84 fleets still fit.')).toBeVisible();
  await expect(player.cell('A1')).toHaveAccessibleName('A1, not fired at, 30%');
  await expect(player.cell('B2')).toHaveText('20%');
  const under = ({ x, y }) => document.elementFromPoint(x, y).dataset.cell;
  expect(await page.evaluate(under, await player.centre('B2')), 'a click on the odds is one on the cell').toBe('B2');
  await player.button('Hint').click();
  await expect(player.cell('A1')).toHaveAccessibleName(/best shot/);
  await expect(player.status).toContainText('Try A1');
  expect((await player.state('mini')).shots).toBe(0);
  await player.fire('C1');
  await expect(player.cell('B1')).toHaveText('0%');
  await expect(page.getByRole('gridcell', { name: 'best shot' })).toHaveCount(0);
});

test('an estimate is called one, and the aimed cell shows its number', async ({ player }) => {
  await player.open('#classic', { battle: battle() });
  await player.button('Odds').click();
  const { layouts } = engine.odds({ rules: 'classic' });
  expect(Math.abs(layouts / 1_855_545_978_831_780 - 1)).toBeLessThan(0.01);
  await expect(player.text(/^Estimated odds\.$/)).toBeVisible();
  await expect(player.cell('A3')).toHaveAccessibleName('A3, not fired at, about 26%');
  await expect(player.cell('E5')).toHaveText('');
  await player.cell('E5').hover();
  await expect(player.cell('E5')).toHaveText('18%');
});

test('the review steps through a 4×3 game', async ({ player, page }) => {
  await player.open('', { mini: mini(['B2', 'C1', 'C1', 'A2', 'C3']) });
  await player.openReview();
  await expect(player.text('The best possible average is 7.57 shots.')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveAttribute(
    'aria-valuetext',
    'Shot 1, a miss. B2 had 20%, A1 had 30%. Little was lost: the search for one-cell ships takes in most cells.',
  );
  await expect(player.text(/^\d+%, where the hard computer has 100%/)).toBeVisible();
  await expect(player.text(/^Lucky: \d more hits? than expected/)).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(player.cell('B2')).toHaveAccessibleName('B2, miss');
  await expect(player.cell('C1')).toHaveAccessibleName(/^C1, not fired at, \d+%/);
  await player.button('Shot 3').click();
  await expect(player.status).toContainText(/Shot 3: \w+ was the better shot\. C1 had already been fired at\./);
  await player.button('Back').click();
  await expect(player.cell('C3')).toHaveAccessibleName(/sunk/);
});

test('the browser’s Back leaves the review for the ending, and a reload keeps it', async ({ player, page }) => {
  await player.open('#helper', { mini: mini(['C1', 'A2', 'C3']) });
  await player.tab('Mini');
  await player.openReview();
  await player.reload();
  await expect(player.title).toHaveText(/^Your aim: \d+%$/);
  await expect(player.button('Play again')).toBeHidden();
  await page.goBack();
  await expect(player.title).toHaveText('You won in 3 shots');
  await player.openReview();
  await player.tab('Mini');
  await expect(player.title).toHaveText('You won in 3 shots');
});

test('a click on a bar of the chart goes to that shot', async ({ player, page }) => {
  await player.open('#classic', { battle: lostBattle() });
  const { shots } = await player.state('battle');
  await player.openReview();
  const { x, y, width } = await page.locator('#bars').boundingBox();
  for (const n of [5, 10, shots - 4, 1, shots]) {
    await page.mouse.click(x + (width * (n - 0.5)) / shots, y + 20);
    await expect(player.title).toHaveText(new RegExp(`^Shot ${n}(, a miss|: \\w+ was the better shot)$`));
  }
});

test('on a phone the review’s arrows and their sentence show together', async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await player.open('#classic', { battle: battle(cellsOf(fleet)) });
  await player.openReview();
  await player.button('Next shot').dblclick();
  await expect(player.title).toHaveText('Shot 3, a hit');
  for (const part of [player.button('Next shot'), player.text(/^A3 had/)])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test('counting is done in a worker, or in the page where there is none', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.asked = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (words) {
      window.asked.push(words[0]);
      postMessage.call(this, words);
    };
    if (location.search) delete window.Worker;
  });
  for (const [address, calls] of [
    ['#classic', ['odds', 'reply']],
    ['?no-worker#classic', []],
  ]) {
    await player.open(address, { battle: battle() });
    await expect.poll(() => page.evaluate(() => window.asked.length)).toBe(calls.length && 1);
    await player.button('Odds').click();
    await expect(player.cell('A3')).toHaveAccessibleName(/about 26%/);
    await player.fire('B7');
    await expect(player.text(/You missed B7. The computer/)).toBeVisible();
    expect(await page.evaluate(() => [...new Set(window.asked.slice(1))])).toEqual(calls);
  }
});

test.describe(() => {
  test.use({ keepsTab: false });

  test('a worker that does not arrive leaves the counting to the page', async ({ player, host }) => {
    host.quirk = (path) => path.endsWith('/worker.js') && { status: 404 };
    await player.open('#helper');
    await expect(player.title).toHaveText('Best shot: A3');
  });
});
