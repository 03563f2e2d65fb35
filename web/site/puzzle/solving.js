// One puzzle being solved: its marks, Undo, hints, Check, the clock, other tabs and the record.
//
// As in play/match.js, storage is the only truth: every change rereads the slot first.
import { renewable } from '../shell/renewable.js';
import { today } from '../storage/dates.js';
import { asLists, cellsThatDiffer, lastRight, positionOf, trialCells } from './moves.js';
import { slotOf, storedPuzzle, unplayed } from './puzzles.js';
import { countPuzzle } from './scores.js';
/** @import { Hint, Puzzle } from '../engine/puzzles.js' */
/** @import { Core } from '../storage/store.js' */
/** @import { CellMark, Move } from './moves.js' */
/** @import { StoredPuzzle } from './puzzles.js' */

/**
 * What has changed: marks, by a move that was made, redone or undone; a hint or its step; the marks
 * checked; the puzzle solved here; anything in another tab.
 * @typedef {Move | { mark: 'undone', cells: string[] } | 'hint' | 'checked' | 'solved' | 'elsewhere'} SolvingEvent
 */

/** What a tap makes of each mark. */
const nextMark = /** @type {const} */ ({ empty: 'water', water: 'ship', ship: 'erase' });

export class Solving {
  /** @type {Hint | null} */
  hint = null;
  /** The step of its chain that is showing. Step 0, the supposition, shows with every other. */
  chainStep = 1;
  /**
   * What Check has said of the marks, until they change.
   * @type {'right' | 'wrong' | null}
   */
  verdict = null;
  /**
   * The cells that have changed since Suppose, or null if nothing is being supposed.
   * @type {string[] | null}
   */
  trial = null;

  #core;
  #slot;
  #onChange;
  /** Aborts when the marks change, which drops a hint that was asked for. */
  #asking;
  /**
   * When the time not yet stored began, by `performance.now()`. Undefined while the puzzle is out of sight.
   * @type {number | undefined}
   */
  #clockStarted;
  /** The latest move made here, as JSON, which a drag may add to. */
  #lastMove = '';

