// What every screen has: the headline, the large board, and a place for the rest.
import { createBoard, focusCell, setStop } from '../board/board.js';
import { wipeBoard } from '../board/draw.js';
import { sentences } from '../text/say.js';
import { CarryOver } from './carry-over.js';
import { byId, fromTemplate, setText } from './dom.js';
import { announce } from './status.js';
/** @import { EngineRequest } from '../engine/download.js' */
/** @import { Rules } from '../engine/rules.js' */

/** @typedef {{ title: string, line: string, tone?: 'hot' | 'won' | '' }} Headline */

export class Stage {
  root = byId('stage');
  board = createBoard(byId('board'));
  carryOver = new CarryOver();

  /** Whether boot.js has found that the page cannot run. */
  get failed() {
    return this.root.dataset.screen === 'failed';
  }

  /** The cells that were tapped while only boot.js was running. */
  get earlyShots() {
    return this.root.dataset.early?.split(' ') ?? [];
  }

  /** @returns {EngineRequest} The download of the wasm that boot.js has begun. */
  get engineRequest() {
    return /** @type {any} */ (this.root).engineRequest;
  }

  /**
   * Shows a screen's template until the signal aborts. Listeners on its
   * elements go with them.
   * @param {string} name
   * @param {AbortSignal} signal
   */
  mount(name, signal) {
    byId('screen').replaceChildren(fromTemplate(`${name}-screen`));
    this.root.dataset.screen = name;
    byId('reload').hidden = true;
    scrollTo(0, 0);
    if (!this.board.grid.contains(document.activeElement)) setStop(this.board, this.board.names[0][0]);
    signal.addEventListener('abort', () => {
      this.keepFocus();
      this.carryOver.clear();
      byId('screen').replaceChildren();
      this.root.className = '';
      delete this.root.dataset.outcome;
    });
  }

  /**
   * @param {'front' | 'solo' | 'battle'} layout
   * @param {Rules} rules
   */
  layOut(layout, { cells }) {
    this.root.dataset.layout = layout;
    this.root.style.setProperty('--rows', `${cells.length}`);
    this.root.style.setProperty('--cols', `${cells[0].length}`);
  }

  /** Lays out a screen that has no board. A hidden fleet must not stay in the document. */
  putBoardAway() {
    this.root.dataset.layout = 'plain';
    wipeBoard(this.board);
  }

  /** @param {Headline} headline */
  headline({ title, line, tone = '' }) {
    const head = byId('head');
    setText(byId('title'), title);
    setText(byId('line'), line);
    byId('title').className = tone;
    // One that outgrows its room is set smaller, so that it seldom has to move the board.
    head.classList.remove('long');
    const room = parseFloat(getComputedStyle(head).minHeight);
    head.classList.toggle('long', room > 0 && head.offsetHeight > room + 1);
  }

  /**
   * Announces the headline.
   * @param {string} [first] A sentence to say before it.
   */
  readOut(first) {
    announce(sentences(first, byId('title').textContent, byId('line').textContent));
  }

  /** Called before a change: if that takes away what has the focus, the board gets it, or else the first control. */
  keepFocus() {
    const focused = document.activeElement;
    queueMicrotask(() => {
      const lost = focused && (!focused.isConnected || focused.closest('[hidden], [data-layout=plain] #board'));
      if (!lost || ![focused, document.body].includes(/** @type {Element} */ (document.activeElement))) return;
      if (this.root.dataset.layout === 'plain')
        /** @type {HTMLElement | null} */ (byId('screen').querySelector('a, .primary'))?.focus();
      else focusCell(this.board);
    });
  }

  /**
   * Gives up, and offers a reload.
   * @param {Headline} headline
   */
  fail(headline) {
    this.root.dataset.screen = 'failed';
    this.offerReload(headline);
  }

  /** @param {Headline} headline */
  offerReload(headline) {
    this.headline(headline);
    this.readOut();
    byId('reload').hidden = false;
  }
}
