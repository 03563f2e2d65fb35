// Printing: the puzzle on screen, and a sheet of new ones.
import { renewable } from '../shell/renewable.js';
import { makeSheet, pageOfPuzzle } from './paper.js';
import { PaperScreen } from './paper.screen.js';
/** @import { Grade, Puzzle } from '../engine/puzzles.js' */
/** @import { App } from '../shell/app.js' */

/**
 * Called once the puzzle's screen is mounted.
 * @param {App} app
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
export function offerPrinting({ engine }, puzzle, signal) {
  const screen = new PaperScreen(pageOfPuzzle(puzzle), printSheet, signal);
  const making = renewable(signal);
  /** @type {{ rules: string, grade: Grade } | undefined} */
  let inProgress;

  /**
   * A second press goes on with the sheet in progress, unless the choice has changed.
   * @param {{ rules: string, grade: Grade }} choice
   */
  async function printSheet(choice) {
    if (inProgress?.rules === choice.rules && inProgress.grade === choice.grade) return;
    inProgress = choice;
    try {
      screen.printSheet(await makeSheet(engine, choice, (progress) => screen.showProgress(progress), making.renew()));
    } finally {
      inProgress = undefined;
      screen.showProgress(null);
    }
  }
}
