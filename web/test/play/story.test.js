// What a battle's ending says, held to its log.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../support/seeded.js';
import { engine, openTab, site, tabWith } from '../support/site.js';
import { battle, fire } from '../support/stored.js';

const { isFirstWin } = await site('play/story.js');
const { tellStory } = await site('play/story.sentences.js');
const { mergeRecords, readRecord } = await site('storage/record.js');

const ships = 'A1-A2-A3 C1-C2 E1-E2';
const fleets = {
  '5x5/3-2-2/touching/alternate': ships,
  '5x5/3-2-2/touching/salvo': ships,
  '5x5/3-2-1-1/apart/again': 'A1-A2-A3 C1-C2 E1 E5',
  '4x4/2-1/apart/again': 'A1-A2 C1',
};

/** A battle of two people, who each aim now well and now badly. */
function playBattle(spelling, below) {
  const rules = engine.rules(spelling);
  const fleet = engine.readFleet(spelling, fleets[spelling]);
  const shuffled = (cells) => cells.map((cell) => [cell, below(1000) + (fleet.flat().includes(cell) ? below(900) : 0)]);
  const plan = () => shuffled(rules.cells.flat()).sort((a, b) => b[1] - a[1]);
  const plans = { player: plan(), friend: plan() };
  let save = engine.newGame({ rules: spelling, opponent: 'friend', enemyFleet: fleet, ownFleet: fleet });
  for (;;) {
    const state = engine.state(save);
    if (state.winner) return { rules, state, fleet };
    const { ruledOut } = state.turn === 'player' ? state.enemy : state.own;
    plans[state.turn] = plans[state.turn].filter(([cell]) => !ruledOut.includes(cell));
    const cells = plans[state.turn].splice(0, state.volley).map(([cell]) => cell);
    save = state.isSalvo ? engine.volley(save, cells) : engine.shoot(save, cells[0]);
  }
}

/** The facts of a battle, from nothing but the cells in its log and the fleet that both sides had. */
function factsOf({ rules, state: { log }, fleet }) {
  const winner = log.at(-1).by;
  const firedBy = (isWinner, shots = log) => shots.filter(({ by }) => (by === winner) === isWinner).map((s) => s.cell);
  const found = (isWinner, shots) => fleet.flat().filter((cell) => firedBy(isWinner, shots).includes(cell));
  const missing = fleet.flat().filter((cell) => !found(false).includes(cell));
  const afloat = fleet.filter((ship) => ship.some((cell) => missing.includes(cell)));
  const leads = log.map((_, n) => found(false, log.slice(0, n)).length - found(true, log.slice(0, n)).length);
  const behind = Math.max(...leads);

  // Only the rules that keep ships apart have one-cell ships here.
  const touches = (a, b) => [0, 1].every((n) => Math.abs(a.charCodeAt(n) - b.charCodeAt(n)) <= 1);
  const isOpen = (cell) => !firedBy(false).includes(cell) && !found(false).some((hit) => touches(cell, hit));
  const wasInReach = afloat[0].length > 1 || rules.cells.flat().filter(isOpen).length < 5;
  const isLong = fleet.flat().length === 7;
  const [close, comeback] = [missing.length === 1 && wasInReach, behind > 2].map((holds) => holds && isLong);
  return { winner, afloat, cells: missing.length, behind, close, comeback };
}

test('every story is borne out by the log, for the winner, the loser and two at one screen', () => {
  const below = seeded(26);
  const seen = new Set();
  for (let n = 0; n < 100; n++) {
    const game = playBattle(Object.keys(fleets)[n % 4], below);
    const { winner, afloat, cells, behind, close, comeback } = factsOf(game);
    for (const names of [undefined, ['Ana', 'Leo']]) {
      const won = !!names || winner === 'player';
      const { title, line, moment } = tellStory({ ...game, names, opponentName: 'Leo' }, { won });
      const told = `${title}. ${line}`;
      const figure = (pattern) => Number(told.match(pattern)?.[1] ?? 0);
      const last = afloat.length === 1 && (!won || names) ? [...new Set([afloat[0][0], afloat[0].at(-1)])] : null;
      const loser = winner === 'player' ? 'Leo' : names ? 'Ana' : 'You';

      assert.match(line, new RegExp(`${loser} (still )?had`), told);
      assert.equal(/^Lost|^Leo won/.test(title), winner === 'friend', told);
      assert.equal(figure(/(\d+) cells?/), cells, told);
      assert.equal(figure(/(\d+) ships?/) || Number(/The last ship|had 1 cell/.test(told)), afloat.length, told);
      assert.deepEqual(told.match(/[A-E]\d/g), last, told);
      assert.equal(title.includes('whisker'), close, told);
      assert.equal(figure(/(\d+) hits behind/), comeback && won ? behind : 0, told);
      assert.equal(moment, won && (close || comeback) ? 'great' : 'quiet', told);
      seen.add(`${won} ${close} ${comeback}`);
    }
  }
  assert.equal(seen.size, 8, 'Every kind of ending has come up.');
});

const kind = { slot: 'battle', counts: { mode: 'battle' } };

/** Wins a new battle in a tab. */
function win(tab) {
  tab.store.write('battle', battle());
  return fire(tab, kind);
}

test('a first win is one in every tab, and no later win is', () => {
  const tab = tabWith({});
  const first = win(tab);
  assert.ok(isFirstWin(readRecord(openTab(tab.storage).store), first));
  const state = engine.state(first.save);
  assert.deepEqual(tellStory({ rules: engine.rules(state.rules), state }, { isFirstWin: true }), {
    won: true,
    title: 'Your first win over Normal',
    line: 'The computer still had 10 ships to sink, and 20 cells to find.',
    moment: 'great',
  });
  const second = win(tab);
  assert.ok(!isFirstWin(readRecord(tab.store), second));
});

test('a first win outlasts its own backup, but not one with another win over the level', () => {
  const [phone, laptop] = [tabWith({}), tabWith({})];
  win(laptop);
  const game = win(phone);
  const [here, there] = [phone, laptop].map(({ store }) => readRecord(store));
  assert.ok(isFirstWin(mergeRecords(here, here), game));
  assert.ok(isFirstWin(mergeRecords(readRecord(tabWith({}).store), here), game));
  assert.ok(!isFirstWin(mergeRecords(here, there), game));
  assert.ok(!isFirstWin(there, game), 'The one win of a record may be another battle.');
});
