// Times how long an early shot holds up the page, with the odds showing and
// Chromium's CPU slowed four times. For each shot it takes the longest task on the
// page's thread, from the press until the odds are drawn and the computer has
// answered, and the time from the click until its result is painted.
import { chromium } from '@playwright/test';
import { stored } from '../test/support/games.js';
import { launchOptions, startHost } from '../test/support/host.js';
import { Player } from '../test/support/player.js';
import { row, spread } from './table.js';

const games = 15;
const shotsEach = 8;

/** Milliseconds for which a finger holds the button down. */
const pressTime = 80;

const host = await startHost();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
const player = new Player(page, host.url);
const devtools = await page.context().newCDPSession(page);

/** Runs in the page. The browser reports no task under 50 ms, and no click under 16. */
function observe() {
  window.worst = { longtask: 50, event: 16 };
  for (const type of Object.keys(window.worst)) {
    const observer = new PerformanceObserver((list) => {
      const entries = list.getEntries().filter(({ name }) => type === 'longtask' || name === 'click');
      window.worst[type] = Math.max(window.worst[type], ...entries.map(({ duration }) => duration));
    });
    observer.observe({ type, durationThreshold: 16 });
  }
}

/** Runs in the page. Resolves to a likely cell's centre, once the odds show and it is the player's turn. */
async function nextShot() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 250));
    const figure = document.querySelector('[data-board=enemy] [data-cell]:not([aria-disabled]) b:not(:empty)');
    if (!figure) continue;
    const { x, y, width, height } = figure.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }
}

const takeWorst = () => [window.worst, (window.worst = { longtask: 50, event: 16 })][0];

console.log(`Chromium ${browser.version()} slowed four times, milliseconds for each of the first ${shotsEach} shots`);
row('rules', '', 'shots', 'median', '99%', 'worst');
for (const rules of ['classic', 'five-ships']) {
  const shots = [];
  for (let n = 1; n <= games; n++) {
    process.stderr.write(`${rules}: ${n} of ${games}\r`);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await player.open('#classic', { battle: stored({ rules, opponent: 'hard' }, [], { odds: true }) });
    await page.evaluate(observe);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    let cell = await page.evaluate(nextShot);
    for (let shot = 0; shot < shotsEach; shot++) {
      await page.mouse.move(...cell);
      await page.evaluate(nextShot);
      await page.evaluate(takeWorst);
      await page.mouse.down();
      await page.waitForTimeout(pressTime);
      await page.mouse.up();
      cell = await page.evaluate(nextShot);
      shots.push(await page.evaluate(takeWorst));
    }
  }
  row(rules, 'longest task', ...spread(shots.map(({ longtask }) => longtask)));
  row(rules, 'until painted', ...spread(shots.map(({ event }) => event)));
}

await browser.close();
host.close();
