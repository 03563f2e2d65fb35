// The public JavaScript interface, on the real wasm.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../../dist/battleship.js';
import { call, site } from '../support/site.js';

const api = await load();
const { newGame, shoot, ships, display, state, reply, save, restore, randomFleet, checkFleet, odds } = api;

const fleet = 'A1-A2-A3-A4 C1-C2-C3 E1-E2-E3 G1-G2 I1-I2 A9-A10 C10 E10 G10 J10';
const fixture = (path) => readFileSync(new URL(`../../../engine/${path}`, import.meta.url), 'utf8');

function refuses(code, action, detail = /^\S.*\.$/) {
  assert.throws(action, (error) => {
    assert.ok(error instanceof Error);
    assert.equal(error.code, code);
    assert.match(error.detail, detail);
    return true;
  });
}

test('load offers the documented calls and no others', () => {
  assert.deepEqual(Object.keys(api).sort(), [
    'checkFleet',
    'display',
    'newGame',
    'newPuzzle',
    'odds',
    'puzzleHint',
    'puzzleLink',
    'puzzleText',
    'randomFleet',
    'readPuzzle',
    'reply',
    'restore',
    'save',
    'ships',
    'shoot',
    'solvePuzzle',
    'state',
    'volley',
  ]);
});

test('the worked example plays as the rules say', () => {
  const game = newGame({ enemyFleet: 'c1 a2 c3' });
  assert.equal(display(game), '  A B C D\n1 . . X .\n2 X . . .\n3 . . X .\n');
  assert.equal(ships(game), 3);
  assert.deepEqual(
    ['C1', ' 1c ', 'B2'].map((cell) => shoot(game, cell)),
    ['You sunk my battleship!', 'Miss!', 'Miss!'],
  );
  assert.equal(ships(game), 2);
  assert.throws(() => shoot(game, 'E1'), { message: 'invalid cell', code: 'invalid-cell', detail: /“E1”.*A1 to D3/ });
  const { shots, turn, winner, log, enemy, own } = state(game);
  assert.deepEqual({ shots, turn, winner, own }, { shots: 3, turn: 'player', winner: null, own: null });
  assert.deepEqual(log[1], { by: 'player', cell: 'C1', result: 'miss' });
  assert.deepEqual(enemy, { rules: 'mini', misses: ['B2'], hits: [], sunk: ['C1'], ruledOut: ['B1', 'D1', 'C2'] });
});

test('games are independent, and random', () => {
  const games = Array.from({ length: 30 }, () => newGame());
  shoot(games[0], 'A1');
  assert.equal(state(games[1]).shots, 0);
  assert.ok(new Set(games.map(display)).size > 10);
});

test('the state tells nothing of hidden ships until the game is over', () => {
  const games = [fleet, fleet.replace('J10', 'J5')].map((enemyFleet) => newGame({ rules: 'classic', enemyFleet }));
  for (const cell of fleet.split(/[ -]/).slice(0, -1)) {
    games.forEach((game) => shoot(game, cell));
    assert.deepEqual(state(games[0]), state(games[1]));
  }
  assert.equal(shoot(games[0], 'j10'), 'You sunk my patrol boat!');
  const { turn, winner, enemyFleet } = state(games[0]);
  assert.deepEqual([turn, winner, enemyFleet], [null, 'player', fleet]);
  refuses('game-over', () => shoot(games[0], 'B7'));
});

test('a battle keeps to the turns, and a refusal changes nothing', () => {
  for (const opponent of ['easy', 'normal', 'hard']) {
    const game = newGame({ rules: 'classic', opponent, enemyFleet: fleet });
    assert.equal(shoot(game, 'a10'), 'Hit!');
    const before = save(game);
    refuses('already-shot', () => shoot(game, 'A10'));
    refuses('not-your-turn', () => reply(game));
    for (const cell of ['a', '6', '', 'a0', 'a11', 'k1', 'a1x', 'В1', '"\\\0', '\ud800'])
      refuses('invalid-cell', () => shoot(game, cell));
    assert.equal(save(game), before);
    assert.equal(shoot(game, 'B7'), 'Miss!');
    refuses('not-your-turn', () => shoot(game, 'B6'));
    const entry = reply(game);
    assert.deepEqual(entry, state(game).log[2]);
    assert.equal(entry.by, 'computer');
    assert.equal(state(game).turn, entry.result === 'miss' ? 'player' : 'computer');
    assert.deepEqual(state(restore(`${save(game)}\r\n`)), state(game));
  }
});

