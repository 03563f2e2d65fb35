// The puzzle's screen.
import { drawTray } from '../board/tray.js';
import { offerDays } from '../play/days.screen.js';
import { drawEnding, markEnd } from '../play/ending.screen.js';
import {
  byId,
  connectFold,
  create,
  onChoice,
  onSubmit,
  setAttribute,
  setChoices,
  setText,
  showText,
} from '../shell/dom.js';
import { drawLinkCards } from '../shell/link-cards.js';
import { announce } from '../shell/status.js';
import { sizeOf } from '../text/rules.js';
import { say, sentences, write } from '../text/say.js';
import { drawPuzzle, usePuzzleBoard } from './board.screen.js';
import { drawClock, runClock } from './clock.screen.js';
import { listenToPuzzle } from './input.screen.js';
import { caption, faultLine, headline, moveLine } from './sentences.js';
import { connectTools, drawTools } from './tools.screen.js';
/** @import { Broken, Check, Hint, Puzzle } from '../engine/puzzles.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Days } from '../play/days.screen.js' */
/** @import { Ending } from '../play/ending.screen.js' */
/** @import { LinkCard } from '../shell/link-cards.js' */
/** @import { Stage } from '../shell/stage.js' */
/** @import { Line } from './board.screen.js' */
/** @import { CellMark } from './moves.js' */
/** @import { Solving, SolvingEvent } from './solving.js' */

/**
 * @typedef {object} PuzzleView
 * @property {Puzzle} puzzle
 * @property {string} title
 * @property {Map<string, CellMark>} marks
 * @property {Check} check
 * @property {Hint | null} hint
 * @property {number} chainStep The step of the hint's chain that is showing.
 * @property {Solving['trial']} trial
 * @property {Solving['verdict']} verdict
 * @property {() => number} [clock] Reads the milliseconds so far, if the player wants them shown.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} isNewcomer Whether the player has yet to solve a puzzle.
 * @property {boolean} offersEasy
 * @property {Days} days
 * @property {{ label: string, place: string }} [other] A puzzle that the player may be looking for.
 * @property {LinkCard[]} unfinished The other puzzles that are begun and not solved.
 * @property {{ seconds: number, hints: number }} [result]
 * @property {Ending} [ending]
 * @property {LinkCard[]} linkCards
 */

/**
 * @typedef {object} PuzzleActions
 * @property {(cell: string) => void} cycle
 * @property {(mark: CellMark, cell: string) => void} toggle
 * @property {(cell: string) => void} erase
 * @property {Solving['fill']} fill
 * @property {(line: Line) => void} flood
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} hint
 * @property {() => void} stepBack
 * @property {() => void} skipSteps
 * @property {() => void} suppose
 * @property {() => void} keep
 * @property {() => void} takeBack
 * @property {() => void} check
 * @property {() => void} goBack
 * @property {() => void} toggleClock
 * @property {() => void} startOver
 * @property {(choice: { rules: string, grade: string }) => void} make
 * @property {(date: string) => void} openDay
 */

/** Milliseconds before a broken rule shows: long enough for the second tap that turns water into a ship. */
const brokenDelay = 700;

/** Milliseconds for which a remark stands in place of a hint's reason. */
const remarkTime = 4000;

const grades = ['easy', 'medium', 'hard', 'expert'];

/**
 * Shows an empty board while a puzzle is being made.
 * @param {Stage} stage
 * @param {Rules} rules
 * @param {string} title
 * @param {AbortSignal} signal
 */
export function mountMaking(stage, rules, title, signal) {
  mountBoard(stage, rules, signal);
  byId('screen').replaceChildren();
  stage.root.classList.add('waiting');
  stage.headline({ title, line: say('puzzle.making') });
}

/**
 * @param {Stage} stage
 * @param {Rules} rules
 * @param {AbortSignal} signal
 */
function mountBoard(stage, rules, signal) {
  stage.mount('puzzle', signal);
  stage.layOut('solo', rules);
  usePuzzleBoard(stage.board, rules, signal);
}

export class PuzzleScreen {
  #stage;
  #view;
  #signal;
  /**
   * The broken rules that have stood long enough to show.
   * @type {Broken[]}
   */
  #broken;
  #brokenTimer = 0;
  #remarkTimer = 0;

