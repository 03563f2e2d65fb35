// The engine as this page uses it. Unlike battleship.js, these calls may change in any release.
// Saves and links are opaque here: only Go reads them.
import { coachCalls } from './coach.js';
import { fleetCalls } from './fleets.js';
import { gameCalls } from './games.js';
import { helperCalls } from './helper.js';
import { linkCalls } from './links.js';
import { puzzleCalls } from './puzzles.js';
import { rulesCalls } from './rules.js';
/** @import { Call } from './bridge.js' */
/** @import { SlowCall } from './worker-client.js' */

/** @typedef {ReturnType<typeof createEngine>} Engine */

/**
 * @param {Call} call
 * @param {SlowCall} slowCall
 */
export function createEngine(call, slowCall) {
  const ofRules = rulesCalls(call, slowCall);
  return {
    ...ofRules,
    ...fleetCalls(call, slowCall),
    ...gameCalls(call, slowCall),
    ...coachCalls(call, slowCall),
    ...helperCalls(call, slowCall),
    ...linkCalls(call),
    ...puzzleCalls(call, slowCall, ofRules.rules),
  };
}
