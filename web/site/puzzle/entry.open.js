// Enter a puzzle: #enter for a new one, and #enter/LINK to correct one.
import { asRefusal } from '../engine/bridge.js';
import { fragment, goTo, replaceFragment } from '../shell/address.js';
import { sayReason } from '../text/say.js';
import { beginEntered } from './entered.js';
import { Entry } from './entry.js';
import { EntryScreen } from './entry.screen.js';
/** @import { Puzzle } from '../engine/puzzles.js' */
/** @import { App, Mode } from '../shell/app.js' */
/** @import { EntryActions, EntryView } from './entry.screen.js' */

/** The sides of the square boards that take one tap. */
const usualSides = [6, 7, 8, 9, 10];

/** @type {Mode} */
export function openEntry(app, signal) {
  const [, link] = fragment().split('/');
  let puzzle;
  try {
    puzzle = link ? app.engine.readPuzzle(link) : undefined;
  } catch (error) {
    return app.redirect(sayReason(asRefusal(error).reason), 'enter');
  }
  enter(app, puzzle, signal);
}

/**
 * @param {App} app
 * @param {Puzzle | undefined} corrected
 * @param {AbortSignal} signal
 */
function enter(app, corrected, signal) {
  const { engine, stage } = app;
  const entry = new Entry(app, corrected, () => screen.update(view()), signal);

  /** @returns {EntryView} */
  function view() {
    const { rules, draft, cursor, verdict, stored } = entry;
    return { rules, draft, cursor, verdict, isCorrection: !!corrected, canUndo: !!stored.before };
  }

  /** @type {(attempt: () => unknown) => Promise<string>} */
  async function refusalOf(attempt) {
    try {
      await attempt();
      return '';
    } catch (error) {
      return sayReason(asRefusal(error).reason);
    }
  }

  /** @type {EntryActions} */
  const actions = {
    point: (cursor) => entry.point(cursor),
    type: (total) => entry.type(total),
    backspace: () => entry.backspace(),
    tap: (tapped) => entry.tap(tapped),
    clear: () => entry.clear(),
    undo: () => entry.undo(),
    chooseSide(side) {
      const sizes = engine.puzzleSizes();
      const { lengths } = sizes.find(({ cells }) => cells.length >= side) ?? entry.rules;
      entry.layOut({ cols: side, rows: side, lengths }, false);
    },
    layOut: (layout) =>
      refusalOf(() => entry.layOut(layout, `${layout.lengths}` !== `${entry.rules.lengths}` || undefined)),
    paste: (text) => refusalOf(() => entry.paste(text)),
    async play() {
      const link = await entry.finish();
      if (!link) return stage.readOut();
      beginEntered(app, engine.readPuzzle(link), corrected);
      replaceFragment(`enter/${link}`); // Back then leads to what was entered.
      entry.forget();
      goTo(link);
    },
  };
  const screen = new EntryScreen(stage, view(), usualSides, actions, signal);
}
