// The rules, level and fleet of the next battle. Each rules keep their own
// fleets, the earlier ones too, so that no change of mind loses one. A fleet
// that is hidden from a friend has a slot of its own, and leaves no trace.
import { isSameFleet } from '../engine/fleets.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { Fleet } from '../engine/fleets.js' */
/** @import { State } from '../engine/games.js' */
/** @import { Core } from '../storage/store.js' */

/** @typedef {'setup' | `hiding/${string}`} SetupSlot */

/**
 * @typedef {object} Setup
 * @property {string} rules
 * @property {string} [house] The latest house rules.
 * @property {string} level
 * @property {Record<string, Fleet[]>} fleets By rules, latest last.
 * @property {string} [draft] What has been typed in the box for a fleet.
 */

/** How many fleets are kept for each rules, to undo back to. */
export const undoLimit = 50;

/**
 * @param {Core} core
 * @param {SetupSlot} slot One that is empty starts from the rules of the Battle tab, if it can have them.
 * @returns {Setup}
 */
export function readSetup({ engine, store }, slot) {
  const stored = store.read(slot);
  if (stored) return stored;
  const battle = store.read('setup');
  const [rules = engine.presets()[0].spelling, house] = [battle?.rules, battle?.house].map((spelling) =>
    spelling && (slot !== 'hiding/invitation' || engine.rules(spelling).hasDuels) ? spelling : undefined,
  );
  return { rules, house, level: 'normal', fleets: {} };
}

/**
 * Chooses a slot's rules. Its fleets stay.
 * @param {Core} core
 * @param {SetupSlot} slot
 * @param {string} rules
 */
export function chooseRules(core, slot, rules) {
  const setup = readSetup(core, slot);
  core.store.write(slot, { ...setup, rules, house: core.engine.rules(rules).name ? setup.house : rules });
}

/**
 * Chooses the level of the next battle.
 * @param {Core} core
 * @param {string} level
 */
export function chooseLevel(core, level) {
  core.store.write('setup', { ...readSetup(core, 'setup'), level });
}

/**
 * Empties a slot, for a fleet under some rules.
 * @param {Core} core
 * @param {SetupSlot} slot
 * @param {string} rules
 */
export function clearFleets(core, slot, rules) {
  core.store.write(slot, null);
  chooseRules(core, slot, rules);
}

/**
 * Forgets a fleet that has been hidden, and its copies. Those arranged under other rules stay.
 * @param {Core} core
 * @param {SetupSlot} slot
 */
export function forgetHiddenFleet(core, slot) {
  const { rules, house, level, fleets } = readSetup(core, slot);
  const others = Object.entries(fleets).filter(([other, { length }]) => other !== rules && length > 1);
  core.store.write(slot, { rules, house, level, fleets: Object.fromEntries(others) });
}

/**
 * Has the next battle open with a random fleet, one step on from a fleet that has fought.
 * @param {Core} core
 * @param {State} battle
 * @param {Fleet} random
 */
export function retireFleet(core, { rules, ownFleet }, random) {
  const setup = readSetup(core, 'setup');
  const hasFought = isSameFleet(setup.fleets[rules]?.at(-1) ?? [], ownFleet ?? []);
  if (hasFought) core.store.write('setup', withFleet(core.engine, setup, rules, random));
}

/**
 * @param {Engine} engine
 * @param {Setup} setup
 * @param {string} rules
 * @param {Fleet} fleet
 */
export function withFleet(engine, setup, rules, fleet) {
  const earlier = setup.fleets[rules] ?? [];
  if (isSameFleet(earlier.at(-1) ?? [], fleet)) return setup;
  // House rules are passed through on the way to others. A fleet that was never touched is no loss.
  const kept = Object.entries(setup.fleets).filter(
    ([other, fleets]) => fleets.length > 1 || engine.rules(other).name || other === setup.house,
  );
  return { ...setup, fleets: { ...Object.fromEntries(kept), [rules]: [...earlier, fleet].slice(-undoLimit) } };
}
