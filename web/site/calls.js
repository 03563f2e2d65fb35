// The public calls. Each checks its arguments' types, so only strings enter Go.
import { call, handle, move, refusal, saveOf } from './bridge.js';

/** @param {unknown} value @param {string} name */
function string(value, name) {
  if (typeof value !== 'string') throw refusal('bad-argument', `Expected a string for ${name}.`);
  return value;
}

/** Reads a caller's value, whose getters may throw. @template T @param {() => T} read */
function attempt(read) {
  try {
    return read();
  } catch {
    return false;
  }
}

/** Copies an object's fields, less those left out. @param {unknown} value @param {string} name @param {string[]} known */
function fields(value, name, known) {
  const entries = attempt(() => Object.prototype.toString.call(value) === '[object Object]' && Object.entries(Object(value)));
  if (!entries) throw refusal('bad-argument', `Expected a plain object for ${name}.`);
  for (const [key] of entries) {
    if (!known.includes(key)) throw refusal('bad-argument', `“${key}” is not one of ${known.join(', ')}.`);
  }
  return entries.filter(([, field]) => field !== undefined && field !== null);
}

/** @param {unknown} list @param {string} name */
function strings(list = [], name) {
  const items = attempt(() => Array.isArray(list) && [...list.slice(0, 4097)]);
  if (!items) throw refusal('bad-argument', `Expected an array for ${name}.`);
  if (items.length > 4096) throw refusal('too-long', `There are over 4,096 ${name}.`);
  return items.map((item) => string(item, `each of ${name}`));
}

/** @param {{ rules?: Rules, opponent?: Level, enemyFleet?: string, ownFleet?: string }} [options] */
export function newGame(options = {}) {
  const given = fields(options, 'the options', ['rules', 'opponent', 'enemyFleet', 'ownFleet']);
  return handle(call('newGame', given.flatMap(([key, value]) => [key, string(value, key)])));
}

/** @type {(game: Game, cell: string) => string} */
export const shoot = (game, cell) => move('shoot', game, string(cell, 'the cell'));

/** @type {(game: Game) => Shot} */
export const reply = (game) => move('reply', game, `${Math.random()}`);

/** @type {(game: Game) => number} */
export const ships = (game) => call('ships', saveOf(game));

/** @type {(game: Game) => string} */
export const display = (game) => call('display', saveOf(game));

/** @type {(game: Game) => State} */
export const state = (game) => call('state', saveOf(game));

export const save = saveOf;

/** @type {(text: string) => Game} */
export const restore = (text) => handle(call('restore', string(text, 'the save')));

/** @type {(rules: Rules) => string} */
export const randomFleet = (rules) => call('randomFleet', string(rules, 'the rules'));

/** @type {(rules: Rules, text: string) => string} */
export const checkFleet = (rules, text) => call('checkFleet', string(rules, 'the rules'), string(text, 'the fleet'));

/** @param {Partial<Position>} position @returns {Odds} */
export function odds(position) {
  const given = Object.fromEntries(fields(position, 'the position', ['rules', 'misses', 'hits', 'sunk', 'ruledOut']));
  const [misses, hits, sunk] = ['misses', 'hits', 'sunk'].map((key) => strings(given[key], key));
  return call('odds', string(given.rules, 'the rules'), `${misses.length}`, `${hits.length}`, misses, hits, sunk);
}
