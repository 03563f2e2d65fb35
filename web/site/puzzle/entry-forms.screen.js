// What is folded away while a puzzle is entered: its size and fleet, and the box to paste it in.
import {
  button,
  byId,
  connectFold,
  create,
  fieldById,
  onSubmit,
  setAttribute,
  setUnfolded,
  showText,
} from '../shell/dom.js';
import { announce } from '../shell/status.js';
import { say } from '../text/say.js';
/** @import { Rules } from '../engine/rules.js' */
/** @import { Stage } from '../shell/stage.js' */
/** @import { EntryActions } from './entry.screen.js' */

const shipLengths = [5, 4, 3, 2, 1];

/**
 * @param {string} row Its id.
 * @param {string} label
 * @param {number} least The most is ten.
 */
function addNumberChoice(row, label, least) {
  const options = Array.from({ length: 11 - least }, (_, n) => create('option', {}, `${least + n}`));
  const select = /** @type {HTMLSelectElement} */ (create('select', {}, ...options));
  byId(row).append(create('label', {}, create('span', {}, label), select));
  return select;
}

/** @type {(id: string, refusal: string) => void} */
function showRefusal(id, refusal) {
  showText(byId(id), refusal);
  if (refusal) byId(id).scrollIntoView({ block: 'nearest' });
  announce(refusal);
}

/**
 * @param {number[]} sides Of the square boards that take one tap.
 * @param {EntryActions} actions
 * @returns {(rules: Rules) => void} Shows which rules are chosen.
 */
export function offerLayouts(sides, { chooseSide, layOut }) {
  const squares = sides.map((side) => button(`${side}×${side}`, () => chooseSide(side)));
  const cols = addNumberChoice('entry-size', say('rules.columns'), 4);
  const rows = addNumberChoice('entry-size', say('rules.rows'), 4);
  const counts = shipLengths.map((length) => addNumberChoice('entry-fleet', say('rules.shipsOfLength', { length }), 0));
  byId('usual-sizes').append(...squares);
  connectFold(byId('show-layout'));
  byId('layout').onchange = async () => {
    const lengths = shipLengths.flatMap((length, n) => Array(Number(counts[n].value)).fill(length));
    showRefusal('layout-error', await layOut({ cols: Number(cols.value), rows: Number(rows.value), lengths }));
  };

  let drawn = '';
  return ({ spelling, cells, lengths }) => {
    if (spelling === drawn) return;
    drawn = spelling;
    [cols.value, rows.value] = [`${cells[0].length}`, `${cells.length}`];
    shipLengths.forEach((length, n) => (counts[n].value = `${lengths.filter((each) => each === length).length}`));
    const isChosen = (/** @type {number} */ side) => side === cells.length && side === cells[0].length;
    sides.forEach((side, n) => setAttribute(squares[n], 'aria-pressed', `${isChosen(side)}`));
    showText(byId('layout-error'));
  };
}

/**
 * A paste anywhere on the screen goes to the box, and is read at once. Text that is refused stays there to be mended.
 * @param {Stage} stage
 * @param {EntryActions['paste']} paste
 * @param {AbortSignal} signal
 */
export function offerPaste(stage, paste, signal) {
  const box = fieldById('puzzle-text');
  async function read() {
    const refusal = await paste(box.value);
    stage.keepFocus();
    setUnfolded(byId('show-paste'), !!refusal);
    showRefusal('paste-error', refusal);
    if (refusal) return;
    box.value = '';
    scrollTo(0, 0);
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const target = /** @type {Element} */ (event.target);
    if (target.closest('dialog') || (target === box && box.value)) return;
    event.preventDefault();
    box.value = event.clipboardData?.getData('text') ?? '';
    read();
  }

  connectFold(byId('show-paste'), () => box.focus());
  onSubmit(byId('paste'), read);
  addEventListener('paste', onPaste, { signal });
  stage.carryOver.keepField(box);
}
