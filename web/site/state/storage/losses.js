// What a player would lose if their slots were replaced by others.
import { progressOf } from '../duels.js';
import { streakDays } from '../record.js';
import { kindName } from './slots.js';
/** @import { Fleet } from '../../engine/fleets.js' */
/** @import { Setup } from '../arrangement.js' */
/** @import { Records } from '../record.js' */
/** @import { Slots } from './store.js' */

/** @typedef {'games' | 'dailies' | 'puzzles' | 'friends' | 'results' | 'days' | 'marks' | 'fleets'} LossKind */
/** @typedef {{ kind: LossKind, count: number }} Loss */

/**
 * How many things of the player's one value has that another, which may be missing, lacks.
 * @typedef {(here: any, there: any) => number} Measure
 */

/** @type {Measure} */
const shotsLost = (here, there) => Number(here.standing.shots > (there?.id === here.id ? there.standing.shots : 0));

/** @type {Measure} */
const gameUnderWay = (here, there) => (here.ended ? 0 : shotsLost(here, there));

/** @type {Measure} */
const missing = (_, there) => Number(!there);

/** @type {Measure} */
const friendsGame = (here, there) => missing(here, there) || shotsLost(here, there);

/** @type {(here: unknown[], there?: unknown[]) => number} */
function itemsLost(here, there = []) {
  const kept = new Set(there.map((item) => JSON.stringify(item)));
  return here.filter((item) => !kept.has(JSON.stringify(item))).length;
}

/** @type {(record?: Records) => number} */
const results = (record) => record?.scores.reduce((sum, { wins, losses }) => sum + wins + losses, 0) ?? 0;

/**
 * The fleet on the board under each rules, unless it is the random one that the board opened with.
 * @type {(setup?: Setup) => Fleet[]}
 */
const arranged = (setup) => Object.values(setup?.fleets ?? {}).flatMap((fleets) => fleets.slice(1).slice(-1));

/** @type {[slotKind: string, kind: LossKind, measure: Measure][]} */
const measures = [
  ['record', 'results', (here, there) => Math.max(results(here) - results(there), 0)],
  ['record', 'days', (here, there) => itemsLost(streakDays(here), there && streakDays(there))],
  ['daily/', 'dailies', shotsLost],
  ['puzzle/', 'puzzles', (here, there) => Number((here.since ?? 0) > (there?.since ?? 0))],
  ['mini', 'games', gameUnderWay],
  ['battle', 'games', gameUnderWay],
  ['device/', 'friends', friendsGame],
  ['challenge/', 'friends', friendsGame],
  ['duel/', 'friends', (here, there) => Number(!there || progressOf(here) > progressOf(there))],
  ['friends', 'friends', (here, there) => itemsLost(here.first ? [here.first] : [], [there?.first])],
  ['invitation/', 'friends', missing],
  ['own-challenge/', 'friends', missing],
  ['challenge-result/', 'friends', missing],
  ['helper', 'marks', (here, there) => itemsLost(here.lines, there?.lines)],
  ['setup', 'fleets', (here, there) => itemsLost(arranged(here), Object.values(there?.fleets ?? {}).flat())],
];

/**
 * @param {Slots} present
 * @param {Slots} others
 * @returns {Loss[]}
 */
export function lossesOf(present, others) {
  /** @type {Map<LossKind, number>} */
  const counts = new Map();
  for (const [slotKind, kind, measure] of measures) {
    for (const slot of Object.keys(present).filter((name) => kindName(name) === slotKind)) {
      counts.set(kind, (counts.get(kind) ?? 0) + measure(present[slot], others[slot]));
    }
  }
  return [...counts].filter(([, count]) => count > 0).map(([kind, count]) => ({ kind, count }));
}