  /**
   * @param {Stage} stage
   * @param {PuzzleView} view
   * @param {Rules[]} sizes That another puzzle can have, smallest first.
   * @param {PuzzleActions} actions
   * @param {AbortSignal} signal
   */
  constructor(stage, view, sizes, actions, signal) {
    this.#stage = stage;
    this.#view = view;
    this.#signal = signal;
    this.#broken = view.check.broken;
    mountBoard(stage, view.puzzle.rules, signal);
    listenToPuzzle(stage.board, () => this.#view, actions, signal);
    connectTools(actions);
    runClock(() => this.#view, actions.toggleClock, signal);
    byId('easy-first').onclick = () => actions.make({ rules: sizes[0].spelling, grade: grades[0] });
    offerAnother(view.puzzle, sizes, actions.make);
    offerDays(() => this.#view.days, actions.openDay);
    for (const id of ['show-options', 'show-how-to']) connectFold(byId(id));
    stage.carryOver.keep('hint', { read: () => !!this.#view.hint, restore: (shows) => shows && actions.hint() });
    stage.carryOver.keep('check', { read: () => !!this.#view.verdict, restore: (shows) => shows && actions.check() });
    signal.addEventListener('abort', () => [this.#brokenTimer, this.#remarkTimer].forEach(clearTimeout));
    this.#draw();
    stage.readOut();
  }

  /**
   * @param {PuzzleView} view
   * @param {SolvingEvent} event
   */
  update(view, event) {
    const { broken } = view.check;
    const isJustSolved = view.result && !this.#view.result;
    const shown = this.#broken.map(ruleOf);
    this.#view = view;
    this.#broken = broken.filter((rule) => shown.includes(ruleOf(rule)));
    this.#stage.keepFocus();
    this.#draw();
    clearTimeout(this.#brokenTimer);
    const fresh = broken.filter((rule) => !this.#broken.includes(rule));
    if (fresh.length) this.#brokenTimer = setTimeout(() => this.#showBroken(fresh), brokenDelay);

    if (typeof event === 'object') announce(moveLine(event, view));
    if (event === 'hint') this.#tellHint();
    if (isJustSolved || event === 'checked') this.#stage.readOut();
    if (event === 'solved') markEnd(this.#stage, this.#stage.board.root, { won: true }, this.#signal);
  }

  /** @param {string} line Stands under the title until anything changes, or until a hint's reason comes back. */
  tell(line) {
    this.#stage.headline({ title: this.#view.title, line });
    clearTimeout(this.#remarkTimer);
    if (this.#view.hint) this.#remarkTimer = setTimeout(() => this.#draw(), remarkTime);
    announce(line);
  }

  /** Opens or closes the choice of another puzzle. */
  toggleAnother() {
    byId('show-another').click();
  }

  /** @param {Broken[]} fresh */
  #showBroken(fresh) {
    this.#broken = [...fresh, ...this.#broken];
    this.#draw();
    announce(faultLine(this.#view, fresh[0]));
  }

  #tellHint() {
    const { hint, chainStep } = this.#view;
    if (!hint) return;
    const { title, line } = headline(this.#view, []);
    // The board shows each step's cells, so only a screen reader is told them.
    const { cells } = hint.chain[chainStep] ?? hint;
    announce(sentences(chainStep === 1 && title, line, cells.length > 0 && say('puzzle.cells', { cells })));
  }

  #draw() {
    const view = this.#view;
    const { puzzle, marks, check, hint, ending, other } = view;
    const broken = hint ? [] : this.#broken;
    this.#stage.root.dataset.outcome = ending ? 'won' : '';
    this.#stage.headline(headline(view, broken));
    drawPuzzle(this.#stage.board, view, broken);
    drawTray(byId('tray'), puzzle.rules, { sunk: check.finished }, 'puzzle.tray');
    for (const id of ['caption', 'puzzle-kind']) setText(byId(id), caption(view));

    for (const id of ['tray', 'tools']) byId(id).hidden = !!ending;
    drawTools(view);
    drawClock(view);

    byId('start-over').hidden = !!ending || marks.size === 0;
    byId('correct').hidden = !!ending || !puzzle.entered;
    setAttribute(byId('correct'), 'href', `#enter/${puzzle.link}`);
    byId('first-steps').hidden = !view.isNewcomer || view.unfinished.length > 0;
    byId('unfinished').hidden = view.unfinished.length === 0;
    drawLinkCards(byId('unfinished-cards'), view.unfinished);
    showText(byId('other-puzzle'), other?.label);
    setAttribute(byId('other-puzzle'), 'href', other && `#${other.place}`);
    drawEnding(ending);
    drawLinkCards(byId('link-cards'), view.linkCards);
  }
}

/**
 * What stays the same of a broken rule while the cells round it change.
 * @type {(broken: Broken) => string}
 */
const ruleOf = ({ reason, row, column, cells }) =>
  row === undefined && column === undefined ? `${reason} ${cells[0]}` : `${reason} ${row} ${column}`;

/**
 * The choice of a size and a grade, which begins as the present puzzle's.
 * @param {Puzzle} puzzle
 * @param {Rules[]} sizes
 * @param {PuzzleActions['make']} make
 */
function offerAnother({ rules, grade }, sizes, make) {
  const form = byId('choices');
  const size = sizes.find(({ spelling }) => spelling === rules.spelling) ?? sizes[0];
  const chosen = { rules: size.spelling, grade: grade ?? grades[0] };
  /** @type {(name: string, value: string, label: string) => HTMLElement} */
  const radio = (name, value, label) =>
    create('label', { class: 'choice' }, create('input', { type: 'radio', name, value }), label);

  byId('sizes').append(...sizes.map((each) => radio('rules', each.spelling, sizeOf(each))));
  byId('grades').append(...grades.map((each) => radio('grade', each, write(each, 'Grade'))));
  setChoices(form, chosen);
  onChoice(form, (choice) => setChoices(form, Object.assign(chosen, choice)));
  onSubmit(form, () => make(chosen));
  connectFold(byId('show-another'));
}
