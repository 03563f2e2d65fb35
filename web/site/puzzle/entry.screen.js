// The screen on which a puzzle is entered: the board, its totals and the keypad.
import { cellOf, focusCell } from '../board/board.js';
import { keyName, listen } from '../board/input.js';
import { drawTray } from '../board/tray.js';
import { button, byId, create, setAttribute, setText, within } from '../shell/dom.js';
import { renewable } from '../shell/renewable.js';
import { announce } from '../shell/status.js';
import { say } from '../text/say.js';
import { usePuzzleBoard } from './board.screen.js';
import { offerLayouts, offerPaste } from './entry-forms.screen.js';
import { totalsOf } from './entry.js';
import { verdictLine } from './entry.sentences.js';
import { isBlank } from './entry.slots.js';
import { cellName } from './sentences.js';
/** @import { Draft, Piece } from '../engine/puzzles.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Stage } from '../shell/stage.js' */
/** @import { Cursor, Entry, Layout } from './entry.js' */

/**
 * @typedef {object} EntryView
 * @property {Rules} rules
 * @property {Draft} draft
 * @property {Cursor} cursor
 * @property {Entry['verdict']} verdict
 * @property {boolean} isCorrection
 * @property {boolean} canUndo
 */

/**
 * @typedef {Pick<Entry, 'point' | 'type' | 'backspace' | 'tap' | 'clear' | 'undo'> & {
 *   chooseSide: (side: number) => void,
 *   layOut: (layout: Layout) => Promise<string>,
 *   paste: (text: string) => Promise<string>,
 *   play: () => void,
 * }} EntryActions Those with a promise resolve to why they were refused, or to ''.
 */

/** The keyboard's key for each total. Two digits would be two totals, so ten is X. */
const totalKeys = [...'0123456789x'];

/**
 * The pieces in the keypad's order, each with its keys: those that write it in a puzzle's text.
 * @type {[Piece | 'erase', string[]][]}
 */
const pieceKeys = [
  ['left', ['<', 'l']],
  ['right', ['>', 'r']],
  ['top', ['^', 't']],
  ['bottom', ['v', 'b']],
  ['middle', ['#', 'm']],
  ['single', ['o', 's', 'c']],
  ['water', ['~', 'w', '=']],
  ['ship', ['?']],
  ['erase', ['.', 'Delete', 'Backspace']],
];

/** @type {Record<string, number | undefined>} */
const stepsAlongTotals = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** @type {(piece?: Piece) => string} */
const shapeOf = (piece) => (piece === 'ship' ? 'part' : (piece ?? 'empty'));

export class EntryScreen {
  #stage;
  #view;
  #actions;
  #drawLayout;
  /** Aborts when the board takes another size. */
  #boardInUse;
  /**
   * The rows' and then the columns'.
   * @type {HTMLElement[]}
   */
  #totals = [];

  /**
   * @param {Stage} stage
   * @param {EntryView} view
   * @param {number[]} sides Of the square boards that take one tap.
   * @param {EntryActions} actions
   * @param {AbortSignal} signal
   */
  constructor(stage, view, sides, actions, signal) {
    this.#stage = stage;
    this.#view = view;
    this.#actions = actions;
    this.#boardInUse = renewable(signal);
    stage.mount('entry', signal);
    this.#mountBoard();
    mountKeypad(actions);
    this.#drawLayout = offerLayouts(sides, actions);
    offerPaste(stage, actions.paste, signal);
    byId('play').onclick = actions.play;
    byId('clear-entry').onclick = () => (this.#view.canUndo ? actions.undo() : actions.clear());

    listen(
      stage.board,
      { pick: (cell) => actions.tap({ cell }), move: (cell) => this.#moveTo(cell), key: (key) => this.#playsBy(key) },
      signal,
    );
    addEventListener('keydown', (event) => this.#useKey(event) && event.preventDefault(), { signal });
    this.#draw();
    stage.readOut();
  }

  /** @param {EntryView} view */
  update(view) {
    const before = this.#view;
    this.#view = view;
    if (!this.#totals.some((total) => total === document.activeElement) || before.rules !== view.rules)
      this.#stage.keepFocus();
    if (`${before.rules.cells}` !== `${view.rules.cells}`) this.#mountBoard();
    this.#draw();

    const { line } = view.cursor;
    const isNews = view.verdict?.reason !== 'blank' && view.verdict !== before.verdict;
    if (isNews && view.verdict) announce(verdictLine(view));
    else if (line !== undefined && line !== before.cursor.line)
      announce(`${this.#totals[line].getAttribute('aria-label')}`);
  }

  /** @param {string} cell A piece that was chosen first waits for Space or Enter. */
  #moveTo(cell) {
    if (!this.#view.cursor.piece) this.#actions.point({ cell });
  }

  /** @param {string} key Pressed on the board or a total. */
  #playsBy(key) {
    const plays = key === 'Enter' && !this.#view.cursor.piece && this.#view.verdict?.reason === 'one';
    if (plays) this.#actions.play();
    return plays;
  }

  #mountBoard() {
    const { board } = this.#stage;
    const { rules, draft } = this.#view;
    const signal = this.#boardInUse.renew();
    this.#stage.layOut('solo', rules);
    usePuzzleBoard(board, rules, signal);
    this.#totals = totalsOf(draft).map((_, line) => {
      const { kind, name } = lineAt(rules, line);
      const total = create('button', { [`data-${kind}`]: name });
      total.onclick = () => this.#actions.point({ line });
      return within(board.root, `.of-${kind}s`).appendChild(total);
    });
  }

