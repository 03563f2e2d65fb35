// Times how long an early shot holds up the page, with the odds showing and
// Chromium's CPU slowed four times. From each click until the odds are drawn and
// the computer has answered, it takes the longest wait of a timer that is always due.
import { chromium } from '@playwright/test';
import { stored } from '../test/games.js';
import { launchOptions, startHost } from '../test/host.js';
import { Player } from '../test/player.js';
import { row, spread } from './table.js';

const games = 15;
const shotsEach = 8;

const host = await startHost();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
const player = new Player(page, host.url);
const devtools = await page.context().newCDPSession(page);

/** Runs in the page. Resolves to the longest wait once the next shot has been answered. */
function watchNextShot() {
  const isSettled = () =>
    document.querySelector('[data-board=enemy] [data-cell]:not([aria-disabled])[aria-label*="%"]');
  window.longest = new Promise((resolve) => {
    let longest = 0;
    let last = performance.now();
    let clicked = Infinity;
    addEventListener('click', () => (clicked = performance.now()), { once: true });
    const tick = () => {
      const now = performance.now();
      if (now > clicked) longest = Math.max(longest, now - last);
      last = now;
      if (now > clicked + 200 && isSettled()) setTimeout(() => (clicked = -1), 100);
      if (clicked < 0) resolve(longest);
      else setTimeout(tick, 4);
    };
    tick();
  });
}

console.log(`Chromium ${browser.version()} slowed four times, milliseconds that a shot holds the page`);
row('rules', 'shots', 'count', 'median', '99%', 'worst');
for (const rules of ['classic', 'five-ships']) {
  const times = [];
  for (let n = 1; n <= games; n++) {
    process.stderr.write(`${rules}: ${n} of ${games}\r`);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await player.open('#classic', { battle: stored({ rules, opponent: 'hard' }, [], { odds: true }) });
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    for (let shot = 0; shot < shotsEach; shot++) {
      const likely = page.locator('[data-board=enemy] [data-cell]:not([aria-disabled])', { hasText: '%' }).first();
      const { x, y } = await player.centre(await likely.getAttribute('data-cell'));
      await page.evaluate(watchNextShot);
      await page.mouse.click(x, y);
      times.push(await page.evaluate(() => window.longest));
    }
  }
  row(rules, `first ${shotsEach}`, ...spread(times));
}

await browser.close();
host.close();
