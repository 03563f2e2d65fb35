// Checks a screen where it stands: its words in every language, and its access. Each feature's screens.spec.js leads the way.
import axe from 'axe-core';
import { catalogueOf, languages, sentencesOf } from './catalogues.js';
import { expect, phone, test as base } from './player.js';

/** The tour is made in Russian, where a Latin letter gives away what was left in English. */
const russian = 'ru';
const sentences = Object.fromEntries(languages.map(({ code }) => [code, sentencesOf(catalogueOf(code))]));
const otherLanguages = Object.keys(sentences).filter((code) => code !== russian);

const smallPhone = { width: 320, height: 568 };
const desktop = { width: 1280, height: 720 };

/** The stretches of Russian sentences that have a Latin word on purpose, such as the name of a key. */
const mixed = JSON.stringify(catalogueOf(russian))
  .split(/\\.|"|\{\w+:?[\w-]*\}/)
  .filter((words) => /[a-z]/i.test(words) && /[а-я]/i.test(words));

/** A text without those, links and the players' names. */
const withoutIntended = (text) =>
  mixed.reduce((rest, words) => rest.replaceAll(words, ''), text).replace(/http\S+|\b(Ana|Leo|Sam)\b/gi, '');

/** Whatever has a Latin letter, of all that the page could show or say. The names of languages stay as they are. */
export async function englishOn(page) {
  const texts = await page.evaluate(() => {
    const elements = [...document.querySelectorAll('title, body *:not(script, noscript, #grid, [lang])')];
    const all = elements.flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...['aria-label', 'aria-valuetext', 'placeholder', 'title'].map((name) => element.getAttribute(name) ?? ''),
      element instanceof HTMLTextAreaElement ? element.value : '',
    ]);
    return all.filter((text) => /[a-z]/i.test(text));
  });
  return texts.filter((text) => /[a-z]/i.test(withoutIntended(text)));
}

/** Runs in the page: the words that are cut off, or that stick out of the window or of the row of tabs. */
function misfits() {
  const { top } = document.querySelector('.tab').getBoundingClientRect();
  const isCut = (element) =>
    element.scrollWidth > element.clientWidth + 1 || element.getBoundingClientRect().right > innerWidth;
  const labels = [
    ...document.querySelectorAll('.tab, #title, #line, button, .choice, .card, .link-card :is(strong, span)'),
  ];
  return labels
    .filter(
      (each) =>
        each.checkVisibility() && (isCut(each) || (each.matches('.tab') && each.getBoundingClientRect().top !== top)),
    )
    .map((each) => each.textContent.trim());
}

/** Runs in the page. The colour schemes differ in nothing else, so the second needs only the rules about colour. */
async function violations(colourOnly) {
  const options = colourOnly
    ? { runOnly: ['color-contrast', 'link-in-text-block'] }
    : { rules: { 'target-size': { enabled: true } } };
  const { violations } = await window.axe.run({ resultTypes: ['violations'], ...options });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

/** Runs in the page: closes its dialogs, then does what opening More and choosing a language would. */
function chooseLanguage(code) {
  for (const dialog of document.querySelectorAll('dialog[open]')) dialog.close();
  for (const status of document.querySelectorAll('[role=status]')) {
    status.textContent = '';
    delete status.dataset.waiting;
  }
  const choice = Object.assign(document.getElementById('language'), { value: code });
  choice.dispatchEvent(new Event('change', { bubbles: true }));
  return new Promise((resolve) =>
    new MutationObserver(() => resolve()).observe(document.documentElement, { attributeFilter: ['lang'] }),
  );
}

/** Runs in the page: the ids of the screen's parts, which are the same in every language. */
const parts = () => [...document.querySelectorAll('main [id]:not([hidden], [hidden] *)')].map(({ id }) => id);

class Tour {
  #language = russian;
  #player;
  #page;
  #devTools;

  constructor(player, devTools) {
    this.#player = player;
    this.#page = player.page;
    this.#devTools = devTools;
  }

  /** Loads the page, with these slots stored first. */
  open = (address, slots) => this.#player.open(`?lang=${russian}${address}`, slots);

  /** Goes to another address of the open page. */
  go = (place) =>
    this.#page.evaluate((hash) => {
      location.hash = hash;
      return new Promise((resolve) => addEventListener('hashchange', () => requestAnimationFrame(resolve)));
    }, place);

  /** A button, by the key of its words. */
  button = (key) => this.#page.getByRole('button', { name: sentences[this.#language].get(key), exact: true }).last();
  press = (key) => this.button(key).click();

  type = async (box, text) => {
    if (!(await this.#page.locator(box).isVisible())) await this.#page.locator('#unfold').click();
    await this.#page.locator(box).fill(text);
    await this.#page.keyboard.press('Enter');
  };

  /**
   * Checks that the screen's words fit a small phone in every language, and that none is left in English.
   * @param {string} screen
   * @param {() => Promise<void>} [show] Brings up what a change of language takes away, such as a dialog.
   */
  checkWords = (screen, show) => this.#check(screen, show);

  /** Also has axe look at it. That is slow, and finds nothing new on a screen that differs from another only in words. */
  check = (screen, show) => this.#check(screen, show, () => this.#checkAccess(screen));

  async #check(screen, show, inEnglish) {
    const page = this.#page;
    expect.soft(await englishOn(page), `on the way to ${screen}`).toEqual([]);
    const expected = await page.evaluate(parts);
    const missing = (found) => expected.filter((id) => !found.includes(id));
    for (const code of [...otherLanguages, russian]) {
      await page.evaluate(chooseLanguage, code);
      this.#language = code;
      await show?.();
      await expect
        .configure({ soft: true })
        .poll(() => page.evaluate(parts).then(missing), { message: `${screen}, ${code}`, intervals: [20] })
        .toEqual([]);
      expect.soft(await page.evaluate(misfits), `${screen}, ${code}`).toEqual([]);
      if (code === 'en') await inEnglish?.();
    }
    // The status keeps its words until the screen has something new to say.
    await expect
      .configure({ soft: true })
      .poll(() => englishOn(page), { message: screen, intervals: [20] })
      .toEqual([]);
  }

  async #checkAccess(screen) {
    const page = this.#page;
    if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
    for (const [device, viewport, schemes] of [
      ['phone', phone.viewport, ['light', 'dark']],
      ['desktop', desktop, ['dark', 'light']],
    ]) {
      await this.#devTools.send('Emulation.setTouchEmulationEnabled', { enabled: device === 'phone' });
      await page.setViewportSize(viewport);
      expect(await page.evaluate(() => matchMedia('(pointer: coarse)').matches)).toBe(device === 'phone');
      for (const colorScheme of schemes) {
        await page.emulateMedia({ colorScheme });
        const found = await page.evaluate(violations, colorScheme === 'dark');
        expect.soft(found, `${screen}, ${device}, ${colorScheme}`).toEqual([]);
      }
    }
    await page.setViewportSize(smallPhone);
  }
}

export const test = base.extend({
  keepsTab: true,
  async tour({ player, page }, use) {
    const devTools = await page.context().newCDPSession(page);
    await page.setViewportSize(smallPhone);
    await use(new Tour(player, devTools));
    await devTools.detach();
  },
});
