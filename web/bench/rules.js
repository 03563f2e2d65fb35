// Times the bridge in Chromium under 1,000 random rules, half of them crowded: a
// refusal, or else a fleet, the expert's first reply, and the odds at two points of a game.
import { openEngine } from './engine.js';
import { row, spread } from './table.js';

const ruleSets = 1000;

let seed = 1;
/** A seeded whole number from low to high. */
function between(low, high) {
  seed = (seed * 48271) % 2147483647;
  return low + (seed % (high - low + 1));
}

function randomRules(crowded) {
  const side = () => between(crowded ? 7 : 4, 10);
  const shortest = crowded ? between(1, 3) : 1;
  const lengths = Array.from({ length: between(crowded ? 8 : 1, 10) }, () => between(shortest, 5));
  return `${side()}x${side()}/${lengths.join('-')}/${['apart', 'corners', 'touching'][between(0, 2)]}/alternate`;
}

/** Runs in the page. The shots are at random, which leaves more open hits than play does. */
function tryRules(rules) {
  const { engine } = window;
  const times = [];
  const timed = (name, ...args) => {
    const start = performance.now();
    try {
      const value = engine[name](...args);
      times.push([name, performance.now() - start, rules]);
      return value;
    } catch (error) {
      if (!error.detail.includes('cannot all fit on')) throw error;
      times.push(['refusal', performance.now() - start, rules]);
    }
  };
  const fleet = timed('randomFleet', rules);
  if (!fleet) return times;

  const battle = engine.newGame({ rules, opponent: 'expert', enemyFleet: fleet, ownFleet: fleet, pastFleets: [fleet] });
  engine.shoot(battle, 'A1');
  if (engine.state(battle).turn) timed('reply', battle);

  const solo = engine.newGame({ rules, enemyFleet: fleet });
  const [cols, rows] = rules.match(/\d+/g).map(Number);
  const cells = Array.from({ length: rows * cols }, (_, n) => 'ABCDEFGHIJ'[Math.floor(n / cols)] + ((n % cols) + 1));
  for (let round = 0; round < 2; round++) {
    for (let n = 0; n < (rows * cols) / 8 && engine.ships(solo); n++) {
      engine.shoot(solo, cells.splice(Math.random() * cells.length, 1)[0]);
    }
    timed('odds', engine.state(solo).enemy);
  }
  return times;
}

const { page, version, memory, close } = await openEngine();
const times = [];
for (let n = 1; n <= ruleSets; n++) {
  process.stderr.write(`rules: ${n} of ${ruleSets}\r`);
  times.push(...(await page.evaluate(tryRules, randomRules(n % 2))));
}

console.log(`Chromium ${version}, milliseconds a call under ${ruleSets} random rules`);
row('', 'call', 'calls', 'median', '99%', 'worst');
for (const call of ['refusal', 'randomFleet', 'reply', 'odds']) {
  const calls = times.filter(([name]) => name === call).sort((a, b) => b[1] - a[1]);
  row('', call, ...spread(calls.map(([, ms]) => ms)), `  ${calls[0][2]}`);
}
console.log(`Wasm memory at most: ${await memory()} MB`);
await close();
