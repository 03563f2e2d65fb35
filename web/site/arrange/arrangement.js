// A setup while the player works on it: moving ships, shuffling, typing a fleet, and undoing.
import { asRefusal } from '../engine/bridge.js';
import { fleetText, isSameFleet } from '../engine/fleets.js';
import { isSame } from '../storage/merge-values.js';
import { readSetup, withFleet } from './setup.js';
/** @import { Reason } from '../engine/bridge.js' */
/** @import { DrawFleet, Fleet, Offset } from '../engine/fleets.js' */
/** @import { Core } from '../storage/store.js' */
/** @import { Setup, SetupSlot } from './setup.js' */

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
