// The rules, level and fleet of the next battle. Each rules keep their own
// fleets, the earlier ones too, so that no change of mind loses one. A fleet
// that is hidden from a friend has a slot of its own, and leaves no trace.
import { asRefusal } from '../engine/bridge.js';

/** How many fleets are kept for each rules, to undo back to. */
const remembered = 50;

/**
 * @param {Store} store
 * @param {SetupSlot} slot One that is empty starts from the rules of the Battle tab.
 * @returns {Setup}
 */
function readSetup(store, slot) {
  const stored = store.read(slot);
  if (stored) return stored;
  const { rules = 'classic', house } = store.read('setup') ?? {};
  return { rules, house, level: 'normal', fleets: {} };
}

/**
 * Forgets a slot's fleets, and keeps its rules unless others are given.
 * @param {Store} store
 * @param {SetupSlot} slot
 * @param {string} [rules]
 */
export function clearFleets(store, slot, rules) {
  const { level, house, ...setup } = readSetup(store, slot);
  store.write(slot, { rules: rules ?? setup.rules, house: rules?.includes('/') ? rules : house, level, fleets: {} });
}

/**
 * Has the next battle open with a random fleet, one step on from a fleet that has fought.
 * @param {Store} store
 * @param {State} battle
 * @param {string} random
 */
export function retireFleet(store, { rules, ownFleet }, random) {
  const setup = readSetup(store, 'setup');
  if (setup.fleets[rules]?.at(-1) === ownFleet) store.write('setup', withFleet(setup, rules, random));
}

/**
 * @param {Setup} setup
 * @param {string} rules
 * @param {string} fleet
 */
export function withFleet(setup, rules, fleet) {
  const earlier = setup.fleets[rules] ?? [];
  if (earlier.at(-1) === fleet) return setup;
  const others = Object.entries(setup.fleets).filter(([name]) => name !== rules);
  // House rules are passed through on the way to others. A fleet that was never touched is no loss.
  const kept = others.filter(([name, fleets]) => fleets.length > 1 || !name.includes('/') || name === setup.house);
  return { ...setup, fleets: { ...Object.fromEntries(kept), [rules]: [...earlier, fleet].slice(-remembered) } };
}

export class Arrangement {
  #core;
  #slot;
  #onChange;
  #signal;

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
    const onOtherTab = () => {
      this.#fill();
      onChange();
    };
    core.store.watch(slot, onOtherTab, signal);
    this.#fill();
  }

  get setup() {
    return readSetup(this.#core.store, this.#slot);
  }

  /** The fleets of the chosen rules, latest last. */
  get fleets() {
    const { rules, fleets } = this.setup;
    return fleets[rules] ?? [];
  }

  /** The fleet on the board, which is empty while the first is being drawn. */
  get fleet() {
    return this.fleets.at(-1) ?? '';
  }

  /** @param {Partial<Pick<Setup, 'rules' | 'house' | 'level'>>} choice */
  choose(choice) {
    const { fleet } = this;
    this.#write({ ...this.setup, ...choice });
    // The fleet on the board stays under new rules that allow it.
    if (fleet && !this.fleet)
      this.#try((rules) => this.#core.engine.checkFleet(rules, fleet), { draftLeads: this.setup.draftLeads });
    return this.#fill();
  }

  /**
   * @param {string} cell Of the ship.
   * @param {Offset} by
   * @returns {string | undefined} Why not, if it is refused.
   */
  move(cell, by) {
    return this.#try((rules) => this.#core.engine.moveShip(rules, this.fleet, cell, by));
  }

  /**
   * @param {string} cell Of the ship.
   * @returns {string | undefined} Why not, if it is refused.
   */
  turn(cell) {
    return this.#try((rules) => this.#core.engine.turnShip(rules, this.fleet, cell));
  }

  /** @param {string} fleet One that was on the board under these rules. */
  putBack(fleet) {
    this.#try((rules) => this.#core.engine.checkFleet(rules, fleet));
  }

  /** @param {DrawFleet} draw */
  async shuffle(draw = this.#core.engine.randomFleet) {
    const { rules } = this.setup;
    const fleet = await draw(rules, this.#signal);
    this.#write({ ...withFleet(this.setup, rules, fleet), draftLeads: false });
  }

  undo() {
    const { setup, fleets } = this;
    if (fleets.length < 2) return;
    this.#write({ ...setup, fleets: { ...setup.fleets, [setup.rules]: fleets.slice(0, -1) }, draftLeads: false });
  }

  /**
   * Keeps typed text. Until the board is changed, it is the fleet that the player means.
   * @param {string} draft
   */
  type(draft) {
    this.#write({ ...this.setup, draft, draftLeads: draft.trim() !== '' });
  }

  /** @returns {string | undefined} Why not, if the typed text is refused. */
  placeDraft() {
    const { draft = this.fleet } = this.setup;
    return this.#try((rules) => this.#core.engine.checkFleet(rules, draft), { draft: undefined });
  }

  /**
   * Puts the fleet that the player means on the board.
   * @returns {Promise<string | undefined>} Why not, if it is typed and refused.
   */
  async settle() {
    await this.#fill();
    return this.setup.draftLeads ? this.placeDraft() : undefined;
  }

  /** Draws a first fleet for the chosen rules, if they have none. */
  async #fill() {
    const { rules } = this.setup;
    if (this.fleet) return;
    const fleet = await this.#core.engine.randomFleet(rules, this.#signal);
    if (!this.setup.fleets[rules]?.length) this.#write(withFleet(this.setup, rules, fleet));
  }

  /**
   * @param {(rules: string) => string} change Returns the next fleet.
   * @param {Partial<Setup>} [more]
   */
  #try(change, more) {
    const { setup } = this;
    let fleet;
    try {
      fleet = change(setup.rules);
    } catch (error) {
      return asRefusal(error).detail;
    }
    this.#write({ ...withFleet(setup, setup.rules, fleet), draftLeads: false, ...more });
  }

  /** @param {Setup} setup */
  #write(setup) {
    this.#core.store.write(this.#slot, setup);
    this.#onChange();
  }
}
