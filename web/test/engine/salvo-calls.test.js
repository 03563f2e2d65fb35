// Salvo through battleship.js and through the page's own calls, on the real wasm.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../dist/battleship.js';
import { engine } from '../support/site.js';

const { newGame, volley, shoot, reply, state, save, restore } = await load();
const { signal } = new AbortController();

const rules = '5x5/2-1-1/apart/salvo';
const fleet = 'A1-A2 C1 E5';
const against = (opponent) => newGame({ rules, opponent, enemyFleet: fleet, ownFleet: fleet });

test('a volley is answered in reading order, and all of it lands', () => {
  const game = against('friend');
  assert.equal(state(game).volley, 3);
  assert.deepEqual(volley(game, ['c1', 'B4', '1a']), [
    { by: 'player', cell: 'A1', result: 'hit' },
    { by: 'player', cell: 'B4', result: 'miss' },
    { by: 'player', cell: 'C1', result: 'sunk' },
  ]);
  assert.deepEqual([state(game).turn, state(game).volley], ['friend', 2]);
  volley(game, ['A5', 'B5']);
  volley(game, ['A2', 'C4', 'D4']);
  assert.equal(shoot(game, 'C5'), 'Miss!');
  volley(game, ['E3', 'E4', 'E5']);
  assert.deepEqual([state(game).winner, state(game).volley], ['player', 0]);
  assert.deepEqual(state(restore(save(game))), state(game));
  assert.throws(() => volley(game, []), { code: 'game-over' });
});

test('a refused volley has its code, and fires no shot', () => {
  const game = against('easy');
  for (const [code, cells] of [
    ['bad-argument', ['A1', 'A2']],
    ['bad-argument', ['A1', 'A2', 'A3', 'A4']],
    ['bad-argument', ['A1', 'A2', 3]],
    ['bad-argument', 'A1 A2 A3'],
    ['bad-argument', undefined],
    ['already-shot', ['A1', 'A2', 'a1']],
    ['invalid-cell', ['A1', 'A2', 'F1']],
  ]) {
    assert.throws(() => volley(game, cells), { code });
  }
  assert.throws(() => shoot(game, 'A1'), { code: 'bad-argument' });
  assert.deepEqual(state(game).log, []);
  volley(game, ['A3', 'A4', 'A5']);
  assert.throws(() => volley(game, ['B3', 'B4', 'B5']), { code: 'not-your-turn' });
});

test('every level replies with a whole volley, and returns its last shot', () => {
  for (const level of ['easy', 'normal', 'hard', 'expert']) {
    const game = against(level);
    volley(game, ['C1', 'A4', 'A5']);
    const last = reply(game);
    const { log, turn } = state(game);
    assert.deepEqual([log.length, log.at(-1), turn], [5, last, 'player']);
  }
});

test('outside a Salvo battle a turn has one shot', () => {
  for (const options of [{}, { rules }, { rules: 'five-ships', opponent: 'easy' }]) {
    const game = newGame(options);
    assert.deepEqual([state(game).volley, engine.state(save(game)).isSalvo], [1, false]);
    assert.deepEqual(volley(game, ['A1']), state(game).log);
  }
});

test('Salvo is a preset, and has no duels', () => {
  const { spelling, turn, hasDuels, graded } = engine.presets().find(({ name }) => name === 'salvo');
  assert.deepEqual([spelling, turn, hasDuels, graded], ['10x10/5-4-3-3-2/touching/salvo', 'salvo', false, true]);
  assert.deepEqual([engine.rules('classic').hasDuels, engine.rules('mini').hasDuels], [true, false]);
  assert.equal(state(newGame({ rules: spelling })).rules, 'salvo');
  assert.equal(state(newGame({ rules: 'salvo', opponent: 'easy' })).volley, 5);
  assert.equal(state(newGame({ rules: 'Junior' })).rules, 'junior');
});

test('one seed gives one reply, and one position one hint', async () => {
  const battle = engine.volley(save(against('hard')), ['C1', 'A4', 'A5']);
  assert.equal(engine.state(battle).isSalvo, true);
  assert.equal(await engine.reply(battle, 'seed', signal), await engine.reply(battle, 'seed', signal));

  const hintAgainst = (ownFleet) => {
    const start = save(newGame({ rules, opponent: 'friend', enemyFleet: fleet, ownFleet }));
    return engine.hintVolley(engine.volley(start, ['C1', 'A4', 'A5']), signal);
  };
  const hint = await hintAgainst(fleet);
  assert.equal(hint.length, 2);
  assert.deepEqual(await hintAgainst('E1-E2 C3 A5'), hint);
});

test('the review goes by volleys, for either seat', async () => {
  const volleys = ['C1 A4 A5', 'A1 E1', 'A1 B1 E5'].map((cells) => cells.split(' '));
  const battle = volleys.reduce(engine.volley, save(against('friend')));
  const { position, odds, shots } = await engine.judgeVolley(battle, 'player', 1, signal);
  assert.deepEqual([position.misses, position.hits, position.sunk], [['A4', 'A5'], [], [['C1']]]);
  assert.deepEqual(
    shots.map(({ cell, hit, chance, reason }) => [cell, hit, chance, reason?.key]),
    [
      ['A1', true, odds.cells[0][0], undefined],
      ['B1', false, 0, 'blame-ruled-out'],
      ['E5', true, odds.cells[4][4], undefined],
    ],
  );
  const second = await engine.judgeVolley(battle, 'friend', 0, signal);
  assert.deepEqual(
    second.shots.map(({ cell }) => cell),
    ['A1', 'E1'],
  );
  await assert.rejects(engine.judgeVolley(battle, 'friend', 1, signal), { code: 'bad-argument' });
  await assert.rejects(engine.judgeVolley(battle, 'nobody', 0, signal), { code: 'bad-argument' });
  await assert.rejects(engine.judgeShot(battle, 0, signal), { code: 'bad-argument' });
});
