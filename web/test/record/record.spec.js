// What a player who comes back sees: the front cards, the record and rivals.
import { history } from '../support/history.js';
import { expect, phone, sample, test, withClock } from '../support/player.js';

const { links, steps } = JSON.parse(sample('storage-v2-duel-steps.json'));
const cards = (page) => page.locator('#link-cards strong');

test.use(withClock);
test.beforeEach(({ page }) => page.clock.install({ time: new Date('2026-12-29T12:00') }));

test('the front cards introduce the modes, and then follow what needs doing in any tab', async ({ player, page }) => {
  await player.open();
  await expect(cards(page)).toHaveText(['Battle the computer', 'Play a friend', 'Today’s puzzle', 'Today’s fleet']);
  await player.open('', history());
  await expect(cards(page)).toHaveText(['Today’s puzzle', 'Today’s fleet', 'Back to your battle', 'Play a friend']);
  await expect(player.link('Today’s puzzle')).toContainText('3 days');
  await expect(page.locator('.with-dot')).toHaveCount(0);

  const other = await player.another();
  await other.open(`#${links.reply}`);
  await expect(cards(page).first()).toHaveText('Sam is waiting for you');
  for (const tab of [player, other])
    await expect(tab.page.locator('#tab-friends')).toHaveAccessibleDescription('It is your move');
  await player.tab('Friends');
  await page.getByRole('button', { name: /^Sam/ }).click();
  await player.button('Remove “Sam has fired”').click();
  await player.answer('Remove');
  await expect(page.locator('.with-dot')).toHaveCount(0);
});

test('the record says how to begin, and then shows the streak and opens a day', async ({ player, page }) => {
  await player.open('#record');
  await expect(player.text(/^Nothing here yet/)).toBeVisible();
  await player.open('#daily/2026-12-25', history());
  await expect(player.title).toHaveText(/^Your aim: \d+%$/);
  await expect(player.link('Today’s puzzle')).toBeVisible();
  await player.link('Your record').click();
  await expect(player.text('3 days running')).toBeVisible();
  await expect(page.getByRole('img', { name: /^Your aim, oldest first: 62%.* Hard: 100%\.$/ })).toBeVisible();
  await page.getByRole('radio', { name: '25 December: fleet sunk late, puzzle not begun' }).check();
  await player.press('ArrowLeft');
  await expect(player.link('The fleet of 24 December')).toBeVisible();
  await expect(page.getByRole('radio', { name: /^30 December/ })).toBeDisabled();
  await player.button('Earlier month').click();
  await player.link('The puzzle of 1 November').click();
  await expect(player.title).toHaveText('The puzzle of 1 November');
  await page.goBack();
  await page.getByRole('radio', { checked: true }).press('ArrowDown');
  await expect(page.getByRole('radio', { name: /^8 November/ })).toBeFocused();
});

test('a rival’s row keeps the focus when another tab stores something else', async ({ player, page }) => {
  await player.open('#friends', history());
  await player.button('Rematch: Leo').focus();
  await page.evaluate((key) => dispatchEvent(new StorageEvent('storage', { key })), player.key('settings'));
  await page.clock.runFor(200);
  await expect(player.button('Rematch: Leo')).toBeFocused();
});

test('a rematch from a rival’s row keeps the friend and the rules', async ({ player, page }) => {
  await player.open(
    '#friends',
    Object.values(steps).findLast((slots) => `watched/${links.result}` in slots),
  );
  await player.button('Rematch: Ana').click();
  await player.reload();
  await expect(player.title).toHaveText('A rematch with Ana');
  await expect(page.getByRole('gridcell')).toHaveCount(64);
  await player.button('Ready').click();
  await player.answer('No name');
  expect(await player.shared()).toMatch(/^Battleship: a rematch \(8×8\)\? You lead 1–0\.\n/);
});

test.describe(() => {
  test.use(phone);

  test('a third win in a row offers the next level, and the ending fits a phone', async ({ player }) => {
    const { record, battle } = history();
    await player.open('#classic', { battle, record: { ...record, run: { level: 'normal', wins: 2 } } });
    await player.fire(...(await player.hidden('battle')).filter((cell) => cell !== 'C10'));
    await expect(player.button('Try Hard')).toBeVisible();
    expect(await player.overflow()).toEqual([0, 0]);
    await player.button('Try Hard').click();
    await expect(player.text('Classic, against Hard')).toBeVisible();
  });
});
