// The printout: what the browser prints in place of the page, and the controls that ask for it.
import { byId, create, setText } from '../shell/dom.js';
import { renewable } from '../shell/renewable.js';
import { announce } from '../shell/status.js';
import { say } from '../text/say.js';
import { drawPage } from './printed-page.screen.js';
/** @import { Grade } from '../engine/puzzles.js' */
/** @import { PrintedPage } from './paper.js' */

export class PaperScreen {
  #printout = create('div', { id: 'printout' });
  #puzzlePage;
  /** Lasts while a sheet stands in the puzzle's place. */
  #sheet;

  /**
   * @param {PrintedPage} puzzlePage
   * @param {(choice: { rules: string, grade: Grade }) => void} onSheet
   * @param {AbortSignal} signal
   */
  constructor(puzzlePage, onSheet, signal) {
    this.#puzzlePage = drawPage(puzzlePage);
    this.#sheet = renewable(signal);
    this.#showPuzzle();
    document.body.append(this.#printout);
    document.documentElement.classList.add('with-printout');
    signal.addEventListener('abort', () => {
      this.#printout.remove();
      document.documentElement.classList.remove('with-printout');
    });

    byId('print').onclick = () => {
      this.#showPuzzle();
      print();
    };
    byId('print-sheet').onclick = () => {
      const chosen = new FormData(/** @type {HTMLFormElement} */ (byId('choices')));
      onSheet({ rules: `${chosen.get('rules')}`, grade: /** @type {Grade} */ (chosen.get('grade')) });
    };
  }

  /** @param {{ number: number, count: number } | null} progress Null when no sheet is being made. */
  showProgress(progress) {
    setText(byId('print-sheet'), progress ? say('paper.making', progress) : say('paper.printSheet'));
    if (progress) announce(say('paper.making', progress));
  }

  /**
   * Prints a sheet, which gives way to the puzzle again once the player is back from the print dialog.
   * @param {PrintedPage[]} pages
   */
  printSheet(pages) {
    const options = { signal: this.#sheet.renew() };
    const back = () => this.#showPuzzle();
    this.#printout.replaceChildren(...pages.map(drawPage));
    // On a phone print() returns and afterprint fires while the dialog is still open, and the dialog
    // reads the page anew for each change of paper. There, only the player's return shows that it is done.
    if (!matchMedia('(pointer: coarse)').matches) addEventListener('afterprint', back, options);
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, back, { ...options, capture: true });
    document.addEventListener('visibilitychange', () => document.hidden || back(), options);
    print();
  }

  #showPuzzle() {
    this.#sheet.renew();
    this.#printout.replaceChildren(this.#puzzlePage);
  }
}
