// How a finished battle went: its margin, and what sets it apart from most.
import { scoresOf } from '../storage/record.js';
/** @import { Fleet } from '../engine/fleets.js' */
/** @import { Position, Side, State } from '../engine/games.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { Records } from '../storage/record.js' */

/**
 * @typedef {object} Story
 * @property {Side} winner
 * @property {Side} loser
 * @property {Fleet} afloat The winner's ships that were left.
 * @property {number} cells How many of their cells the loser had still to find.
 * @property {number} behind The most hits that the winner trailed by.
 * @property {boolean} isClose
 * @property {boolean} isComeback
 */

// docs/computer.md tells how often these limits are met.

/** A fleet with fewer cells is always near its last, so no win over it is close or from far behind. */
const fewestCells = 7;

/** A last ship that has not been hit counts as nearly found among this many open cells, or fewer. */
const fewOpenCells = 4;

/** Far behind is by this share of a fleet's cells, or more. */
const farBehind = 1 / 3;

/**
 * @param {Rules} rules
 * @param {State} state Of a finished battle.
 * @returns {Story}
 */
export function storyOf(rules, state) {
  const winner = /** @type {Side} */ (state.winner);
  const opponent = state.opponent === 'friend' ? 'friend' : 'computer';
  const [loser, fleet, seen] = /** @type {[Side, Fleet, Position]} */ (
    winner === 'player' ? [opponent, state.ownFleet, state.own] : ['player', state.enemyFleet, state.enemy]
  );
  const afloat = fleet.filter(([cell]) => !seen.sunk.flat().includes(cell));
  const cells = afloat.flat().length - seen.hits.length;
  const behind = largestLead(state, loser);
  const size = fleet.flat().length;
  const isNearlyFound = seen.hits.length > 0 || openCells(rules, seen) <= fewOpenCells;
  return {
    ...{ winner, loser, afloat, cells, behind },
    isClose: size >= fewestCells && cells === 1 && isNearlyFound,
    isComeback: size >= fewestCells && behind >= farBehind * size,
  };
}

/**
 * The most hits that a side was ever ahead by.
 * @param {State} state
 * @param {Side} side
 */
function largestLead({ log }, side) {
  let [lead, largest] = [0, 0];
  for (const { by, result } of log) {
    if (result !== 'miss') lead += by === side ? 1 : -1;
    largest = Math.max(largest, lead);
  }
  return largest;
}

/** @type {(rules: Rules, seen: Position) => number} */
const openCells = ({ cells }, { misses, hits, sunk, ruledOut }) =>
  cells.flat().length - new Set([misses, hits, ...sunk, ruledOut].flat()).size;

/**
 * Whether a battle is the record's only win over its level, under any rules.
 * This is never stored, so a backup that brings in another win takes it back.
 * @param {Records} record
 * @param {StoredGame} game
 */
export function isFirstWin(record, { id, standing }) {
  const scores = scoresOf(record).filter(({ mode, level }) => mode === 'battle' && level === standing.opponent);
  const wins = scores.reduce((sum, score) => sum + score.wins, 0);
  return standing.winner === 'player' && wins === 1 && record.counted.includes(id);
}
