// The helper's marks on a board that is being played elsewhere, and their odds.
import { asRefusal } from '../engine/bridge.js';
import { renewable } from '../shell/renewable.js';
import { isSame } from '../storage/merge-values.js';
/** @import { Reason } from '../engine/bridge.js' */
/** @import { Ship } from '../engine/fleets.js' */
/** @import { Odds } from '../engine/games.js' */
/** @import { Entry, Marks } from '../engine/helper.js' */
/** @import { Core } from '../storage/store.js' */

/**
 * @typedef {object} Notes What is stored.
 * @property {string} rules
 * @property {string} [house] The latest house rules.
 * @property {string} letters Whether they are on `rows` or `columns`.
 * @property {string[]} lines
 * @property {string[]} cleared The lines of the board before.
 * @property {string[][]} [earlier] Those of the boards before that.
 */

/** How many boards before the last one Undo can bring back. */
const undoLimit = 10;

export class HelperBoard {
  /**
   * The latest odds. While counting, they are those of the marks before.
   * @type {Odds | null}
   */
  odds = null;
  counting = true;
  /**
   * Why no fleet fits the marks, if none does.
   * @type {Reason | null}
   */
  problem = null;

  #core;
  #onChange;
  /** Aborts when the marks change. */
  #asking;
  /** The notes that the marks are of. */
  #shown;

  /**
   * @param {Core} core
   * @param {() => void} onChange Told of every change, also another tab's, and when the odds are counted.
   * @param {AbortSignal} signal
   */
  constructor(core, onChange, signal) {
    this.#core = core;
    this.#onChange = onChange;
    this.#asking = renewable(signal);
    this.#shown = this.notes;
    /** What is known of the board, which the counting may add to. */
    this.marks = this.#written();
    core.store.watch('helper', () => isSame(this.notes, this.#shown) || this.#changed(), signal);
    this.#count();
  }

  /** @returns {Notes} */
  get notes() {
    const { engine, store } = this.#core;
    return store.read('helper') ?? { rules: engine.presets()[0].spelling, letters: 'rows', lines: [], cleared: [] };
  }

  /**
   * Reads text such as "b7 hit", and changes nothing.
   * @param {string} typed
   * @returns {Entry | { refused: Reason }}
   */
  read(typed) {
    const { rules, lines } = this.notes;
    try {
      return this.#core.engine.enter(rules, lines, typed);
    } catch (error) {
      return { refused: asRefusal(error).reason };
    }
  }

  /**
   * Adds tidy lines, unless they change nothing and so would leave Undo a dead step.
   * @param {string[]} more
   */
  add(more) {
    const lines = [...this.notes.lines, ...more];
    this.change(JSON.stringify(this.#written(lines)) === JSON.stringify(this.#written()) ? {} : { lines });
  }

  /**
   * Says more exactly what the last line said, or else adds a line.
   * @param {string} vague
   * @param {string} exact
   */
  refine(vague, exact) {
    const { lines } = this.notes;
    this.change({ lines: [...(lines.at(-1) === vague ? lines.slice(0, -1) : lines), exact] });
  }

  /** Takes back the last line or, on an empty board, brings back the board before. */
  undo() {
    const { lines, cleared, earlier = [] } = this.notes;
    if (lines.length) this.change({ lines: lines.slice(0, -1) });
    else this.change({ lines: cleared, cleared: earlier.at(-1) ?? [], earlier: earlier.slice(0, -1) });
  }

  clear() {
    const { lines, cleared, earlier = [] } = this.notes;
    const boards = [...earlier, cleared].filter((board) => board.length);
    if (lines.length) this.change({ lines: [], cleared: lines, earlier: boards.slice(-undoLimit) });
  }

  /** @param {Partial<Notes>} change */
  change(change) {
    this.#core.store.write('helper', { ...this.notes, ...change });
    this.#changed();
  }

  #written(lines = this.notes.lines) {
    return this.#core.engine.readNotes(this.notes.rules, lines);
  }

  #changed() {
    this.#shown = this.notes;
    if (this.marks.position.rules !== this.notes.rules) this.odds = null;
    this.marks = keepSunk(this.#written(), this.marks.position.sunk);
    this.#count();
    this.#onChange();
  }

  async #count() {
    const { rules, lines } = this.notes;
    this.counting = true;
    try {
      const { odds, ...marks } = await this.#core.engine.advise(rules, lines, this.#asking.renew());
      [this.odds, this.marks, this.problem] = [odds, marks, null];
    } catch (error) {
      [this.odds, this.marks, this.problem] = [null, this.#written(), asRefusal(error).reason];
    }
    this.counting = false;
    this.#onChange();
  }
}

/**
 * Until the counting is done, wrecks that were known to lie one way go on showing so.
 * @param {Marks} marks
 * @param {Ship[]} sunk
 * @returns {Marks}
 */
function keepSunk({ position, wrecks }, sunk) {
  const known = wrecks.flatMap(({ ways }) => ways.filter((way) => sunk.some((ship) => `${ship}` === `${way}`)));
  const cells = known.flat();
  return {
    position: {
      ...position,
      hits: position.hits.filter((cell) => !cells.includes(cell)),
      sunk: [...position.sunk, ...known],
    },
    wrecks: wrecks.filter(({ cell }) => !cells.includes(cell)),
  };
}
