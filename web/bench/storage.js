// Times the page in Chromium with a long history: a finished fleet and puzzle for each day, and finished duels,
// half as host and half as guest. Each time runs from the player's action until its result is painted.
import { readFile } from 'node:fs/promises';
import { loadavg } from 'node:os';
import { chromium } from '@playwright/test';
import { history as someHistory } from '../test/history.js';
import { launchOptions, startHost } from '../test/host.js';
import { engine, site } from '../test/node/site.js';
import { dayPuzzle, Player } from '../test/player.js';
import { row } from './table.js';

const { fleetText } = await site('engine/fleets.js');
const { addDays, today } = await site('state/dates.js');

const histories = [
  { dailies: 365, duels: 50 },
  { dailies: 1095, duels: 200 },
];
const runs = 3;

const { signal } = new AbortController();
const { spelling: rules, cells } = engine.rules('classic');
const dateOf = (n) => addDays(today(), -n);

/** The shots of a game of usual length: 35 at water, and then the ships. */
function shotsAt(fleet) {
  const water = cells.flat().filter((cell) => !fleet.flat().includes(cell));
  return [...water.slice(0, 35), ...fleet.flat()];
}

const sink = (save, fleet) => shotsAt(fleet).reduce((before, cell) => engine.shoot(before, cell), save);

/** The slots of one finished duel, in version 2. */
async function duelSlots(n) {
  const [hosts, guests] = [await engine.randomFleet(rules, signal), await engine.randomFleet(rules, signal)];
  const invitation = engine.invite({ rules, fleet: hosts, name: 'Ana' });
  const hunt = sink(engine.readDuel(invitation).hunt, hosts);
  const reply = engine.answerDuel(invitation, { save: hunt, help: [] }, { name: 'Sam', fleet: guests });
  // Each side's miss passes the turn, so they miss in turn until the host sinks everything.
  const [hostsShots, guestsShots] = [shotsAt(guests), shotsAt(hosts)];
  const shots = hostsShots.flatMap((cell, i) => (i < 35 ? [cell, guestsShots[i]] : [cell]));
  const battle = shots.reduce((before, cell) => engine.shoot(before, cell), engine.readDuel(reply).battle);
  const result = engine.answerDuel(reply, { save: battle, help: [] });

  const over = { version: 2, since: Date.parse(dateOf(n)), ended: dateOf(n) };
  const game = (id, more) => ({ [id]: { ...over, id, ...more } });
  if (n % 2) return { [`invited/${invitation}`]: over, ...game(`host/${reply}`, { save: battle }) };
  const guest = { save: hunt, fleet: fleetText(guests), name: 'Sam', counted: true };
  return { ...game(`guest/${invitation}`, guest), [`watched/${result}`]: over };
}

function dailySlot(n) {
  const [date, { fleet }] = [dateOf(n), engine.daily(dateOf(n))];
  const save = sink(engine.newGame({ rules, enemyFleet: fleet }), fleet);
  return { [`daily/${date}`]: { version: 2, id: `daily/${date}`, save, begun: date, ended: date } };
}

async function puzzleSlot(n) {
  const date = dateOf(n);
  const { link, rules, grade } = await engine.dailyPuzzle(date, signal);
  const moves = [{ mark: 'ship', cells: dayPuzzle(date).ships }];
  const solved = { moves, done: 1, hints: 0, milliseconds: 300_000, begun: date, ended: date };
  return { [`puzzle/${date}/${link}`]: { version: 3, rules: rules.spelling, grade, ...solved } };
}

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
  for (const visit of ['migrate', 'next visit']) {
    await page.goto(url);
    times[visit] = await timing();
  }
  times['open Friends'] = await time(['#games li', 'Played'], () => player.tab('Friends'));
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
  times['open backup'] = await time(['dialog[open]', 'You can undo that'], choose);
  times.restore = await time(['#backup-note', 'restored'], () => player.answer('Restore'));
  await page.close();
  return times;
}

const host = await startHost();
const browser = await chromium.launch(launchOptions);
const days = [];
const duels = [];

console.log(`Chromium ${browser.version()}, milliseconds in ${runs} runs`);
row('days, duels', '', 'best', 'median', 'worst');
for (const history of histories) {
  while (days.length < history.dailies) days.push({ ...dailySlot(days.length), ...(await puzzleSlot(days.length)) });
  while (duels.length < history.duels) duels.push(await duelSlots(duels.length));
  const dates = days.map((_, n) => dateOf(n));
  const record = { ...someHistory().record, days: dates, puzzleDays: dates };
  const slots = Object.assign({ record, aims: someHistory().aims }, ...days, ...duels);

  const all = [];
  for (let run = 0; run < runs; run++) all.push(await measure(browser, host.url, slots));
  for (const name of Object.keys(all[0])) {
    const times = all.map((run) => Math.round(run[name])).sort((a, b) => a - b);
    row(`${history.dailies}, ${history.duels}`, name, times[0], times[runs >> 1], times.at(-1));
  }
}
console.log(`Load average: ${loadavg()[0].toFixed(1)}`);

await browser.close();
host.close();
