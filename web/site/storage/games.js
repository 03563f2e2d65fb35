// A stored game, and beginning one.
/** @import { Engine } from '../engine/engine.js' */
/** @import { GameOptions, Side, State } from '../engine/games.js' */
/** @import { Help } from '../engine/links.js' */
/** @import { Core } from './store.js' */

/**
 * What a list shows of a game, kept beside its save so that no list replays it.
 * @typedef {{ rules: string, opponent: string | null, shots: number, turn: Side | null, winner: Side | null }} Standing
 */

/**
 * @typedef {object} StoredGame
 * @property {string} id
 * @property {string} save
 * @property {Standing} standing
 * @property {Help} help
 * @property {boolean} [odds] Whether they are showing.
 * @property {string[]} [aimed] The cells of the next volley so far, under Salvo.
 * @property {string} [begun] The date of the first shot.
 * @property {string} [ended] The date of the last.
 */

/** @type {(state: State) => Standing} */
export const standingOf = ({ rules, opponent, shots, turn, winner }) => ({ rules, opponent, shots, turn, winner });

/**
 * @param {Engine} engine
 * @param {string} save
 * @param {string} [id] A date's or a link's game is one game whichever tab begins it, so its id is its slot.
 * @returns {StoredGame}
 */
export function storedGame(engine, save, id = Math.random().toString(36).slice(2)) {
  return { id, save, standing: standingOf(engine.state(save)), help: [] };
}

/**
 * Stores a new game, unless the slot has one: another tab may have been first.
 * @param {Core} core
 * @param {'mini' | 'battle'} slot
 * @param {GameOptions} [options]
 */
export function begin({ engine, store }, slot, options) {
  if (!store.read(slot)) store.write(slot, storedGame(engine, engine.newGame(options)));
}
