// A puzzle being entered: its draft, the cursor and the verdict.
//
// As in solving.js, storage is the only truth: every change rereads the slot first.
import { asRefusal } from '../engine/bridge.js';
import { renewable } from '../shell/renewable.js';
import { isSame } from '../storage/merge-values.js';
import { isBlank } from './entry.slots.js';
/** @import { Draft, Piece, Puzzle, PuzzleVerdict } from '../engine/puzzles.js' */
/** @import { Core } from '../storage/store.js' */
/** @import { StoredEntry } from './entry.slots.js' */

/** @typedef {{ cols: number, rows: number, lengths: number[] }} Layout A board's size and its fleet. */

/**
 * What the keypad acts on: a total, counted through the rows and then the columns; a cell;
 * or, if a piece was chosen first, the next cell that is tapped.
 * @typedef {{ line?: number, cell?: string, piece?: Piece | 'erase' }} Cursor
 */

/** @type {(numbers: (number | null)[]) => number} */
export const sum = (numbers) => numbers.reduce((/** @type {number} */ total, n) => total + (n ?? 0), 0);

/** @type {(draft: Draft) => (number | null)[]} */
export const totalsOf = ({ rows, columns }) => [...rows, ...columns];

/** @type {(rules: string) => StoredEntry} */
const blank = (rules) => ({ rules, rows: [], columns: [], given: {} });

/** @type {(puzzle: Puzzle) => StoredEntry} */
const entryOf = ({ rules, rows, columns, given }) => ({
  rules: rules.spelling,
  rows,
  columns,
  given,
  keepsFleet: true,
});

export class Entry {
  /**
   * The latest, with its effort and the draft that it is about. That may be a key behind.
   * @type {(PuzzleVerdict & { draft: Draft, effort: string }) | null}
   */
  verdict = null;
  /** @type {Cursor} */
  cursor = {};

  #core;
  #slot;
  #original;
  #onChange;
  /** Aborts when the draft changes. */
  #judging;
  #choosing;

  /**
   * @param {Core} core
   * @param {Puzzle | undefined} puzzle The one to correct, if any.
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(core, puzzle, onChange, signal) {
    this.#core = core;
    this.#slot = /** @type {const} */ (`entry/${puzzle?.link ?? 'new'}`);
    this.#original = puzzle ? entryOf(puzzle) : blank(core.engine.rules('classic').spelling);
    this.#onChange = onChange;
    this.#judging = renewable(signal);
    this.#choosing = renewable(signal);
    this.stored = this.#read();
    this.cursor = this.#firstBlank();
    this.#judge();
    core.store.watch(this.#slot, () => this.#take(this.#read()), signal);
  }

  get rules() {
    return this.#core.engine.rules(this.stored.rules);
  }

  /**
   * The part of what is stored that lies on the board.
   * @returns {Draft}
   */
  get draft() {
    const { rules, rows, columns, given } = this.stored;
    const { cells } = this.rules;
    return {
      rules,
      rows: cells.map((_, n) => rows[n] ?? null),
      columns: cells[0].map((_, n) => columns[n] ?? null),
      given: Object.fromEntries(cells.flat().flatMap((cell) => (given[cell] ? [[cell, given[cell]]] : []))),
    };
  }

  /** @param {Cursor} cursor */
  point(cursor) {
    this.cursor = cursor;
    this.#onChange();
  }

