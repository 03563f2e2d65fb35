// Fleets and stored games for the tests, made with the public interface.
import { readFileSync } from 'node:fs';
import { load } from '../../../dist/battleship.js';

export const engine = await load();

export const miniFleet = 'C1 A2 C3';
export const fleet = 'A1-A2-A3-A4 C1-C2-C3 E1-E2-E3 G1-G2 I1-I2 A9-A10 C10 E10 G10 J10';
export const christmas = 'A7-A8-A9-A10 A1-B1-C1 E10-F10-G10 D7-D8 H1-I1 I5-J5 D3 I8 E1 A4';
export const cellsOf = (ships) => ships.split(/[ ,-]/);
export const shipsOf = (ships) => ships.split(' ').map(cellsOf);
export const sample = (name) => readFileSync(new URL(`../testdata/${name}`, import.meta.url), 'utf8');

/** Games are stored as version 2 had them, a form that is released and so will never change. */
const storedGame = (game, extra) => ({ version: 2, id: `id${Math.random()}`, save: engine.save(game), ...extra });

/** A stored game, after some shots of the player's. */
export function stored(options, shots = [], extra = {}) {
  const game = engine.newGame(options);
  for (const cell of shots) engine.shoot(game, cell);
  return storedGame(game, extra);
}

export const mini = (shots) => stored({ enemyFleet: miniFleet }, shots);
export const daily = (shots, extra) => stored({ rules: 'classic', enemyFleet: christmas }, shots, extra);
export const battle = (shots) =>
  stored({ rules: 'classic', opponent: 'normal', enemyFleet: fleet, ownFleet: fleet.replace('J10', 'J5') }, shots);

export const friends = (shots) =>
  stored({ rules: 'classic', opponent: 'friend', enemyFleet: fleet, ownFleet: christmas }, shots, {
    names: ['Ana', 'Leo'],
  });

/** The same value as version 1 stored it. */
export const old = (value, extra) => ({ ...value, version: 1, ...extra });

/**
 * A five-ship battle in which the player fires only at water, up to the
 * computer's turn for which `until` holds, or else until the computer has won.
 */
export function losingBattle(until = () => false) {
  const enemyFleet = 'J6-J7-J8-J9-J10 I7-I8-I9-I10 H8-H9-H10 G8-G9-G10 F9-F10';
  const game = engine.newGame({ rules: 'five-ships', opponent: 'hard', enemyFleet });
  const cells = [...'ABCDEFGHIJ'].flatMap((row) => Array.from({ length: 10 }, (_, i) => row + (i + 1)));
  for (const cell of cells.filter((name) => !cellsOf(enemyFleet).includes(name))) {
    engine.shoot(game, cell);
    if (until(engine.state(game))) return storedGame(game);
    engine.reply(game);
    if (engine.state(game).winner) return until.length ? losingBattle(until) : storedGame(game);
  }
  return losingBattle(until);
}

const isCertain = ({ own }) => {
  const { best, cells } = engine.odds(own);
  return cells[best.charCodeAt(0) - 65][best.slice(1) - 1] === 1;
};

/** Finding such a game takes whole battles, so each is found once. */
function once(find) {
  let game;
  return () => (game ??= find());
}

export const lostBattle = once(() => losingBattle());

/** The computer is about to hit, and not to win. */
export const beforeAHit = once(() => losingBattle((state) => state.own.sunk.length < 4 && isCertain(state)));

/** The computer is about to win. */
export const beforeALoss = once(() =>
  losingBattle((state) => [state.own.hits, ...state.own.sunk.map(cellsOf)].flat().length === 16 && isCertain(state)),
);

/** A date's puzzle, with the cells that are not given: its `ships`, and its `water`. */
export function dayPuzzle(date) {
  const puzzle = engine.newPuzzle({ date });
  const fleet = cellsOf(engine.solvePuzzle(puzzle).fleet);
  const cells = puzzle.rows.flatMap((_, row) => puzzle.columns.map((_, col) => `${'ABCDEFGHIJ'[row]}${col + 1}`));
  const open = cells.filter((cell) => !puzzle.given[cell]);
  return {
    ...puzzle,
    ships: open.filter((cell) => fleet.includes(cell)),
    water: open.filter((cell) => !fleet.includes(cell)),
  };
}

export const fiveShips = 'A1-A2-A3-A4-A5 C1-C2-C3-C4 E1-E2-E3 G1-G2-G3 I1-I2';

/** A Salvo battle in which both sides have that fleet, after some volleys. Version 2 had no Salvo, but stores any save. */
export function salvo(opponent, volleys = [], extra = {}) {
  const rules = '10x10/5-4-3-3-2/touching/salvo';
  const game = engine.newGame({ rules, opponent, enemyFleet: fiveShips, ownFleet: fiveShips });
  for (const cells of volleys) engine.volley(game, cellsOf(cells));
  return storedGame(game, extra);
}
