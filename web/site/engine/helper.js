// The helper's board. It is kept as lines, each a mark in the form that a player would type.
/** @import { Call } from './bridge.js' */
/** @import { Ship } from './fleets.js' */
/** @import { Odds, Position } from './games.js' */
/** @import { SlowCall } from './worker-client.js' */

/** @typedef {'miss' | 'hit' | 'sunk' | 'clear'} MarkResult */
/** @typedef {{ cells: string[], result: MarkResult }} Mark */

/**
 * @typedef {object} Marks What some lines leave on the board.
 * @property {Position} position
 * @property {{ cell: string, ways: Ship[] }[]} wrecks Sunk ships that could lie several ways. They are among the hits.
 */

/**
 * @typedef {object} Entry What typed text adds.
 * @property {string[]} lines
 * @property {number[]} lengths Those that the ship sunk by the last line could have, if the player should be asked.
 * @property {boolean} longer Whether the last line makes a sunk ship longer.
 */

/**
 * What a player would type for a mark.
 * @param {string} cell
 * @param {MarkResult} result
 * @param {number} [length] Of the ship that sank.
 */
export const markText = (cell, result, length) => [cell, result, length].join(' ').trim();

/**
 * @param {Call} call
 * @param {SlowCall} slowCall
 */
export function helperCalls(call, slowCall) {
  return {
    /** @type {(line: string) => Mark} */
    readLine: (line) => call('readLine', line),
    /** @type {(rules: string, lines: string[]) => Marks} */
    readNotes: (rules, lines) => call('notes', rules, ...lines),
    /** @type {(rules: string, lines: string[], typed: string) => Entry} */
    enter: (rules, lines, typed) => call('enter', rules, typed, ...lines),
    /** @type {(rules: string, lines: string[], signal: AbortSignal) => Promise<Marks & { odds: Odds }>} */
    advise: (rules, lines, signal) => slowCall(['advise', rules, ...lines], signal),
  };
}
