// Times the computer's volleys in Chromium, through whole Salvo battles. The player fires at water
// for as long as there is any, so that the computer keeps all its shots.
import { openEngine } from './engine.js';
import { row, spread } from './table.js';

const games = 50;
const boards = {
  salvo: '10x10/5-4-3-3-2/touching/salvo',
  'ten ships': '10x10/4-3-3-2-2-2-1-1-1-1/apart/salvo',
  'ten touching': '10x10/4-3-3-2-2-2-1-1-1-1/touching/salvo',
};

/** Runs in the page. */
function playOne({ rules, opponent }) {
  const { engine } = window;
  const enemyFleet = engine.randomFleet(rules);
  const pastFleets = opponent === 'expert' ? Array.from({ length: 20 }, () => engine.randomFleet(rules)) : undefined;
  const game = engine.newGame({ rules, opponent, enemyFleet, pastFleets });
  const ships = enemyFleet.split(/[ -]/);
  const board = Array.from({ length: 100 }, (_, n) => 'ABCDEFGHIJ'[Math.floor(n / 10)] + ((n % 10) + 1));
  const cells = [...board.filter((cell) => !ships.includes(cell)), ...ships];
  const times = [];
  for (let state; (state = engine.state(game)).turn;) {
    if (state.turn === 'player') {
      engine.volley(game, cells.splice(0, state.volley));
    } else {
      const start = performance.now();
      engine.reply(game);
      times.push(performance.now() - start);
    }
  }
  return times;
}

const { page, version, close } = await openEngine();
console.log(`Chromium ${version}, milliseconds a volley`);
row('rules', 'level', 'volleys', 'median', '99%', 'worst');
for (const [name, rules] of Object.entries(boards)) {
  for (const opponent of ['hard', 'expert']) {
    const times = [];
    for (let n = 1; n <= games; n++) {
      process.stderr.write(`${name}: ${n} of ${games}\r`);
      times.push(...(await page.evaluate(playOne, { rules, opponent })));
    }
    row(name, opponent, ...spread(times));
  }
}
await close();
