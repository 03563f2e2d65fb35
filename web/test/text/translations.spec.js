// Choosing a language. Each feature's screens.spec.js checks the words of its screens.
import { catalogueOf } from '../support/catalogues.js';
import { battle, expect, test } from '../support/player.js';
import { englishOn } from '../support/tour.js';

const russian = catalogueOf('ru');

test.describe(() => {
  test.use({ locale: 'ru-RU' });

  for (const [file, what] of [
    ['main.js', 'before any module has loaded'],
    ['ru.js', 'without the rest of its words'],
    ['battleship.wasm', 'without its engine'],
  ]) {
    test(`the page speaks the browser’s language ${what}`, async ({ player, page, host }) => {
      host.quirk = (path) => path.endsWith(`/${file}`) && { status: 503 };
      await page.goto(player.url);
      await expect(player.title).toHaveText(russian.boot.failed);
      await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
      expect(await englishOn(page)).toEqual([]);
    });
  }

  test('the address chooses a language before the browser does, and no other is fetched', async ({
    player,
    page,
    host,
  }) => {
    await player.open('?lang=EN');
    await expect(player.title).toHaveText('Fire when ready');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    expect(host.asked.filter((path) => path.endsWith('/ru.js'))).toEqual([]);
  });
});

test('a choice under More changes the page in place, and no English shows at the next visit', async ({
  player,
  page,
}) => {
  await player.open('#classic', { battle: battle(['C10']), aims: 'damaged' });
  await page.getByRole('textbox').fill('j5');
  await player.button('Shot log').click();
  await player.button('More').click();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Русский');
  await player.answer(russian.page.close);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  await expect(player.cell('C10')).toHaveAccessibleName(/^В10, /);
  await expect(page.getByRole('textbox')).toHaveValue('j5');
  await expect(page.getByRole('listitem')).toHaveText([/В10/]);
  await expect(player.alert).toHaveText(/^[^a-z]+$/i);

  await player.type('E10', russian.play.cellBox);
  await expect(player.status).toContainText(russian.typing.lookAlike.replace('{letter}', 'E'));
  await player.type('д10', russian.play.cellBox);
  expect((await player.state('battle')).log.map(({ cell }) => cell)).toEqual(['C10', 'E10']);

  await page.addInitScript(() => {
    window.painted = new Set();
    const look = () =>
      window.painted.add(`${document.title} ${document.body?.innerText ?? ''}`) && requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
  await player.reload();
  await expect(player.cell('E10')).toHaveAccessibleName(/^Д10, /);
  expect(await page.evaluate(() => [...window.painted].filter((text) => /[a-z]{2}/i.test(text)))).toEqual([]);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow', locale: 'es-MX' });

  test('the browser’s language plays offline, and so does another that is chosen then', async ({
    player,
    page,
    host,
  }) => {
    await player.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.down = true;
    await page.reload();
    await expect(player.title).toHaveText(catalogueOf('es').play.fireWhenReady);
    await page.locator('#open-more').click();
    await page.getByRole('combobox').selectOption('Deutsch');
    await expect(page).toHaveTitle('Schiffe versenken');
  });
});

test('the debugging grid and the installed app are in the page’s language', async ({ player, page }) => {
  async function appName() {
    const href = await page.locator('link[rel=manifest]').getAttribute('href');
    return (await (await page.request.get(player.url + href)).json()).name;
  }
  await player.open('?lang=ru&debug');
  await expect(page.locator('pre')).toHaveText(/^\s*А Б В Г\s/);
  expect(await appName()).toBe('Морской бой');
  await player.button(catalogueOf('ru').boot.more).click();
  await page.getByRole('combobox').selectOption('de');
  await expect.poll(appName).toBe('Schiffe versenken');
});
