// Stored games as this build writes them, and the steps by which a player gets to them.
import { readFileSync } from 'node:fs';
import { engine, site } from './site.js';

const { storedGame } = await site('storage/games.js');
const { Match } = await site('play/match.js');
const { Solving } = await site('puzzle/solving.js');
const { readRecord, scoresOf } = await site('storage/record.js');

export const [miniRules, classic] = ['mini', 'classic'].map((name) => engine.rules(name).spelling);
export const small = '4x4/2-1/apart/alternate';

export const fleetOf = (text) => text.split(' ').map((ship) => ship.split('-'));
export const miniFleet = fleetOf('C1 A2 C3');
export const fleet = fleetOf('A1-A2-A3-A4 C1-C2-C3 E1-E2-E3 G1-G2 I1-I2 A9-A10 C10 E10 G10 J10');
export const christmas = fleetOf('A7-A8-A9-A10 A1-B1-C1 E10-F10-G10 D7-D8 H1-I1 I5-J5 D3 I8 E1 A4');

export const sampleText = (name) => readFileSync(new URL(`../testdata/${name}.json`, import.meta.url), 'utf8');
export const sample = (name) => JSON.parse(sampleText(name));

/** A stored game, after some shots. */
export function stored(options, shots = []) {
  const save = shots.reduce((before, cell) => engine.shoot(before, cell), engine.newGame(options));
  return { version: 3, ...storedGame(engine, save) };
}

export const mini = (shots) => stored({ enemyFleet: miniFleet }, shots);
export const daily = (shots) => stored({ rules: classic, enemyFleet: christmas }, shots);
export const battle = (shots) =>
  stored({ rules: classic, opponent: 'normal', enemyFleet: fleet, ownFleet: christmas }, shots);

/** The same game as an earlier version stored it. */
export const asVersion = (version, { id, save }, more) => ({ version, id, save, ...more });

/** Opens a stored game as a screen would, and notes what it reports. */
export function open(tab, kind) {
  const events = [];
  const closing = new AbortController();
  const listener = { onChange: (event) => events.push(event), onGone: () => events.push('gone') };
  return { match: new Match(tab, kind, listener, closing.signal), events, close: () => closing.abort() };
}

/** The cells of the enemy's ships that have not been fired at. */
export function cellsLeft({ save }) {
  const { hits, sunk } = engine.state(save).enemy;
  const fired = [...hits, ...sunk.flat()];
  return engine
    .fleets(save)
    .enemy.flat()
    .filter((cell) => !fired.includes(cell));
}

/** Fires some shots in a game with no opponent, or else sinks what is left. */
export function fire(tab, kind, cells) {
  const { match, close } = open(tab, kind);
  for (const cell of cells ?? cellsLeft(match.game)) match.choose(cell);
  close();
  return match.game;
}

/** The record's wins and losses in one mode. */
export function results({ store }, mode) {
  const scores = scoresOf(readRecord(store)).filter((score) => score.mode === mode);
  return ['wins', 'losses'].map((kind) => scores.reduce((sum, score) => sum + score[kind], 0));
}

/** The texts that have been set aside. */
export const keptTexts = ({ texts }) => [...texts].filter(([key]) => key.includes(':kept:')).map(([, text]) => text);

/** Copies of a value, each with one field or item, at any depth, of another type. */
export function* mistyped(value) {
  for (const [key, field] of Object.entries(value)) {
    const withField = (other) => Object.assign(structuredClone(value), { [key]: other });
    for (const other of [[[-5]], 'x', -5, { x: null }]) {
      const sameType = typeof other === 'string' && (typeof field === 'string' || field === null);
      if (!sameType) yield withField(other);
    }
    if (typeof field === 'object' && field) for (const inner of mistyped(field)) yield withField(inner);
  }
}

/** Marks some of the ships of a date's puzzle, or else all. */
export async function solveDay(tab, date, count) {
  const closing = new AbortController();
  const puzzle = await engine.dailyPuzzle(date, closing.signal);
  const solving = new Solving(tab, puzzle, () => {}, closing.signal);
  solving.mark('ship', engine.puzzleSolution(puzzle.link).flat().slice(0, count));
  closing.abort();
  return solving;
}
