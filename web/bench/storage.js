// Times the page in Chromium with a long history. Each time runs from the player's action until its result is painted.
import { readFile } from 'node:fs/promises';
import { loadavg } from 'node:os';
import { chromium } from '@playwright/test';
import { history as someHistory } from '../test/support/history.js';
import { launchOptions, startHost } from '../test/support/host.js';
import { Player } from '../test/support/player.js';
import { playedFor } from './history.js';
import { row } from './table.js';

const histories = [
  { days: 365, duels: 100 },
  { days: 3653, duels: 1000 },
];
const runs = 5;

/** Runs in the page. Notes when the first click or choice of a file comes, and when some text is then painted. */
function timeUntil([selector, words]) {
  window.timing = new Promise((resolve) => {
    let start = 0;
    const look = () => {
      const isThere = [...document.querySelectorAll(selector)].some(({ textContent }) => textContent.includes(words));
      if (isThere) setTimeout(() => resolve(performance.now() - start));
      else requestAnimationFrame(look);
    };
    const begin = () => {
      start ||= performance.now();
      requestAnimationFrame(look);
    };
    if (document.readyState === 'loading') return look();
    for (const type of ['click', 'change']) addEventListener(type, begin, { capture: true, once: true });
  });
}

async function measure(browser, url, slots) {
  const page = await browser.newPage({ serviceWorkers: 'block', reducedMotion: 'reduce' });
  const player = new Player(page, url);
  const timing = () => page.evaluate(() => window.timing);
  async function time(until, action) {
    await page.evaluate(timeUntil, until);
    await action();
    return timing();
  }

  await page.addInitScript(timeUntil, ['main h2', 'Fire when ready']);
  await player.prepare(slots);
  const times = {};
  for (const visit of ['first visit', 'visit']) {
    await page.goto(url);
    times[visit] = await timing();
  }
  times['open Friends'] = await time(['#games', 'Friend 0'], () => player.tab('Friends'));
  await player.button('More').click();
  times['open record'] = await time(['#figures', 'longest'], () => player.link('Your record').click());
  await player.button('More').click();
  const download = page.waitForEvent('download');
  times['save backup'] = await time(['#backup-note', 'saving'], () => player.answer('Save a backup'));
  const file = {
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: await readFile(await (await download).path()),
  };
  const choose = () => page.getByLabel('Restore a backup').setInputFiles(file);
  times['restore it here'] = await time(['#backup-note', 'no games to add'], choose);
  const characters = await page.evaluate(() => Object.entries(localStorage).flat().join('').length);
  await page.close();
  return { ...times, 'kB stored': characters / 1000, 'kB in the backup': file.buffer.length / 1000 };
}

const host = await startHost();
const browser = await chromium.launch(launchOptions);

console.log(`Chromium ${browser.version()}, milliseconds in ${runs} runs`);
row('days, duels', '', 'best', 'median', 'worst');
for (const history of histories) {
  history.slots = { ...(await playedFor(history.days, history.duels)), aims: someHistory().aims };
}
// They take turns, so that a busy machine slows both alike.
for (let run = 0; run < runs; run++) {
  for (const history of histories) (history.all ??= []).push(await measure(browser, host.url, history.slots));
}
for (const { days, duels, all } of histories) {
  for (const name of Object.keys(all[0])) {
    const times = all.map((run) => Math.round(run[name])).sort((a, b) => a - b);
    row(`${days}, ${duels}`, name, times[0], times[runs >> 1], times.at(-1));
  }
}
console.log(`Load average: ${loadavg()[0].toFixed(1)}`);

await browser.close();
host.close();