test('options that are unknown or do not apply are refused', () => {
  for (const options of [
    { size: 4 },
    { rules: 'maxi' },
    { rules: '' },
    { opponent: 'easy' },
    { rules: 'classic', opponent: 'Hal' },
    { rules: 'classic', ownFleet: fleet },
    { rules: 1 },
  ]) {
    refuses('bad-argument', () => newGame(options));
  }
  for (const enemyFleet of ['', 'a1', 'k1', fleet.replace('J10', 'H10')])
    refuses('bad-fleet', () => newGame({ rules: 'classic', enemyFleet }));
});

test('fleets are made, tidied and refused', () => {
  for (const rules of ['mini', 'classic', 'five-ships']) {
    const random = randomFleet(rules);
    assert.equal(
      checkFleet(rules, `\ufeff${random.toLowerCase().replaceAll(' ', ';\r\n').replaceAll('-', ' – ')}.`),
      random,
    );
  }
  refuses('bad-fleet', () => checkFleet('classic', fleet.replace('C1-C2-C3', 'C1-C2-C4')), /gap/);
});

test('stored saves open, and damaged ones do not', () => {
  for (const line of fixture('game/testdata/saves-v1.tsv').trim().split('\n')) {
    const [text, summary] = line.split('\t');
    const { rules, shots, log } = state(restore(text));
    assert.ok(summary.startsWith(`${rules}; ${shots} shots of ${log.length};`));
    refuses('bad-save', () => restore(text.slice(0, -1)));
  }
});

test('overlong text is refused wherever it comes in', () => {
  for (const text of [' '.repeat(4097), '😀'.repeat(1e6)]) {
    for (const action of [
      () => shoot(newGame(), text),
      () => restore(text),
      () => checkFleet('mini', text),
      () => newGame({ enemyFleet: text }),
      () => odds({ rules: 'mini', misses: [text] }),
      () => odds({ rules: 'mini', sunk: [text] }),
    ])
      refuses('too-long', action);
  }
});

test('odds match the known counts', () => {
  for (const { position, layouts, covering } of JSON.parse(fixture('odds/testdata/odds.json')).cases) {
    const result = odds(position);
    if (result.exact) assert.equal(result.layouts, layouts);
    result.cells
      .flat()
      .forEach((chance, i) => assert.ok(Math.abs(chance - covering.flat()[i] / layouts) <= (result.exact ? 0 : 0.015)));
  }
  assert.equal(odds({ rules: 'classic' }).best, 'A3');
  assert.deepEqual(odds({ rules: 'classic' }), odds(state(newGame({ rules: 'classic' })).enemy));
  assert.equal(odds({ rules: 'mini' }).cells[0][0], 25 / 84);
  assert.equal(odds({ rules: 'mini', sunk: ['a1', 'c1', 'a3'] }).best, null);
});

test('a position that cannot be is refused', () => {
  refuses('impossible-position', () => odds({ rules: 'classic', misses: ['a1'], hits: ['a1'] }), /A1/);
  refuses('impossible-position', () => odds({ rules: 'classic', misses: ['a2', 'b1'], hits: ['a1'] }), /A1/);
  refuses('invalid-cell', () => odds({ rules: 'classic', misses: ['k1'] }));
  refuses('bad-argument', () => odds({ rules: 'classic', miss: ['a1'] }));
  refuses('bad-argument', () => odds({ rules: 'classic', misses: 'a1' }));
});

test('no argument stops the Go program', () => {
  const trap = {
    get rules() {
      throw new Error('trap');
    },
  };
  const trapped = Object.defineProperty([], 0, { get: () => trap.rules });
  const game = newGame({ enemyFleet: 'c1 a2 c3' });
  const values = [
    undefined,
    null,
    3.9,
    NaN,
    1n,
    true,
    '',
    'mini',
    Symbol('x'),
    {},
    [],
    [1n],
    () => {},
    trap,
    { rules: 1n },
    { rules: 'mini', hits: [null] },
    { rules: 'mini', hits: trapped },
    game,
  ];
  let refusals = 0;
  for (const call of Object.values(api)) {
    for (const first of values) {
      for (const second of values) {
        try {
          call(first, second);
        } catch (error) {
          assert.match(`${error.code} ${error.detail}`, /^[a-z]+(-[a-z]+)+ \S.*\.$/);
          refusals++;
        }
      }
    }
  }
  assert.ok(refusals > 2500);
  assert.equal(shoot(game, 'C1'), 'You sunk my battleship!');
});

