// Making, checking and changing fleets.
/** @import { Call } from './bridge.js' */
/** @import { SlowCall } from './worker-client.js' */

/** @typedef {string[]} Ship Its cells, in reading order. */
/** @typedef {Ship[]} Fleet */
/** @typedef {[rows: number, cols: number]} Offset */
/** @typedef {(rules: string, signal: AbortSignal) => Promise<Fleet>} DrawFleet */

/** @type {(ship: Ship) => string} */
export const shipText = (ship) => ship.join('-');

/**
 * A fleet as the engine takes one, and as a player would type it.
 * @type {(fleet: Fleet) => string}
 */
export const fleetText = (fleet) => fleet.map(shipText).join(' ');

/** @type {(a: Fleet, b: Fleet) => boolean} */
export const isSameFleet = (a, b) => fleetText(a) === fleetText(b);

/**
 * @param {Call} call
 * @param {SlowCall} slowCall
 */
export function fleetCalls(call, slowCall) {
  return {
    /** @type {(rules: string, typed: string) => Fleet} */
    readFleet: (rules, typed) => call('checkFleet', rules, typed),
    /** @type {(rules: string, fleet: Fleet) => Fleet} */
    checkFleet: (rules, fleet) => call('checkFleet', rules, fleetText(fleet)),
    /**
     * The cells that a ship denies to others.
     * @type {(rules: string, ship: Ship) => string[]}
     */
    zone: (rules, ship) => call('zone', rules, shipText(ship)),
    /** @type {(rules: string, fleet: Fleet, on: string, by: Offset) => Fleet} */
    moveShip: (rules, fleet, on, [rows, cols]) => call('move', rules, fleetText(fleet), on, `${rows}`, `${cols}`),
    /** @type {(rules: string, fleet: Fleet, on: string) => Fleet} */
    rotateShip: (rules, fleet, on) => call('rotate', rules, fleetText(fleet), on),
    /** @type {(date: string) => { rules: string, fleet: Fleet }} */
    daily: (date) => call('daily', ...date.split('-')),
    /** @type {DrawFleet} */
    randomFleet: (rules, signal) => slowCall(['randomFleet', rules], signal),
    /** @type {DrawFleet} */
    expertFleet: (rules, signal) => slowCall(['expertFleet', rules], signal),
    /** @type {DrawFleet} */
    hideWell: (rules, signal) => slowCall(['hideWell', rules], signal),
  };
}
