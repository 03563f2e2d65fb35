// The helper: odds for a game played elsewhere, from the player's own marks.
import { offerRules } from '../arrange/rules.open.js';
import { markText } from '../engine/helper.js';
import { announce } from '../shell/status.js';
import { say, sayAll, sentences } from '../text/say.js';
import { forEngine, lookAlikeIn, quotingTyped } from '../text/typing.js';
import { HelperBoard } from './notes.js';
import { mountHelper } from './screen.js';
/** @import { Reason } from '../engine/bridge.js' */
/** @import { Entry } from '../engine/helper.js' */
/** @import { Mode } from '../shell/app.js' */
/** @import { Choice } from '../shell/dom.js' */
/** @import { HelperActions, HelperView } from './screen.js' */

/**
 * Boxed games differ over the names of ships, so the length comes too.
 * @type {(length: number, action: () => void) => Choice}
 */
const shipChoice = (length, action) => ({ label: say('helper.shipAndLength', { length }), action });

/** @type {Mode} */
export function openHelper(app, signal) {
  const { engine, stage } = app;
  const board = new HelperBoard(app, draw, signal);
  /**
   * What the player is in the middle of.
   * @type {Pick<HelperView, 'selected' | 'refused' | 'question' | 'sankOn'>}
   */
  let doing = {};
  /**
   * What to announce before the headline, once the odds are counted.
   * @type {string | undefined}
   */
  let done = '';

  function draw() {
    const { notes, marks, odds, counting, problem } = board;
    drawScreen({ rules: engine.rules(notes.rules), notes, ...marks, odds, counting, problem, ...doing });
    rulesChoice.draw();
    if (counting || done === undefined) return;
    stage.readOut(done);
    done = undefined;
  }

  /**
   * Makes a change, and unless there is more to do, goes back to offering the best shot.
   * @param {string} said
   * @param {() => void} change
   * @param {typeof doing} [next]
   */
  function finish(said, change, next = {}) {
    doing = next;
    done = said;
    change();
  }

  /** @param {string[]} lines */
  const markedLine = (lines) => sentences(...lines.map((line) => say('helper.marked', engine.readLine(line))));

  /**
   * Adds lines. If the last sinks a ship, the headline says which, so that a slip shows.
   * @param {string[]} lines
   */
  function add(lines) {
    const { cells, result } = engine.readLine(lines[lines.length - 1]);
    finish(markedLine(lines), () => board.add(lines), result === 'sunk' ? { sankOn: cells[0] } : {});
  }

  /** @param {Entry | { refused: Reason }} entry */
  function take(entry) {
    if ('refused' in entry) finish('', draw, { selected: doing.selected, refused: entry.refused });
    else if (entry.longer) askIfLonger(entry.lines);
    else if (entry.lengths.length) askWhichShip(entry.lines, entry.lengths);
    else add(entry.lines);
  }

  /** @param {string[]} lines The last would make a sunk ship longer. */
  function askIfLonger(lines) {
    const last = lines.slice(-1);
    const { cells } = engine.readLine(last[0]);
    const answers = [
      shipChoice(cells.length, () => add(last)),
      { label: say('helper.cancel'), action: () => finish('', draw) },
    ];
    const question = { ...sayAll('helper.longerShip', { cells }), answers };
    finish('', () => board.add(lines.slice(0, -1)), { question });
  }

  /**
   * The shot is kept at once, so that leaving the question unanswered loses nothing.
   * @param {string[]} lines The last sinks a ship.
   * @param {number[]} lengths That it could have.
   */
  function askWhichShip(lines, lengths) {
    const last = lines[lines.length - 1];
    const [cell] = engine.readLine(last).cells;
    const answer = (/** @type {string} */ exact) => finish(markedLine([exact]), () => board.refine(last, exact));
    const answers = [
      ...lengths.map((length) => shipChoice(length, () => answer(markText(cell, 'sunk', length)))),
      { label: say('helper.notSure'), action: () => answer(last) },
    ];
    finish('', () => board.add(lines), { question: { ...sayAll('helper.whichShip', { cell }), answers } });
  }

  /** @type {HelperActions} */
  const actions = {
    select(cell) {
      doing = { selected: cell };
      draw();
    },
    toggle(cell) {
      doing = cell === doing.selected ? {} : { selected: cell };
      draw();
      announce(doing.selected ? say('helper.selected', { cell }) : say('helper.unselected', { cell }));
    },
    mark: (cell, result) => take(board.read(markText(cell, result))),
    type(typed) {
      const lookAlike = lookAlikeIn(typed);
      const entry = lookAlike ? { refused: lookAlike } : board.read(forEngine(typed));
      take('refused' in entry ? { refused: quotingTyped(entry.refused, typed) } : entry);
      return !('refused' in entry);
    },
    undo() {
      const { lines, cleared } = board.notes;
      const last = lines.at(-1);
      const said = last ? say('helper.undid', engine.readLine(last)) : say('helper.marksBack');
      if (last || cleared.length) finish(said, () => board.undo());
    },
    clear() {
      if (board.notes.lines.length) finish(say('helper.cleared'), () => board.clear());
    },
    choose: (choice) => finish('', () => board.change(choice)),
  };
  const drawScreen = mountHelper(stage, actions, signal);
  const rulesChoice = offerRules(engine, { battle: false, read: () => board.notes, write: actions.choose }, signal);
  draw();
}
