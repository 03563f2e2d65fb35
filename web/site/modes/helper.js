// The helper: odds for a game played elsewhere, from the player's own marks.
import { Notebook } from '../state/notebook.js';
import * as text from '../text/helper.js';
import { mountHelper } from '../ui/screens/helper.js';
import { announce } from '../ui/status.js';
import { offerRules } from './rules.js';

/** @type {Mode} */
export function openHelper(app, signal) {
  const { engine, stage } = app;
  const notebook = new Notebook(app, draw, signal);
  /**
   * What the player is in the middle of.
   * @type {Pick<HelperView, 'selected' | 'refused' | 'question'>}
   */
  let doing = {};
  /**
   * What to announce before the headline, once the odds are counted.
   * @type {string | undefined}
   */
  let done = '';

  function draw() {
    const { notes, marks, odds, counting, problem } = notebook;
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

  /** @param {Entry} entry */
  function enter({ lines, lengths, longer }) {
    const rules = engine.rules(notebook.notes.rules);
    const last = lines[lines.length - 1];
    const [place] = last.split(' ');
    if (longer) {
      const answers = { yes: () => finish(last, () => notebook.add([last])), no: () => finish('', draw) };
      finish('', () => notebook.add(lines.slice(0, -1)), { question: text.longerShip(rules, place, answers) });
    } else if (lengths.length) {
      // The shot is kept at once, so that leaving the question unanswered loses nothing.
      /** @param {number} [length] */
      const answer = (length) => {
        const exact = length ? `${place} sunk ${length}` : last;
        finish(exact, () => notebook.refine(last, exact));
      };
      finish('', () => notebook.add(lines), { question: text.whichShip(rules, place, lengths, answer) });
    } else {
      finish(lines.join('; '), () => notebook.add(lines));
    }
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
      announce(doing.selected ? text.selected(cell) : text.unselected(cell));
    },
    mark(typed) {
      const entry = notebook.read(typed);
      if ('refused' in entry) finish('', draw, { selected: doing.selected, refused: entry.refused });
      else enter(entry);
      return !('refused' in entry);
    },
    undo() {
      const { lines, cleared } = notebook.notes;
      if (lines.length || cleared.length) finish(text.undone(lines.at(-1)), () => notebook.undo());
    },
    clear() {
      if (notebook.notes.lines.length) finish(text.cleared, () => notebook.clear());
    },
    choose: (choice) => finish('', () => notebook.change(choice)),
  };
  const drawScreen = mountHelper(stage, actions, signal);
  const rulesChoice = offerRules(engine, { battle: false, read: () => notebook.notes, write: actions.choose }, signal);
  draw();
}
