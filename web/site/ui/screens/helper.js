// The helper's screen: a board to mark, with its odds.
import * as text from '../../text/helper.js';
import { oddsNote } from '../../text/words.js';
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { button, byId, fieldById, onChoice, onSubmit, setAttribute, setChildren, setChoices, setText } from '../dom.js';
import { drawTray } from '../tray.js';

/** @type {Record<string, string | undefined>} */
const results = { m: 'miss', h: 'hit', s: 'sunk', Backspace: 'clear', Delete: 'clear' };

/**
 * @param {Stage} stage
 * @param {HelperActions} actions
 * @param {AbortSignal} signal
 */
export function mountHelper(stage, actions, signal) {
  stage.mount('helper', signal);
  const marks = [...byId('marks').querySelectorAll('button')];
  const box = fieldById('mark-text');

  /** @type {BoardInput['key']} */
  const key = (name, cell) => {
    const result = results[name];
    if (result) actions.mark(`${cell} ${result}`);
    return !!result;
  };
  listen(stage.board, { pick: actions.select, key }, signal);
  onSubmit(byId('mark'), async () => {
    const typed = box.value;
    if ((await actions.mark(typed)) && box.value === typed) box.value = '';
  });
  onChoice(byId('choices'), actions.choose);
  byId('undo').onclick = actions.undo;
  byId('clear').onclick = actions.clear;

  /** @param {HelperView} view */
  return function draw(view) {
    const { rules, notes, position, odds, counting, selected, wrecks } = view;
    const best = counting ? null : odds?.best;
    const target = selected || best;
    stage.keepFocus();
    stage.layOut('solo', rules);
    stage.headline(text.headline(view));
    drawBoard(stage.board, {
      side: 'enemy',
      rules,
      position,
      odds,
      behind: counting,
      hint: best,
      selected,
      takes: 'any',
      transposed: notes.letters === 'columns',
    });
    drawTray(byId('tray'), rules, position);
    setText(byId('odds-note'), odds ? oddsNote(odds).join('') : '');
    setChoices(byId('choices'), notes);

    const marked = [position.misses, position.hits, position.sunk].flat().flatMap((line) => line.split('-'));
    for (const mark of marks) {
      const usable = target && (mark.value !== 'clear' || marked.includes(target));
      setAttribute(mark, 'aria-disabled', !usable);
      mark.onclick = () => usable && actions.mark(`${target} ${mark.value}`);
    }
    setAttribute(byId('undo'), 'aria-disabled', !notes.lines.length && !notes.cleared.length);
    setAttribute(byId('clear'), 'aria-disabled', !notes.lines.length);
    drawWrecks(wrecks, actions.sink);
  };
}

/**
 * Offers the ships that could have sunk, in place of the marks.
 * @param {string[] | undefined} wrecks
 * @param {(ship?: string) => void} sink
 */
function drawWrecks(wrecks, sink) {
  const offer = byId('wrecks');
  const opening = wrecks && offer.hidden;
  byId('marks').hidden = !!wrecks;
  offer.hidden = !wrecks;
  setChildren(offer, wrecks ? [...wrecks, undefined] : [], (ship) => button(ship ?? text.cancel, () => sink(ship)));
  if (opening) offer.querySelector('button')?.focus();
}
