// Times the bridge in Chromium through 100 battles against the hard computer,
// in which the player asks for the odds and follows the hint at every move.
import { chromium } from '@playwright/test';
import { launchOptions, startHost } from '../test/host.js';
import { row, spread } from './table.js';

const gamesPerRules = 50;

const host = await startHost();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(`${host.origin}/blank`);
await page.evaluate(async (url) => {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => (window.wasm = await instantiate(...args));
  window.engine = await (await import(url)).load();
}, `${host.url}battleship.js`);

function playOne(rules) {
  const { engine } = window;
  const times = [];
  const timed = (name, ...args) => {
    const start = performance.now();
    const value = engine[name](...args);
    times.push([name, performance.now() - start]);
    return value;
  };
  const game = engine.newGame({ rules, opponent: 'hard' });
  for (let state; (state = timed('state', game)).turn;) {
    if (state.turn === 'computer') timed('reply', game);
    else timed('shoot', game, timed('odds', state.enemy).best);
  }
  return times;
}

console.log(`Chromium ${browser.version()}, milliseconds a call`);
row('rules', 'call', 'calls', 'median', '99%', 'worst');
for (const rules of ['classic', 'five-ships']) {
  const times = [];
  for (let n = 1; n <= gamesPerRules; n++) {
    process.stderr.write(`${rules}: ${n} of ${gamesPerRules}\r`);
    times.push(...(await page.evaluate(playOne, rules)));
  }
  for (const call of ['odds', 'reply', 'shoot', 'state']) {
    row(rules, call, ...spread(times.filter(([name]) => name === call).map(([, ms]) => ms)));
  }
}
const bytes = await page.evaluate(() => window.wasm.exports.mem.buffer.byteLength);
console.log(`Wasm memory after ${2 * gamesPerRules} games: ${(bytes / 1e6).toFixed(1)} MB`);

await browser.close();
host.close();
