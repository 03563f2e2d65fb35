// The helper's marks on a board that is being played elsewhere, and their odds.
import { asRefusal } from '../engine/bridge.js';

export class Notebook {
  /**
   * The latest odds. While counting, they are those of the marks before.
   * @type {Odds | null}
   */
  odds = null;
  counting = true;
  /** Why no fleet fits the marks, if none does. */
  problem = '';

  #core;
  #onChange;
  #signal;
  /** Aborts when the marks change. */
  #asking = new AbortController();

  /**
   * @param {Core} core
   * @param {() => void} onChange Told of every change, also another tab's, and when the odds are counted.
   * @param {AbortSignal} signal
   */
  constructor(core, onChange, signal) {
    this.#core = core;
    this.#onChange = onChange;
    this.#signal = signal;
    core.store.watch('helper', () => this.#changed(), signal);
    signal.addEventListener('abort', () => this.#asking.abort());
    this.#count();
  }

  /** @returns {Notes} */
  get notes() {
    return this.#core.store.read('helper') ?? { rules: 'classic', letters: 'rows', lines: [], cleared: [] };
  }

  get position() {
    const { rules, lines } = this.notes;
    return this.#core.engine.readNotes(rules, lines);
  }

  /**
   * Reads a line such as "b7 hit". It means one tidy line, or several if more than one ship could have sunk.
   * @param {string} typed
   * @returns {Promise<{ meanings: string[], refused?: string }>}
   */
  async read(typed) {
    const { rules, lines } = this.notes;
    try {
      return { meanings: await this.#core.engine.meanings(rules, lines, typed, this.#signal) };
    } catch (error) {
      return { meanings: [], refused: asRefusal(error).detail };
    }
  }

  /**
   * Adds a tidy line, unless it changes nothing and so would leave Undo a dead step.
   * @param {string} line
   */
  add(line) {
    const { rules, lines } = this.notes;
    const marked = this.#core.engine.readNotes(rules, [...lines, line]);
    this.change(JSON.stringify(marked) === JSON.stringify(this.position) ? {} : { lines: [...lines, line] });
  }

  /** Takes back the last line or, on an empty board, brings back the lines that were cleared. */
  undo() {
    const { lines, cleared } = this.notes;
    this.change(lines.length ? { lines: lines.slice(0, -1) } : { lines: cleared, cleared: [] });
  }

  clear() {
    const { lines } = this.notes;
    if (lines.length) this.change({ lines: [], cleared: lines });
  }

  /** @param {Partial<Notes>} change */
  change(change) {
    this.#core.store.write('helper', { ...this.notes, ...change });
    this.#changed();
  }

  #changed() {
    this.#count();
    this.#onChange();
  }

  async #count() {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.counting = true;
    try {
      this.odds = await this.#core.engine.odds(this.position, this.#asking.signal);
      this.problem = '';
    } catch (error) {
      this.problem = asRefusal(error).detail;
      this.odds = null;
    }
    this.counting = false;
    this.#onChange();
  }
}
