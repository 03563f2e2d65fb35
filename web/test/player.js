// What the browser tests share: a host, and a player who uses the page.
import { test as base, expect } from '@playwright/test';
import { load } from '../../dist/battleship.js';
import { startHost } from './host.js';

export { expect };
export const engine = await load();

export const miniFleet = 'C1 A2 C3';
export const fleet = 'A1-A2-A3-A4 C1-C2-C3 E1-E2-E3 G1-G2 I1-I2 A9-A10 C10 E10 G10 J10';
export const cellsOf = (ships) => ships.split(/[ ,-]/);
export const phone = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };

/** A stored game, after some shots of the player's. */
export function stored(options, shots = [], extra = {}) {
  const game = engine.newGame(options);
  for (const cell of shots) engine.shoot(game, cell);
  return { version: 1, id: `id${Math.random()}`, save: engine.save(game), ...extra };
}
export const mini = (shots) => stored({ enemyFleet: miniFleet }, shots);
export const battle = (shots) => stored({ rules: 'classic', opponent: 'normal', enemyFleet: fleet, ownFleet: fleet.replace('J10', 'J5') }, shots);

/** A battle that the computer has won, as the player fired only at water. */
export function losingBattle() {
  const game = engine.newGame({ rules: 'five-ships', opponent: 'normal', enemyFleet: 'j6-j7-j8-j9-j10 i7-i8-i9-i10 h8-h9-h10 g8-g9-g10 f9-f10' });
  const ships = cellsOf('J6 J7 J8 J9 J10 I7 I8 I9 I10 H8 H9 H10 G8 G9 G10 F9 F10');
  const cells = [...'ABCDEFGHIJ'].flatMap((row) => Array.from({ length: 10 }, (_, i) => row + (i + 1))).filter((cell) => !ships.includes(cell));
  for (const cell of cells) {
    engine.shoot(game, cell);
    engine.reply(game);
    if (engine.state(game).winner) return { version: 1, id: 'lost', save: engine.save(game) };
  }
  return losingBattle();
}

export class Player {
  constructor(page, url) {
    Object.assign(this, { page, url, prefix: `battleship:${new URL(url).pathname}:` });
    this.status = page.getByRole('status');
    this.alert = page.getByRole('alert');
    this.title = page.getByRole('main').getByRole('heading', { level: 2 });
  }

  /** Opens the page, with these slots stored first. */
  async open(fragment = '', slots = {}) {
    await this.page.goto(`${this.url}no-such-page`);
    const entries = Object.entries(slots).map(([name, value]) => [this.prefix + name, typeof value === 'string' ? value : JSON.stringify(value)]);
    await this.page.evaluate((list) => list.forEach(([key, text]) => localStorage.setItem(key, text)), entries);
    await this.page.goto(this.url + fragment);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready = () => expect(this.title).not.toHaveText('Loading…');
  cell = (name, side = 'enemy') => this.page.locator(`[data-board=${side}] [data-cell=${name}]`);
  button = (name) => this.page.getByRole('button', { name, exact: true });
  tab = (name) => this.page.getByRole('link', { name, exact: true }).click();
  text = (text) => this.page.getByRole('main').getByText(text).filter({ visible: true }).and(this.page.locator(':not([role=status])'));
  slot = (name) => this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), this.prefix + name);
  state = async (name) => engine.state(engine.restore((await this.slot(name)).save));
  hidden = async (name) => cellsOf((await this.slot(name)).save.split(':')[3]);

  async fire(...cells) {
    for (const name of cells) await this.cell(name).click();
  }

  async type(text, label = 'Cell to fire at') {
    await this.page.getByRole('textbox', { name: label }).fill(text);
    await this.page.keyboard.press('Enter');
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
    page.on('request', (request) => request.url().startsWith(host.origin) || problems.push(request.url()));
    await use(new Player(page, host.url));
    expect(problems).toEqual([]);
  },
});
