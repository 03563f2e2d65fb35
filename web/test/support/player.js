// What the browser tests share: a host, and a player who uses the page.
import { test as base, expect } from '@playwright/test';
import { cellsOf, engine } from './games.js';
import { startHost } from './host.js';
import { KeptTab, newTab } from './tab.js';

export { expect };
export * from './games.js';

export const phone = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };

/**
 * For `test.use`, where tests leave the host as it is: they then share it, and a tab that has the page's files cached.
 * Each still starts with empty storage.
 */
export const returning = { keepsTab: true };

/** The same, for tests that all set the clock. In any other a clock costs the tab. */
export const withClock = { keepsTab: true, keepsClock: true };

const emptyPage = (url) => `${url}no-such-page`;

/** Runs in the page: waits until it has done loading. */
function firstScreen() {
  return new Promise((resolve) => {
    const look = () => {
      if (['boot', 'loading'].includes(document.getElementById('stage')?.dataset.screen ?? 'boot')) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, attributeFilter: ['data-screen'] });
    look();
  });
}

export class Player {
  constructor(page, url) {
    Object.assign(this, { page, url, path: new URL(url).pathname });
    this.status = page.getByRole('status').last();
    this.alert = page.getByRole('alert').getByRole('paragraph');
    this.dialog = page.getByRole('dialog').last();
    this.title = page.getByRole('main').getByRole('heading', { level: 2 });
  }

  /** Stores some slots, each under the keys of its version, before the page is opened. */
  async prepare(slots) {
    if (this.page.url() !== emptyPage(this.url)) await this.page.goto(emptyPage(this.url));
    await this.store(slots);
  }

  /** Opens the page, with these slots stored first. */
  async open(fragment = '', slots = {}) {
    // Leaving first makes it a real load, even if only the fragment differs.
    if (Object.keys(slots).length || this.page.url() !== 'about:blank') await this.prepare(slots);
    await this.page.goto(this.url + fragment);
    await this.ready();
  }

