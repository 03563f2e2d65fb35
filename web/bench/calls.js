// Times the bridge in Chromium through 100 battles against the hard computer,
// in which the player asks for the odds and follows the hint at every move, and
// 100 against an expert that has studied 20 fleets, many of them high on the board.
import { openEngine } from './engine.js';
import { row, spread } from './table.js';

const gamesPerRules = 25;
const presets = ['classic', 'five-ships', '9x9', '8x8'];

const { page, version, memory, close } = await openEngine();

function playOne(rules) {
  const { engine } = window;
  const times = [];
  const timeAs = (label, name, ...args) => {
    const start = performance.now();
    const value = engine[name](...args);
    times.push([label, performance.now() - start]);
    return value;
  };
  const timed = (name, ...args) => timeAs(name, name, ...args);
  for (let n = 0; n < 8; n++) timed('randomFleet', rules);
  const game = engine.newGame({ rules, opponent: 'hard' });
  for (let state; (state = timed('state', game)).turn;) {
    if (state.turn === 'computer') timed('reply', game);
    else timed('shoot', game, timed('odds', state.enemy).best);
  }

  const isHigh = (fleet) => fleet.replace(/[^A-D]/g, '').length > fleet.replace(/[^E-J]/g, '').length;
  const pastFleets = [];
  for (let n = 0; pastFleets.length < 20; n++) {
    const fleet = engine.randomFleet(rules);
    if (isHigh(fleet) || n % 4 === 0) pastFleets.push(fleet);
  }
  const battle = timed('newGame', { rules, opponent: 'expert', pastFleets });
  for (let state; (state = engine.state(battle)).turn;) {
    if (state.turn === 'player') engine.shoot(battle, engine.odds(state.enemy).best);
    else timeAs('expert', 'reply', battle);
  }
  return times;
}

console.log(`Chromium ${version}, milliseconds a call`);
row('rules', 'call', 'calls', 'median', '99%', 'worst');
for (const rules of presets) {
  const times = [];
  for (let n = 1; n <= gamesPerRules; n++) {
    process.stderr.write(`${rules}: ${n} of ${gamesPerRules}\r`);
    times.push(...(await page.evaluate(playOne, rules)));
  }
  for (const call of ['odds', 'reply', 'expert', 'randomFleet', 'newGame', 'shoot', 'state']) {
    row(rules, call, ...spread(times.filter(([name]) => name === call).map(([, ms]) => ms)));
  }
}
console.log(`Wasm memory after ${presets.length * gamesPerRules * 2} games: ${await memory()} MB`);
await close();