  /**
   * Totals can be typed wherever the focus is, and the focus then follows the cursor.
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key did anything.
   */
  #useKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const isCommand = event.metaKey || event.ctrlKey !== event.altKey; // Both together are AltGr.
    if (isCommand || target.closest('dialog, select, textarea')) return false;
    const key = keyName(event);
    const [piece] = pieceKeys.find(([, keys]) => keys.includes(key)) ?? [];
    const [line, step] = [this.#totals.indexOf(target), stepsAlongTotals[key]];
    const { cursor, draft } = this.#view;
    const cell = cellOf(event) || cursor.cell;
    // The last total moves the focus to the board, where Backspace still takes that total back.
    const isAfterTotals = key === 'Backspace' && !cursor.cell && !draft.given[cell ?? ''];

    if (line >= 0 && this.#playsBy(key)) return true;
    if (cell && piece && !isAfterTotals) {
      this.#actions.tap({ cell, piece });
      this.#actions.point({ cell });
      return true;
    }
    if (totalKeys.includes(key)) {
      if (!event.repeat) this.#actions.type(totalKeys.indexOf(key));
    } else if (key === 'Backspace' || (key === 'Delete' && line >= 0)) {
      this.#actions.backspace();
    } else if (line >= 0 && step) {
      this.#actions.point({ line: (line + step + this.#totals.length) % this.#totals.length });
    } else {
      return false;
    }
    if (this.#view.cursor.line === undefined) focusCell(this.#stage.board);
    else this.#totals[this.#view.cursor.line].focus();
    return true;
  }

  #draw() {
    const view = this.#view;
    const { rules, draft, cursor, verdict, isCorrection, canUndo } = view;
    this.#stage.headline({ title: say(isCorrection ? 'entry.correct' : 'entry.title'), line: verdictLine(view) });
    this.#drawCells();
    this.#drawTotals();
    drawTray(byId('tray'), rules, { sunk: [] }, 'puzzle.tray');
    this.#drawLayout(rules);

    byId('total-keys').hidden = cursor.line === undefined;
    byId('piece-keys').hidden = cursor.line !== undefined;
    pieceKeys.forEach(([piece], n) =>
      setAttribute(byId('piece-keys').children[n], 'aria-pressed', `${piece === cursor.piece}`),
    );
    const mayPlay = verdict?.reason === 'one' || verdict?.reason === 'unknown';
    setAttribute(byId('play'), 'aria-disabled', !mayPlay);
    byId('play').classList.toggle('primary', mayPlay);
    byId('usual-sizes').hidden = !isBlank(draft);
    byId('tray').hidden = isBlank(draft);
    byId('clear-entry').hidden = isBlank(draft) && !canUndo;
    setText(byId('clear-entry'), say(canUndo ? 'page.undo' : 'entry.clear'));
  }

  #drawCells() {
    const { draft, cursor, verdict } = this.#view;
    for (const [name, { element }] of this.#stage.board.cells) {
      const isNamed = !!verdict?.cells.includes(name);
      const hinted = isNamed && verdict?.reason === 'several';
      const flags = { given: name in draft.given, broken: isNamed && !hinted, hinted, cursor: name === cursor.cell };
      const piece = shapeOf(draft.given[name]);
      for (const [flag, on] of Object.entries(flags)) element.classList.toggle(flag, on);
      setAttribute(element, 'data-piece', piece);
      setAttribute(element, 'aria-selected', flags.cursor);
      const shapeless = draft.given[name] === 'ship';
      setAttribute(element, 'aria-label', cellName(name, { ...flags, piece, shapeless, trial: false, hinted: false }));
    }
  }

  #drawTotals() {
    const { rules, draft, cursor, verdict } = this.#view;
    totalsOf(draft).forEach((total, line) => {
      const element = this.#totals[line];
      const { kind, index, name } = lineAt(rules, line);
      const key = /** @type {const} */ (`${kind}s`);
      setText(element, `${total ?? ''}`);
      element.tabIndex = line === (cursor.line ?? 0) ? 0 : -1;
      element.classList.toggle('cursor', line === cursor.line);
      element.classList.toggle('broken', !!verdict?.[key].includes(index));
      setAttribute(element, 'data-total', `${total ?? ''}`);
      setAttribute(element, 'aria-current', line === cursor.line);
      const label = say(total === null ? `entry.blank.${kind}` : `puzzle.${kind}.total`, { line: name, total });
      setAttribute(element, 'aria-label', label);
    });
  }
}

/**
 * @param {Rules} rules
 * @param {number} line Counted through the rows and then the columns.
 * @returns {{ kind: 'row' | 'column', index: number, name: string }}
 */
function lineAt({ cells }, line) {
  const index = line - cells.length;
  return index < 0
    ? { kind: 'row', index: line, name: cells[line][0][0] }
    : { kind: 'column', index, name: `${index + 1}` };
}

/** @param {EntryActions} actions */
function mountKeypad({ type, backspace, tap }) {
  byId('total-keys').prepend(...totalKeys.map((_, total) => button(`${total}`, () => type(total))));
  byId('backspace').onclick = backspace;

  for (const [piece] of pieceKeys) {
    const name = say('entry.piece', { piece });
    const picture = piece !== 'erase' && create('i', { class: 'given', 'data-piece': shapeOf(piece) });
    const key = create('button', { 'aria-label': name, title: name }, picture || name);
    key.onclick = () => tap({ piece });
    byId('piece-keys').append(key);
  }
}
