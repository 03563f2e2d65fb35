// The engine as this page uses it. Unlike battleship.js, these calls may change in any release.
// Saves and links are opaque here: only Go reads them.
import { coachCalls } from './coach.js';
import { fleetCalls } from './fleets.js';
import { gameCalls } from './games.js';
import { helperCalls } from './helper.js';
import { linkCalls } from './links.js';
import { rulesCalls } from './rules.js';
/** @import { Call } from './bridge.js' */
/** @import { SlowCall } from './worker-client.js' */

/** @typedef {ReturnType<typeof createEngine>} Engine */

/**
 * @param {Call} call
 * @param {SlowCall} slowCall
 */
export function createEngine(call, slowCall) {
  return {
    ...rulesCalls(call, slowCall),
    ...fleetCalls(call, slowCall),
    ...gameCalls(call, slowCall),
    ...coachCalls(call, slowCall),
    ...helperCalls(call, slowCall),
    ...linkCalls(call),
  };
}
