// Adding a language takes one folder and one row, and then no English is left.
import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { languages, madeUp } from '../support/catalogues.js';
import { repo } from '../support/host.js';
import { expect, test } from '../support/player.js';
import { names, tour } from '../support/tour.js';

test.describe.configure({ mode: 'default' });
test.use({ locale: `${madeUp.row.code}-XX` });

let copy;
test.beforeAll(async () => {
  copy = await mkdtemp(join(tmpdir(), 'battleship-'));
  for (const part of ['go.mod', 'engine', 'wasm', 'web/site', 'web/tool']) {
    await cp(join(repo, part), join(copy, part), { recursive: true });
  }
  const text = join(copy, 'web/site/text');
  await writeFile(join(text, 'languages.json'), JSON.stringify([...languages, madeUp.row]));
  await mkdir(join(text, madeUp.row.code));
  for (const [topic, sentences] of Object.entries(madeUp.catalogue)) {
    await writeFile(join(text, madeUp.row.code, `${topic}.json`), JSON.stringify(sentences));
  }
  await promisify(execFile)('go', ['run', './web/tool', 'build'], { cwd: copy });
});
test.afterAll(() => rm(copy, { recursive: true }));
test.beforeEach(({ host, player }) => (host.sites[player.path] = join(copy, 'dist')));

/** Whatever has a Latin letter, of all that the page could show or say. Links, and the names of languages, stay as they are. */
async function englishOn(page) {
  const texts = await page.evaluate(() => {
    const elements = [...document.querySelectorAll('title, body *:not(script, noscript, #grid, [lang])')];
    return elements.flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...['aria-label', 'aria-valuetext', 'placeholder', 'title'].map((name) => element.getAttribute(name) ?? ''),
      element instanceof HTMLTextAreaElement ? element.value : '',
    ]);
  });
  return texts.filter((text) => /[a-z]/i.test(text.replace(names, '').replace(/http\S+/, '')));
}

test('no screen has English in a made-up language', async ({ player, page }) => {
  await tour(player, madeUp.catalogue, async (screen) => expect.soft(await englishOn(page), screen).toEqual([]));
  await expect(page.locator('html')).toHaveAttribute('lang', madeUp.row.code);
});

for (const [file, what] of [
  ['main.js', 'before any module has loaded'],
  [`${madeUp.row.code}.js`, 'without the rest of its words'],
  ['battleship.wasm', 'without its engine'],
]) {
  test(`the page speaks that language ${what}`, async ({ player, page, host }) => {
    host.quirk = (path) => path.endsWith(`/${file}`) && { status: 503 };
    await page.goto(player.url);
    await expect(player.title).toHaveText(madeUp.catalogue.boot.failed);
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
  expect(host.asked.filter((path) => path.endsWith(`/${madeUp.row.code}.js`))).toEqual([]);
});