  /**
   * @param {Core} core
   * @param {Puzzle} puzzle
   * @param {(event: SolvingEvent) => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(core, puzzle, onChange, signal) {
    this.#core = core;
    this.#slot = slotOf(puzzle);
    this.#onChange = onChange;
    this.#asking = renewable(signal);
    this.puzzle = puzzle;
    this.stored = storedPuzzle(core, this.#slot) ?? unplayed(puzzle);
    // It is stored at once, so that thinking counts as time, and a date keeps its puzzle
    // whatever a later release would make.
    if (!storedPuzzle(core, this.#slot)) core.store.write(this.#slot, this.stored);
    const position = positionOf(this.stored);
    this.marks = position.marks;
    this.trial = trialCells(position);
    this.check = core.engine.checkMarks(puzzle.link, asLists(this.marks));

    core.store.watch(this.#slot, () => this.#inPlay(), signal);
    signal.addEventListener('abort', () => this.#storeTime());
  }

  /** For how many milliseconds the puzzle has been in sight, up to this moment. */
  get milliseconds() {
    const now = performance.now();
    return this.stored.milliseconds + now - (this.#clockStarted ?? now);
  }

  /** @param {boolean} isInSight The clock runs only while the puzzle is. */
  setInSight(isInSight) {
    this.#storeTime();
    this.#clockStarted = isInSight ? performance.now() : undefined;
  }

  /**
   * Cycles a cell through water, ship and empty.
   * @param {string} cell
   */
  cycle(cell) {
    if (this.#inPlay()) this.mark(nextMark[this.marks.get(cell) ?? 'empty'], [cell]);
  }

  /**
   * Gives a cell a mark, or takes that mark away.
   * @param {CellMark} mark
   * @param {string} cell
   */
  toggle(mark, cell) {
    if (this.#inPlay()) this.mark(this.marks.get(cell) === mark ? 'erase' : mark, [cell]);
  }

  /**
   * Marks those of some cells that are empty.
   * @param {CellMark} mark
   * @param {string[]} cells
   * @param {{ continues?: boolean }} [gesture] Whether it is the one that made the last move.
   * @returns {boolean} Whether any was.
   */
  fill(mark, cells, gesture) {
    if (!this.#inPlay()) return false;
    const empty = cells.filter((cell) => !this.marks.has(cell));
    return this.mark(mark, empty, gesture);
  }

  /**
   * @param {CellMark | 'erase'} mark
   * @param {string[]} cells Given ones are left as they are.
   * @param {{ continues?: boolean }} [gesture]
   * @returns {boolean} Whether any cell changed.
   */
  mark(mark, cells, { continues = false } = {}) {
    if (!this.#inPlay()) return false;
    const changed = cells.filter((cell) => !this.puzzle.given[cell] && (this.marks.get(cell) ?? 'erase') !== mark);
    if (changed.length === 0) return false;

    const moves = this.stored.moves.slice(0, this.stored.done);
    const joins = continues && JSON.stringify(moves.at(-1)) === this.#lastMove && moves.at(-1)?.mark === mark;
    const move = { mark, cells: [...((joins && moves.pop()?.cells) || []), ...changed] };
    this.#lastMove = JSON.stringify(move);
    this.#commit({ moves: [...moves, move], done: moves.length + 1 }, move);
    return true;
  }

  startOver() {
    if (this.#inPlay() && (this.marks.size > 0 || this.trial)) this.#add({ mark: 'go-back', cells: [], to: 0 });
  }

  /** Makes the marks that follow trial marks. */
  suppose() {
    if (this.#inPlay() && !this.trial) this.#add({ mark: 'suppose', cells: [] });
  }

  /** @param {'keep' | 'take-back'} mark What becomes of the trial marks. */
  endTrial(mark) {
    if (this.#inPlay() && this.trial) this.#add({ mark, cells: [] });
  }

  /** Tells whether any mark is wrong, trial marks included. That counts as a hint, unless there is nothing to learn. */
  pressCheck() {
    if (!this.#inPlay()) return;
    this.#dropHint();
    this.verdict = this.#lastRight() === this.stored.done ? 'right' : 'wrong';
    const lastCheck = `${[...this.marks].sort()}`;
    if (!lastCheck || lastCheck === this.stored.lastCheck) this.#onChange('checked');
    else this.#commit({ hints: this.stored.hints + 1, lastCheck }, 'checked');
  }

  /** Returns to the last position that was right, once Check has found a wrong mark. */
  goBack() {
    if (this.#inPlay() && this.verdict === 'wrong') this.#add({ mark: 'go-back', cells: [], to: this.#lastRight() });
  }

  undo() {
    if (!this.#inPlay()) return;
    const { moves, done } = this.stored;
    if (done > 0) this.#commit({ done: done - 1 }, { mark: 'undone', cells: moves[done - 1].cells });
  }

  redo() {
    if (!this.#inPlay()) return;
    const { moves, done } = this.stored;
    if (done < moves.length) this.#commit({ done: done + 1 }, moves[done]);
  }

  /** Finds a hint, goes on through its chain, or at last makes its marks. There is none while supposing. */
  async pressHint() {
    if (!this.#inPlay() || this.trial) return;
    if (this.hint) {
      if (this.hint.chain[this.chainStep + 1]) this.showStep(this.chainStep + 1);
      else this.mark(this.hint.mark, this.hint.cells);
      return;
    }
    const signal = this.#asking.renew();
    const hint = await this.#core.engine.puzzleHint(this.puzzle.link, asLists(this.marks), signal);
    if (!this.#inPlay() || signal.aborted) return;
    this.hint = hint;
    this.chainStep = 1;
    this.verdict = null;
    const lastHint = hint && `${hint.mark} ${hint.cells}`;
    if (lastHint && lastHint !== this.stored.lastHint) this.#commit({ hints: this.stored.hints + 1, lastHint }, 'hint');
    else this.#onChange('hint');
  }

  /** @param {number} step Of the hint's chain. Nothing happens if it has no such step. */
  showStep(step) {
    if (!this.#inPlay() || step < 1 || !this.hint?.chain[step]) return;
    this.chainStep = step;
    this.#onChange('hint');
  }

  /** @param {Move} move */
  #add(move) {
    const { moves, done } = this.stored;
    this.#commit({ moves: [...moves.slice(0, done), move], done: done + 1 }, move);
  }

  #lastRight() {
    return lastRight(this.stored, this.#core.engine.puzzleSolution(this.puzzle.link).flat());
  }

  /** Drops the hint that is showing, and any that is on its way. */
  #dropHint() {
    this.#asking.renew();
    this.hint = null;
  }

  /** Takes in what another tab has done, and tells whether the puzzle is still to be solved. */
  #inPlay() {
    const stored = storedPuzzle(this.#core, this.#slot) ?? unplayed(this.puzzle);
    if (JSON.stringify(stored) !== JSON.stringify(this.stored)) {
      this.#lap(); // The other tab has counted that time.
      this.#take(stored);
      this.#onChange('elsewhere');
    }
    return !stored.ended;
  }

  /**
   * @param {Partial<StoredPuzzle>} change
   * @param {SolvingEvent} event
   */
  #commit(change, event) {
    const { store } = this.#core;
    const { milliseconds, begun = today() } = this.stored;
    this.#take({ ...this.stored, ...change, milliseconds: milliseconds + this.#lap(), since: Date.now(), begun });
    if (this.check.solved) {
      // Only the ships are kept, trial ones too, since nothing can be undone now.
      const ships = { mark: /** @type {const} */ ('ship'), cells: asLists(this.marks).ships };
      this.#take({
        ...this.stored,
        moves: [ships],
        done: 1,
        lastHint: undefined,
        lastCheck: undefined,
        ended: today(),
      });
      countPuzzle(store, this.puzzle, this.stored);
    }
    store.write(this.#slot, this.stored);
    this.#onChange(this.check.solved ? 'solved' : event);
  }

  /** @param {StoredPuzzle} stored */
  #take(stored) {
    const { marks, firm } = positionOf(stored);
    const changed = cellsThatDiffer(this.marks, marks);
    if (changed.length > 0 || stored.done !== this.stored.done) this.verdict = null;
    this.stored = stored;
    this.marks = marks;
    this.trial = trialCells({ marks, firm });
    this.check = this.#core.engine.checkMarks(this.puzzle.link, asLists(marks));
    if (firm) this.#dropHint();
    if (changed.length === 0) return;

    this.#asking.renew();
    // A hint stays while the player makes its marks one by one.
    const { mark, cells = [] } = this.hint ?? {};
    const isUnderWay = mark !== 'erase' && cells.some((cell) => marks.get(cell) !== mark);
    if (!isUnderWay || !changed.every((cell) => cells.includes(cell))) this.hint = null;
  }

  /** The milliseconds in sight since the last call. */
  #lap() {
    const started = this.#clockStarted;
    if (started === undefined) return 0;
    this.#clockStarted = performance.now();
    return Math.round(this.#clockStarted - started);
  }

  #storeTime() {
    const { store } = this.#core;
    const stored = store.read(this.#slot);
    if (!stored || stored.ended || this.#clockStarted === undefined) return;
    const timed = { ...stored, milliseconds: stored.milliseconds + this.#lap() };
    store.write(this.#slot, timed);
    this.stored = { ...this.stored, milliseconds: timed.milliseconds };
  }
}
