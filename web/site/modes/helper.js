// The helper: odds for a game played elsewhere, from the player's own marks.
import { Notebook } from '../state/notebook.js';
import * as text from '../text/helper.js';
import { mountHelper } from '../ui/screens/helper.js';
import { announce } from '../ui/status.js';

/** @type {Mode} */
export function openHelper(app, signal) {
  const { engine, stage } = app;
  const notebook = new Notebook(app, draw, signal);
  /**
   * What the player is in the middle of.
   * @type {Pick<HelperView, 'selected' | 'refused' | 'wrecks'>}
   */
  let doing = {};
  /**
   * What to announce before the headline, once the odds are counted.
   * @type {string | undefined}
   */
  let done = '';

  function draw() {
    const { notes, position, odds, counting, problem } = notebook;
    drawScreen({ rules: engine.rules(notes.rules), notes, position, odds, counting, problem, ...doing });
    if (counting || done === undefined) return;
    stage.readOut(done);
    done = undefined;
  }

  /**
   * Changes the marks, and goes back to offering the best shot.
   * @param {string} said
   * @param {() => void} change
   */
  function finish(said, change) {
    doing = {};
    done = said;
    change();
  }

  /** @type {HelperActions} */
  const actions = {
    select(cell) {
      doing = cell === doing.selected ? {} : { selected: cell };
      draw();
      announce(doing.selected ? text.selected(cell) : text.unselected(cell));
    },
    async mark(typed) {
      const { meanings, refused } = await notebook.read(typed);
      if (meanings.length === 1) {
        finish(meanings[0], () => notebook.add(meanings[0]));
      } else {
        const wrecks = refused ? undefined : meanings.map((line) => line.split(' ')[0]);
        doing = { selected: doing.selected, refused, wrecks };
        done = '';
        draw();
      }
      return !refused;
    },
    sink: (ship) => (ship ? finish(`${ship} sunk`, () => notebook.add(`${ship} sunk`)) : finish('', draw)),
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
  draw();
}