  /** @param {number} total For the cursor's line, or else the first blank one. The cursor moves on. */
  type(total) {
    this.#take(this.#read());
    const line = this.cursor.line ?? this.#firstBlank().line;
    if (line === undefined) return;
    this.#setTotal(line, total);
    this.point(line + 1 < totalsOf(this.draft).length ? { line: line + 1 } : this.#firstBlank());
  }

  /** Erases the cursor's total or, if that is blank, the one before. Past the totals, it erases the last. */
  backspace() {
    this.#take(this.#read());
    const totals = totalsOf(this.draft);
    const { line: at = totals.length } = this.cursor;
    const line = Number.isInteger(totals[at]) ? at : Math.max(at - 1, 0);
    this.#setTotal(line, null);
    this.point({ line });
  }

  /**
   * A piece takes a tap on its cell and one on its key, in either order.
   * @param {Pick<Cursor, 'cell' | 'piece'>} tapped
   */
  tap(tapped) {
    const { cell, piece } = { ...this.cursor, ...tapped };
    if (!cell || !piece) return this.point(isSame(tapped, this.cursor) && piece ? {} : tapped);
    const given = { ...this.#read().given };
    if (piece === 'erase') delete given[cell];
    else given[cell] = piece;
    this.#edit({ given });
    this.point({});
  }

  /**
   * Rejects with the engine's refusal if the fleet does not fit. What falls off a smaller board is kept for a larger.
   * @param {Layout} layout
   * @param {boolean} [keepsFleet] Whether the player chose the fleet.
   */
  async layOut(layout, keepsFleet = this.stored.keepsFleet) {
    this.#edit({ rules: await this.#spell(layout, this.#choosing.renew()), keepsFleet });
    this.point(this.#firstBlank());
  }

  /** @param {string} text Throws the engine's refusal if it holds no puzzle. A slip in one is left to the verdict. */
  paste(text) {
    const { fault, rules, rows, columns, given } = this.#core.engine.readPuzzleText(text);
    this.#replace({ rules, rows, columns, given, keepsFleet: !fault });
  }

  clear() {
    this.#replace(blank(this.#read().rules));
  }

  /** Brings back what was there before Clear or a paste. */
  undo() {
    const { before } = this.#read();
    if (before) this.#write(before);
    this.point(this.#firstBlank());
  }

  /**
   * Judges the draft as it now stands, with more effort if it needs that.
   * @returns {Promise<string | null>} Its link, if it has one solution.
   */
  async finish() {
    this.#take(this.#read());
    const verdict = await this.#judge();
    if (verdict.reason !== 'unknown') return verdict.link;
    this.verdict = null;
    this.#onChange();
    return (await this.#judge('thorough')).link;
  }

  /** Called once the draft is stored as a puzzle. The next new one starts with the same board. */
  forget() {
    this.#core.store.write(this.#slot, this.#slot === 'entry/new' ? blank(this.stored.rules) : null);
  }

  #read() {
    return this.#core.store.read(this.#slot) ?? this.#original;
  }

  /** @returns {Cursor} */
  #firstBlank() {
    const line = totalsOf(this.draft).indexOf(null);
    return line < 0 ? {} : { line };
  }

  /**
   * @param {number} line
   * @param {number | null} total
   */
  #setTotal(line, total) {
    const height = this.rules.cells.length;
    const side = line < height ? 'rows' : 'columns';
    const index = line < height ? line : line - height;
    const totals = Object.assign([...this.stored[side]], { [index]: total });
    this.#edit({ [side]: Array.from(totals, (each) => each ?? null) });
  }

  /** @param {Partial<StoredEntry>} change */
  #edit(change) {
    this.#write({ ...this.#read(), ...change, before: undefined });
  }

  /** @param {StoredEntry} entry */
  #replace(entry) {
    const { before, ...present } = this.#read();
    this.#write({ ...entry, before: isBlank(present) || isSame(present, entry) ? before : present });
    this.point(this.#firstBlank());
  }

  /** @param {StoredEntry} stored */
  #write(stored) {
    this.#core.store.write(this.#slot, stored);
    this.#take(stored);
  }

  /** @param {StoredEntry} stored */
  #take(stored) {
    if (isSame(stored, this.stored)) return;
    const hasOtherRules = stored.rules !== this.stored.rules;
    this.stored = stored;
    if (hasOtherRules) [this.verdict, this.cursor] = [null, this.#firstBlank()];
    this.#judge();
    this.#onChange();
  }

  /**
   * Never settles if the draft changes meanwhile.
   * @param {'quick' | 'thorough'} effort
   */
  async #judge(effort = 'quick') {
    const { draft } = this;
    const signal = this.#judging.renew();
    const verdict = await this.#core.engine.judgePuzzle(draft, effort, signal);
    const rules = verdict.reason === 'wrong-sum' && (await this.#usualRules(draft, signal));
    if (rules) {
      this.#edit({ rules });
    } else {
      this.verdict = { ...verdict, draft, effort };
      this.#onChange();
    }
    return verdict;
  }

  /**
   * The draft's board with the usual fleet that both its rows and its columns add up to, unless the player chose one.
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  async #usualRules({ rows, columns }, signal) {
    const addsUp = (/** @type {number[]} */ lengths) => sum(lengths) === sum(rows) && sum(lengths) === sum(columns);
    const usual = this.#core.engine.puzzleSizes().find(({ lengths }) => addsUp(lengths));
    if (!usual || this.stored.keepsFleet) return undefined;
    const layout = { cols: columns.length, rows: rows.length, lengths: usual.lengths };
    return this.#spell(layout, signal).catch((error) => void asRefusal(error));
  }

  /**
   * @param {Layout} layout
   * @param {AbortSignal} signal
   */
  #spell(layout, signal) {
    return this.#core.engine.spell({ ...layout, touch: 'apart', turn: 'again' }, signal);
  }
}
