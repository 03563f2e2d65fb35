// The engine's calls that only this page uses. They may change in any release.
import { call, move, saveOf } from './bridge.js';

/** @type {Partial<Record<Rules, Description>>} */
const described = {};

/** @type {(rules: Rules) => Description} */
export const describe = (rules) => (described[rules] ??= call('describe', rules));

/** @type {(rules: Rules, text: string) => string} */
export const tidyCell = (rules, text) => call('cell', rules, text);

/** @type {(rules: Rules, ship: string) => string[]} */
export const zoneOf = (rules, ship) => call('zone', rules, ship);

/** @type {(rules: Rules, fleet: string, on: string, rows: number, cols: number) => string} */
export const moveShip = (rules, fleet, on, rows, cols) => call('move', rules, fleet, on, `${rows}`, `${cols}`);

/** @type {(rules: Rules, fleet: string, on: string) => string} */
export const turnShip = (rules, fleet, on) => call('turn', rules, fleet, on);

/** @type {(game: Game, n: number) => Step} */
export const reviewStep = (game, n) => call('step', saveOf(game), `${n}`);

/** @type {(steps: Step[]) => Summary} */
export const summarize = (steps) =>
  call('summarize', steps.flatMap((s) => [(s.chance * 1e6).toFixed(), (s.likeliest * 1e6).toFixed(), `${+s.hit}`, `${+s.sound}`]));

/** @type {(game: Game) => Shot} */
export const autoplay = (game) => move('autoplay', game);

/** @type {(date: string) => string} */
export const dailyFleet = (date) => call('daily', date.split('-')).fleet;

/** @type {(rules: Rules, fleet: string, score: number) => string} */
export const challengeCode = (rules, fleet, score) => call('challenge', rules, fleet, `${score}`);

/** @type {(code: string) => Challenge} */
export const readChallenge = (code) => call('readChallenge', code);

/** @type {(rules: Rules, lines: string[]) => Position} */
export const readNotes = (rules, lines) => call('notes', rules, lines);

/** @type {(rules: Rules, lines: string[], typed: string) => string[]} */
export const meanings = (rules, lines, typed) => call('meanings', rules, typed, lines);
