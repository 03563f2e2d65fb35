// Playing a game. A game is its save, and a move returns the next one.
import { fleetText, shipText } from './fleets.js';
/** @import { Call } from './bridge.js' */
/** @import { Fleet, Ship } from './fleets.js' */
/** @import { SlowCall } from './worker-client.js' */

/** @typedef {'player' | 'computer' | 'friend'} Side */
/** @typedef {{ by: Side, cell: string, result: 'miss' | 'hit' | 'sunk' }} Shot */
/** @typedef {{ cells: number[][], layouts: number, exact: boolean, best: string | null }} Odds */

/**
 * @template [F=Fleet] How a fleet is given.
 * @typedef {{ rules?: string, opponent?: string, enemyFleet?: F, ownFleet?: F, pastFleets?: F[] }} GameOptions
 */

/**
 * @typedef {object} Position What a shooter has seen.
 * @property {string} rules
 * @property {string[]} misses
 * @property {string[]} hits On ships still afloat.
 * @property {Ship[]} sunk
 * @property {string[]} ruledOut
 */

/**
 * @typedef {object} State All that the player may know of a game.
 * @property {string} rules
 * @property {string} rulesName As battleship.js calls them.
 * @property {string | null} opponent
 * @property {number} shots The player's.
 * @property {string} message The answer to the player's latest shot, in English.
 * @property {Side | null} turn
 * @property {Side | null} winner
 * @property {number} volley How many shots this turn has: 1 outside a Salvo battle, and 0 once the game is over.
 * @property {boolean} isSalvo Whether it is played in volleys: under Salvo rules, with an opponent.
 * @property {Shot[]} log In a Salvo battle, each run of shots by one side is a volley.
 * @property {Position} enemy
 * @property {Position | null} own
 * @property {Fleet | null} enemyFleet Null until the game is over.
 * @property {Fleet | null} ownFleet Between friends, null until then too.
 */

/**
 * @param {Call} call
 * @param {SlowCall} slowCall
 */
export function gameCalls(call, slowCall) {
  return {
    /** @type {(options?: GameOptions) => string} */
    newGame({ enemyFleet, ownFleet, pastFleets, ...options } = {}) {
      const fleets = { enemyFleet: enemyFleet && fleetText(enemyFleet), ownFleet: ownFleet && fleetText(ownFleet) };
      return call(...newGameCall({ ...options, ...fleets, pastFleets: pastFleets?.map(fleetText) }));
    },
    /** @type {(save: string, cell: string) => string} */
    shoot: (save, cell) => call('shoot', save, cell).save,
    /** @type {(save: string, cells: string[]) => string} */
    volley: (save, cells) => call('volley', save, ...cells).save,
    /**
     * The cells that the hard computer would aim at, for whoever's turn it is.
     * @type {(save: string, signal: AbortSignal) => Promise<string[]>}
     */
    hintVolley: (save, signal) => slowCall(['hintVolley', save], signal),
    /** @type {(save: string) => number} */
    ships: (save) => call('ships', save),
    /** @type {(save: string) => string} */
    display: (save) => call('display', save),
    /** @type {(save: string) => State} */
    state: (save) => stateOf(call, save),
    /**
     * Both sides' ships, hidden or not. In a solo game the player has none.
     * @type {(save: string) => { enemy: Fleet, own: Fleet }}
     */
    fleets: (save) => call('fleets', save),
    /**
     * A solo game in few letters, to keep. Mini is refused.
     * @type {(save: string) => string}
     */
    packGame: (save) => call('packGame', save),
    /** @type {(code: string) => string} */
    unpackGame: (code) => call('unpackGame', code),
    /**
     * The second seat's shots, as a solo game. A Salvo battle is refused.
     * @type {(save: string) => string}
     */
    second: (save) => call('second', save),
    /** @type {(position: Position, signal: AbortSignal) => Promise<Odds>} */
    odds: (position, signal) => slowCall(oddsCall({ ...position, sunk: position.sunk.map(shipText) }), signal),
    /** @type {(save: string, seed: string, signal: AbortSignal) => Promise<string>} */
    reply: async (save, seed, signal) => (await slowCall(['reply', save, seed], signal)).save,
    /** @type {(save: string, signal: AbortSignal) => Promise<string>} */
    autoplay: async (save, signal) => (await slowCall(['autoplay', save], signal)).save,
  };
}

/**
 * The words of the call for a new game.
 * @param {GameOptions<string>} options
 */
export function newGameCall({ pastFleets, ...options }) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return ['newGame', ...given.flat(), ...(pastFleets ? ['pastFleets', ...pastFleets] : [])];
}

/**
 * The words of the call for a position's odds.
 * @param {{ rules: string, misses: string[], hits: string[], sunk: string[] }} position
 */
export function oddsCall({ rules, misses, hits, sunk }) {
  return ['odds', rules, `${misses.length}`, `${hits.length}`, ...misses, ...hits, ...sunk];
}

/**
 * A game's state. Its log crosses as runs of like shots, since a 4×3 game can have a million.
 * @param {Call} call
 * @param {string} save
 * @returns {State}
 */
export function stateOf(call, save) {
  const state = call('state', save);
  const log = [];
  for (const { shot, times } of state.log) {
    for (let n = 0; n < times; n++) log.push({ ...shot });
  }
  return { ...state, log };
}