  /** Writes storage behind the page's back: a tab is not told of its own writes. */
  async store(slots) {
    const entries = Object.entries(slots).map(([name, value]) => [
      this.key(name, value.version),
      typeof value === 'string' ? value : JSON.stringify(value),
    ]);
    await this.page.evaluate((list) => list.forEach(([key, text]) => localStorage.setItem(key, text)), entries);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Another tab of the same browser. */
  async another() {
    return new Player(await newTab(this.page.context()), this.url);
  }

  key = (name, version) => `battleship${version === 1 ? '' : 2}:${this.path}:${name}`;
  /** An assertion would look only twice a second by the time that the page is ready. */
  ready = () => this.page.evaluate(firstScreen);
  cell = (name, side = 'enemy') => this.page.locator(`[data-board=${side}] [data-cell=${name}]`);
  button = (name) => this.page.getByRole('button', { name, exact: true });
  answer = (name) => this.dialog.getByRole('button', { name, exact: true }).click();
  link = (name) => this.page.getByRole('link', { name });
  tab = (name) => this.page.getByRole('link', { name, exact: true }).click();
  text = (text) =>
    this.page.getByRole('main').getByText(text).filter({ visible: true }).and(this.page.locator(':not([role=status])'));
  slot = (name, version) => this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), this.key(name, version));
  state = async (name) => engine.state(engine.restore((await this.slot(name)).save));
  hidden = async (name) => cellsOf((await this.slot(name)).save.split(':')[3]);
  /** The fleet that the second seat fires at. */
  ownFleet = async (name) => cellsOf((await this.slot(name)).save.split(':')[4]);
  shared = () => this.dialog.getByRole('textbox').inputValue();
  overflow = () =>
    this.page.evaluate(() => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
      return [scrollWidth - clientWidth, scrollHeight - clientHeight];
    });

  async fire(...cells) {
    for (const name of cells) await this.cell(name).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(text, label = 'Cell to fire at') {
    await this.page.getByRole('textbox', { name: label }).fill(text);
    await this.page.keyboard.press('Enter');
  }

  /** Closes the dialog that has something to share, and returns its link's fragment. */
  async takeLink() {
    const [, fragment] = (await this.shared()).match(/\S[^]*\nhttp\S+(#\S+)$/);
    await this.answer('Close');
    return fragment;
  }

  /** On the Friends tab, unfolds the games of every rival. */
  async unfoldRivals() {
    await expect(this.title).toHaveText('Play a friend');
    for (const rival of await this.page.locator('.person').all()) await rival.click();
  }

  /** Goes to the daily fleet by way of the Battle tab. */
  async openDaily() {
    await this.tab('Battle');
    await this.link('Daily fleet').click();
  }

  /** Opens a screen that More leads to. */
  async underMore(name) {
    await this.button('More').click();
    await this.dialog.getByRole('link', { name }).click();
  }

  /** Turns on a setting under More. */
  async turnOn(name) {
    await this.button('More').click();
    await this.page.getByRole('switch', { name }).check();
    await this.answer('Close');
  }

  /** Stops the page's clock. Before the page is opened, that holds the computer's first shot. */
  async stopClock() {
    await this.page.clock.install();
    await this.page.clock.pauseAt(Date.now() + 600_000);
  }

  /** Skips the pauses before the computer's shots until the title matches. The clock must be installed. */
  async hurryUntil(title) {
    const titleLater = () => this.page.clock.fastForward(1000).then(() => this.title.textContent());
    await expect.poll(titleLater, { intervals: [20] }).toMatch(title);
  }

  // Specs reach the choices of the arranging screen, and the review, only through these.

  async #unfold(name, control) {
    const opener = this.page.getByRole('button', { name });
    if ((await opener.getAttribute('aria-expanded')) === 'false') await opener.click();
    return control;
  }

  #inRules = (control) => this.#unfold(/Change$/, control);
  #inWays = (control) => this.#unfold('More ways to place', control);

  /** Each resolves to a control, having brought it into sight. */
  presets = () => this.#inRules(this.page.getByRole('group', { name: 'Rules' }).getByRole('radio'));
  preset = (name) => this.#inRules(this.page.getByRole('radio', { name }));
  level = (name) => this.#inRules(this.page.getByRole('radio', { name }));
  hideWellButton = () => this.#inWays(this.button('Hide well'));
  fleetBox = () => this.#inWays(this.page.getByRole('textbox', { name: 'Type the fleet' }));

  chooseRules = async (name) => (await this.preset(name)).check();
  chooseLevel = async (name) => (await this.level(name)).check();
  hideWell = async () => (await this.hideWellButton()).click();
  typeFleet = async (text) => (await this.fleetBox()).fill(text);
  openHouseRules = () => this.#inRules(this.button('House rules')).then((opener) => opener.click());

  /** Fills in the open form of house rules, by the names of its fields. */
  async setHouseRules(values) {
    for (const [name, value] of Object.entries(values))
      await this.page.getByRole('combobox', { name }).selectOption(`${value}`);
  }

  /** From an ending, opens the review at its first shot. */
  async openReview() {
    await this.button('Review').click();
    await this.page.getByRole('slider').press('Home');
  }

  async centre(name, side) {
    const { x, y, width, height } = await this.cell(name, side).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
}

export const test = base.extend({
  keepsTab: [false, { option: true }],
  keepsClock: [false, { option: true }],
  /** Whether a request to another host fails the test even if the page's Content Security Policy lets it through. */
  watchesRequests: [false, { option: true }],
  /** The host and the tabs that a worker's tests share, the tabs by their options. */
  kept: [
    async ({ browser }, use) => {
      const kept = {
        host: await startHost(),
        tabs: new Map(),
        openTab: (keepsClock) => KeptTab.open(browser, keepsClock),
      };
      await use(kept);
      for (const tab of kept.tabs.values()) await tab.close();
      kept.host.close();
    },
    { scope: 'worker' },
  ],
  async host({ keepsTab, kept }, use) {
    if (keepsTab) return use(kept.host);
    const host = await startHost();
    await use(host);
    host.close();
  },
  // After a failure Playwright starts another worker, so no tab outlasts one.
  async page(
    {
      context,
      keepsTab,
      keepsClock,
      watchesRequests,
      kept,
      viewport,
      hasTouch,
      isMobile,
      colorScheme,
      locale,
      timezoneId,
    },
    use,
    info,
  ) {
    if (watchesRequests) return use(await context.newPage());
    if (!keepsTab) return use(await newTab(context));
    const options = JSON.stringify([keepsClock, viewport, hasTouch, isMobile, colorScheme, locale, timezoneId]);
    if (!kept.tabs.has(options)) kept.tabs.set(options, await kept.openTab(keepsClock));
    const tab = kept.tabs.get(options);
    await use(tab.page);
    if (info.errors.length || (await tab.reset(emptyPage(kept.host.url), colorScheme))) return;
    kept.tabs.delete(options);
    await tab.close();
  },
  async player({ page, host, watchesRequests }, use) {
    const problems = [];
    const expectHost = (target) => target.url().includes(host.origin) || problems.push(target.url());
    const listeners = Object.entries({
      pageerror: (error) => problems.push(error.message),
      console: (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()),
      framenavigated: (frame) => frame.url() === 'about:blank' || expectHost(frame),
      ...(watchesRequests && { request: expectHost }),
    });
    for (const [event, listener] of listeners) page.on(event, listener);
    await use(new Player(page, host.url));
    for (const [event, listener] of listeners) page.off(event, listener);
    expect(problems).toEqual([]);
  },
});