test('inherited fields are read, or refused like any other', () => {
  class Options {
    get rules() {
      return 'classic';
    }
  }
  for (const options of [new Options(), Object.create({ rules: 'classic' })]) assert.equal(ships(newGame(options)), 10);
  assert.equal(odds(Object.create({ rules: 'mini', misses: ['a1'] })).cells[0][0], 0);
  refuses('bad-argument', () => newGame(Object.create({ size: 4 })));
});

test('a million repeats cross the bridge as one run', () => {
  const body = 'battleship1:mini:solo:C1,A2,C3::B2*1000000:';
  const hash = [...body].reduce((sum, char) => Math.imul(sum ^ char.charCodeAt(0), 16777619) >>> 0, 2166136261);
  const text = body + hash.toString(16).padStart(8, '0');
  const { log } = state(restore(text));
  assert.deepEqual([log.length, log.at(-1)], [1e6, { by: 'player', cell: 'B2', result: 'miss' }]);
  assert.equal(call('state', text).log.length, 1);
});

test('huge arguments are refused before they reach the engine, and quoted short', async () => {
  const { publicCalls } = await site('engine/calls.js');
  const { odds } = publicCalls(() => assert.fail('The engine was called.'));
  refuses('too-long', () => odds({ rules: 'classic', misses: Array(4096).fill('x'.repeat(10_000)) }));
  refuses('bad-argument', () => newGame({ ['x'.repeat(1e6)]: 1 }), /^“x{32}…” is not one of/);
});

test('every call takes rules by name or spelled out', () => {
  const house = '7x5/3-2-2-1/corners/again';
  for (const [given, tidy, layouts] of [
    ['8x8/2-2-2-3-3-3-4/apart/again', '8x8', 382820608],
    ['7x5/1-2-3-2/corners/again', house, 287386],
  ]) {
    const game = newGame({ rules: given, opponent: 'hard', ownFleet: checkFleet(given, randomFleet(given)) });
    assert.equal(odds({ rules: given }).layouts, layouts);
    for (let now = state(game); now.turn; now = state(game)) {
      if (now.turn === 'player') shoot(game, odds(now.enemy).best);
      else reply(game);
    }
    assert.equal(state(restore(save(game))).rules, tidy);
  }
  refuses('bad-argument', () => newGame({ rules: '4x4/4-4-4/apart/again' }), /cannot all fit/);
});

test('two friends share shoot, and the state holds neither fleet until the end', () => {
  const rules = '4x4/2-1/apart/alternate';
  const game = newGame({ rules, opponent: 'friend', enemyFleet: 'A1-A2 C3', ownFleet: 'D3-D4 A1' });
  assert.deepEqual([shoot(game, 'A1'), shoot(game, 'B4')], ['Hit!', 'Miss!']);
  refuses('not-your-turn', () => reply(game));
  const { shots, message, log, own, ownFleet, enemyFleet } = state(restore(save(game)));
  assert.deepEqual([shots, message, log[1].by, own.misses], [1, 'Hit!', 'friend', ['B4']]);
  assert.deepEqual([ownFleet, enemyFleet], [null, null]);

  for (const cell of ['A2', 'A1', 'C3']) shoot(game, cell);
  assert.deepEqual([state(game).winner, state(game).ownFleet], ['player', 'D3-D4 A1']);
});

test('the expert studies the latest 20 past fleets, and a restored game keeps them', () => {
  const others = Array.from({ length: 20 }, () => randomFleet('classic'));
  const options = { rules: 'classic', opponent: 'expert', enemyFleet: fleet, ownFleet: fleet };
  const started = (pastFleets) => save(newGame({ ...options, pastFleets }));
  assert.equal(started([fleet, ...others]), started(others));
  assert.equal(started([]), started(undefined));

  const game = restore(started([fleet, fleet.toLowerCase(), fleet]));
  shoot(game, 'J5');
  while (state(game).turn === 'computer') reply(game);
  assert.deepEqual([state(game).opponent, state(game).winner, state(game).log.length], ['expert', 'computer', 21]);

  refuses('bad-fleet', () => started(['A1']));
  refuses('bad-argument', () => started(fleet));
  refuses('bad-argument', () => newGame({ ...options, opponent: 'hard', pastFleets: [] }));
  refuses('bad-argument', () => newGame({ opponent: 'expert' }));
});
