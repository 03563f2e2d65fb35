// The rules, level and fleet of the next battle. Each rules keep their own
// fleets, the earlier ones too, so that no change of mind loses one. A fleet
// that is hidden from a friend has a slot of its own, and leaves no trace.
import { asRefusal } from '../engine/bridge.js';
import { fleetText, isSameFleet } from '../engine/fleets.js';
import { isSame } from '../storage/merge-values.js';
/** @import { Reason } from '../engine/bridge.js' */
/** @import { Engine } from '../engine/engine.js' */
/** @import { DrawFleet, Fleet, Offset } from '../engine/fleets.js' */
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
function readSetup({ engine, store }, slot) {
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
function withFleet(engine, setup, rules, fleet) {
  const earlier = setup.fleets[rules] ?? [];
  if (isSameFleet(earlier.at(-1) ?? [], fleet)) return setup;
  // House rules are passed through on the way to others. A fleet that was never touched is no loss.
  const kept = Object.entries(setup.fleets).filter(
    ([other, fleets]) => fleets.length > 1 || engine.rules(other).name || other === setup.house,
  );
  return { ...setup, fleets: { ...Object.fromEntries(kept), [rules]: [...earlier, fleet].slice(-undoLimit) } };
}

/** @param {Setup} setup */
function withoutLatestFleet(setup) {
  const { rules, fleets } = setup;
  return { ...setup, fleets: { ...fleets, [rules]: fleets[rules].slice(0, -1) } };
}

export class Arrangement {
  #core;
  #slot;
  #onChange;
  #signal;
  /**
   * The typed text that put the latest fleet on the board, if any did.
   * @type {string | null}
   */
  #placedBy = null;
  /** The setup that `onChange` was last told of. */
  #shown;

  /**
   * @param {Core} core
   * @param {SetupSlot} slot
   * @param {() => void} onChange Told of every change, also another tab's.
   * @param {AbortSignal} signal
   */
  constructor(core, slot, onChange, signal) {
    this.#core = core;
    this.#slot = slot;
    this.#onChange = onChange;
    this.#signal = signal;
    this.#shown = this.setup;
    core.store.watch(slot, () => this.#reread(), signal);
    this.#fill();
  }

  get setup() {
    return readSetup(this.#core, this.#slot);
  }

  /** The fleets of the chosen rules, latest last. */
  get fleets() {
    const { rules, fleets } = this.setup;
    return fleets[rules] ?? [];
  }

  /** The fleet on the board, which has no ships while the first is being drawn. */
  get fleet() {
    return this.fleets.at(-1) ?? [];
  }

  /** Whether the box holds anything but the fleet on the board. */
  get hasUnplacedDraft() {
    const { rules, draft } = this.setup;
    try {
      return !!draft?.trim() && !isSameFleet(this.#core.engine.readFleet(rules, draft), this.fleet);
    } catch (error) {
      return !!asRefusal(error);
    }
  }

  /** @param {Partial<Pick<Setup, 'rules' | 'house' | 'level'>>} choice */
  choose(choice) {
    const { fleet } = this;
    this.#write({ ...this.#withoutPlacedDraft(), ...choice });
    if (this.hasUnplacedDraft) this.placeDraft();
    // The fleet on the board stays under new rules that allow it.
    if (fleet.length && !this.fleet.length) {
      this.#try((rules) => this.#core.engine.checkFleet(rules, fleet));
    }
    return this.#fill();
  }

  /**
   * @param {string} cell Of the ship.
   * @param {Offset} by
   */
  move(cell, by) {
    return this.#try((rules) => this.#core.engine.moveShip(rules, this.fleet, cell, by));
  }

  /** @param {string} cell Of the ship. */
  turn(cell) {
    return this.#try((rules) => this.#core.engine.rotateShip(rules, this.fleet, cell));
  }

  /** @param {Fleet} fleet One that was on the board under these rules. */
  putBack(fleet) {
    this.#try((rules) => this.#core.engine.checkFleet(rules, fleet));
  }

  /** @param {DrawFleet} draw */
  async shuffle(draw = this.#core.engine.randomFleet) {
    const { rules } = this.setup;
    const fleet = await draw(rules, this.#signal);
    this.#write(withFleet(this.#core.engine, this.#withoutPlacedDraft(), rules, fleet));
  }

  undo() {
    if (this.fleets.length > 1) this.#write(withoutLatestFleet(this.#withoutPlacedDraft()));
  }

  /**
   * Keeps typed text, and places it for as long as it is a whole fleet. One that the
   * typing only passes through, as `j1` comes before `j10`, leaves no trace.
   * @param {string} draft
   */
  type(draft) {
    const { engine } = this.#core;
    const { setup, fleets } = this;
    const isTypedOver = this.#placedBy === setup.draft && !this.hasUnplacedDraft && fleets.length > 1;
    const before = isTypedOver ? withoutLatestFleet(setup) : setup;
    let after = before;
    try {
      after = withFleet(engine, before, setup.rules, engine.readFleet(setup.rules, draft));
    } catch (error) {
      asRefusal(error);
    }
    this.#placedBy = after === before ? null : draft;
    this.#write({ ...after, draft });
  }

  placeDraft() {
    const { draft = fleetText(this.fleet) } = this.setup;
    return this.#try((rules) => this.#core.engine.readFleet(rules, draft), { draft: undefined });
  }

  /** Resolves once the board has a fleet, under whichever rules have been chosen by then. */
  async drawn() {
    while (!this.fleet.length) await this.#fill();
  }

  /** Text that is on the board can go when the board changes, since Undo brings that fleet back. Any other stays. */
  #withoutPlacedDraft() {
    return this.hasUnplacedDraft ? this.setup : { ...this.setup, draft: undefined };
  }

  /** Draws a first fleet for the chosen rules, if they have none. */
  async #fill() {
    const { rules } = this.setup;
    if (this.fleet.length) return;
    const fleet = await this.#core.engine.randomFleet(rules, this.#signal);
    if (!this.setup.fleets[rules]?.length) this.#write(withFleet(this.#core.engine, this.setup, rules, fleet));
  }

  /**
   * @param {(rules: string) => Fleet} change Returns the next fleet.
   * @param {Partial<Setup>} [more]
   * @returns {Reason | undefined} Why not, if the change is refused.
   */
  #try(change, more) {
    const setup = this.#withoutPlacedDraft();
    let fleet;
    try {
      fleet = change(setup.rules);
    } catch (error) {
      return asRefusal(error).reason;
    }
    this.#write({ ...withFleet(this.#core.engine, setup, setup.rules, fleet), ...more });
  }

  /** @param {Setup} setup */
  #write(setup) {
    this.#core.store.write(this.#slot, setup);
    this.#changed();
  }

  /** Takes in what another tab has done. */
  #reread() {
    if (isSame(this.setup, this.#shown)) return;
    this.#fill();
    this.#changed();
  }

  #changed() {
    this.#shown = this.setup;
    this.#onChange();
  }
}
