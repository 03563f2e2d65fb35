// The helper's screen: a board to mark, with its odds.
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { oddsNote } from '../board/sentences.js';
import { drawTray } from '../board/tray.js';
import { button, byId, fieldById, onChoice, onSubmit, setAttribute, setChoices, setText } from '../shell/dom.js';
import { say, sentences } from '../text/say.js';
import { headline } from './sentences.js';
/** @import { BoardInput } from '../board/input.js' */
/** @import { Reason } from '../engine/bridge.js' */
/** @import { Odds, Position } from '../engine/games.js' */
/** @import { MarkResult, Marks } from '../engine/helper.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Choice } from '../shell/dom.js' */
/** @import { Headline, Stage } from '../shell/stage.js' */
/** @import { Notes } from './notes.js' */

/**
 * @typedef {object} HelperView
 * @property {Rules} rules
 * @property {Notes} notes
 * @property {Position} position
 * @property {Marks['wrecks']} wrecks
 * @property {Odds | null} odds
 * @property {boolean} counting
 * @property {Reason | null} problem Why no fleet fits, if none does.
 * @property {string} [selected] The cell to mark in place of the best shot.
 * @property {Reason} [refused] Why the last line was not read.
 * @property {string} [sankOn] A cell of the ship that the last line sank.
 * @property {HelperQuestion} [question]
 */

/** @typedef {Headline & { answers: Choice[] }} HelperQuestion */

/**
 * @typedef {object} HelperActions
 * @property {(cell: string) => void} select
 * @property {(typed: string) => boolean} type True if the line could be read.
 * @property {(cell: string, result: MarkResult) => void} mark
 * @property {(cell: string) => void} toggle Selects a cell, or lets it go.
 * @property {() => void} undo
 * @property {() => void} clear
 * @property {(choice: { rules?: string, house?: string }) => void} choose
 */

/** @type {Record<string, MarkResult | undefined>} */
const results = { m: 'miss', h: 'hit', s: 'sunk', Backspace: 'clear', Delete: 'clear' };

/**
 * @param {Stage} stage
 * @param {HelperActions} actions
 * @param {AbortSignal} signal
 */
export function mountHelper(stage, actions, signal) {
  stage.mount('helper', signal);
  const buttons = [...byId('marks').querySelectorAll('button')];
  const box = fieldById('mark-text');
  stage.carryOver.keepField(box);
  /** @type {HelperView | undefined} */
  let shown;

  /**
   * Keys and buttons alike mark the one cell that the headline names.
   * @param {MarkResult} result
   */
  const mark = (result) => shown && canMark(shown, result) && actions.mark(targetOf(shown) ?? '', result);

  /** @type {BoardInput} */
  const input = {
    pick: (cell, by) => (by === 'key' ? actions.select(cell) : actions.toggle(cell)),
    move: actions.select,
    key(name) {
      const result = results[name];
      if (result) mark(result);
      if (name === 'Escape' && shown?.selected) actions.toggle(shown.selected);
      return !!result;
    },
  };
  listen(stage.board, input, signal);
  for (const each of buttons) each.onclick = () => mark(/** @type {MarkResult} */ (each.value));
  onSubmit(byId('mark'), () => {
    if (actions.type(box.value)) box.value = '';
  });
  onChoice(byId('choices'), actions.choose);
  byId('undo').onclick = actions.undo;
  byId('clear').onclick = actions.clear;

  /** @param {HelperView} view */
  return function draw(view) {
    const { rules, notes, position, wrecks, odds, counting, selected, question } = view;
    stage.keepFocus();
    stage.layOut('solo', rules);
    stage.headline(headline(view));
    drawBoard(stage.board, {
      side: 'enemy',
      rules,
      position,
      wrecks: wrecks.map(({ cell }) => cell),
      odds,
      stale: counting,
      hint: counting ? null : odds?.best,
      selected: selected ? [selected] : [],
      takes: 'any',
      transposed: notes.letters === 'columns',
    });

    // A wreck whose ways are all of one length is that ship, however it lies.
    const named = wrecks.filter(({ ways }) => new Set(ways.map((way) => way.length)).size === 1);
    drawTray(byId('tray'), rules, { ...position, sunk: [...position.sunk, ...named.map(({ ways }) => ways[0])] });
    const unnamed = wrecks.length - named.length;
    const sunkToo = unnamed > 0 && say('helper.unnamedSunk', { count: unnamed });
    setText(byId('odds-note'), sentences(sunkToo, ...(odds ? oddsNote(odds) : []), say('helper.assumption')));
    setChoices(byId('choices'), notes);
    for (const each of buttons) setAttribute(each, 'aria-disabled', !canMark(view, each.value));
    setAttribute(byId('undo'), 'aria-disabled', !notes.lines.length && !notes.cleared.length);
    setAttribute(byId('clear'), 'aria-disabled', !notes.lines.length);
    if (question !== shown?.question) drawAnswers(question?.answers);
    shown = view;
  };
}

/** @param {HelperView} view */
function targetOf({ selected, counting, odds, question }) {
  return question ? undefined : selected || (counting ? undefined : odds?.best);
}

/**
 * @param {HelperView} view
 * @param {string} result
 */
function canMark(view, result) {
  const { misses, hits, sunk } = view.position;
  const target = targetOf(view);
  const marked = [...misses, ...hits, ...sunk.flat()];
  return !!target && (result !== 'clear' || marked.includes(target));
}

/**
 * Shows a question's answers in place of the marks.
 * @param {Choice[]} [answers]
 */
function drawAnswers(answers = []) {
  byId('marks').hidden = answers.length > 0;
  byId('answers').hidden = answers.length === 0;
  byId('answers').replaceChildren(...answers.map(({ label, action }) => button(label, action)));
  byId('answers').querySelector('button')?.focus();
}
