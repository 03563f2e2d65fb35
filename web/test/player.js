// What the browser tests share: a host, and a player who uses the page.
import { test as base, expect } from '@playwright/test';
import { cellsOf, engine } from './games.js';
import { startHost } from './host.js';

export { expect };
export * from './games.js';

export const phone = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };

export class Player {
  constructor(page, url) {
    Object.assign(this, { page, url, path: new URL(url).pathname });
    this.status = page.getByRole('status');
    this.alert = page.getByRole('alert');
    this.dialog = page.getByRole('dialog').last();
    this.title = page.getByRole('main').getByRole('heading', { level: 2 });
  }

  /** Stores some slots, each under the keys of its version, before the page is opened. */
  async prepare(slots) {
    await this.page.goto(`${this.url}no-such-page`);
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
    return new Player(await this.page.context().newPage(), this.url);
  }

  key = (name, version) => `battleship${version === 1 ? '' : 2}:${this.path}:${name}`;
  ready = () => expect(this.title).not.toHaveText('Loading…');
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

  /** Turns on a setting under More. */
  async turnOn(name) {
    await this.button('More').click();
    await this.page.getByRole('switch', { name }).check();
    await this.answer('Close');
  }

  async centre(name, side) {
    const { x, y, width, height } = await this.cell(name, side).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async host({}, use) {
    const host = await startHost();
    await use(host);
    host.close();
  },
  async player({ page, host }, use) {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()));
    page.on('request', (request) => request.url().includes(host.origin) || problems.push(request.url()));
    await use(new Player(page, host.url));
    expect(problems).toEqual([]);
  },
});
