// Printing: what needs a browser's pages and colours.
import { expect, phone, test } from '../support/player.js';

test.use({ ...phone, colorScheme: 'dark' });

const pagesOn = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

test('a puzzle prints on one page in black on white, and a sheet on two until the player is back', async ({
  player,
  page,
}) => {
  // As on a phone, print() returns at once.
  await page.addInitScript(() => (window.print = () => (window.prints = (window.prints ?? 0) + 1)));
  await player.open('#puzzle');
  await player.button('Another').click();
  await player.button('Print a sheet').evaluate((button) => [button.click(), button.click()]);
  await page.waitForFunction(() => window.prints);
  expect([await pagesOn(page, 'A4'), await pagesOn(page, 'Letter')]).toEqual([2, 2]);

  await player.title.tap();
  expect(await pagesOn(page, 'Letter')).toBe(1);
  await player.button('Print').click();
  expect(await page.evaluate(() => window.prints)).toBe(2);

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body > :visible')).toHaveId('printout');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  const inks = await page.locator('#printout *').evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
  expect(new Set(inks)).toEqual(new Set(['rgb(0, 0, 0)']));

  await page.goto(`${player.url}#mini`);
  await expect(page.getByRole('main')).toBeVisible();
});
