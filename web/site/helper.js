// The helper: odds for a game played elsewhere, from the player's own marks.
import { odds as oddsOf } from './calls.js';
import { $, button, check, field, onChoice, onSubmit, toggle } from './dom.js';
import { describe, meanings, readNotes } from './extras.js';
import { announce, board, currentScreen, drawTray, headline, readOut, show, tell } from './screen.js';
import { slot } from './store.js';
import { cause, covers, oddsLine, percent, shipName } from './words.js';

const isText = (/** @type {unknown} */ line) => typeof line === 'string';

/** @type {Slot<Notebook>} */
const notebooks = slot('helper', ({ rules, lines, cleared }) =>
  ['classic', 'five-ships'].includes(rules) && [lines, cleared].every((list) => list.every(isText) && readNotes(rules, list)));

/** @type {() => Notebook} */
const read = () => notebooks.read() ?? { rules: 'classic', letters: 'rows', lines: [], cleared: [] };

/** @type {Record<string, string | undefined>} */
const keys = { m: 'miss', h: 'hit', s: 'sunk', backspace: 'clear', delete: 'clear' };

/** The cell that the player has chosen to mark in place of the best shot. */
let selected = '';
/** The cell that the buttons mark. */
let target = '';

const results = ['Miss', 'Hit', 'Sunk', 'Erase'].map((label) =>
  button(label, () => target && mark(`${target} ${label === 'Erase' ? 'clear' : label}`)));

export function openHelper() {
  if (currentScreen() === 'helper') draw();
  else reset();
}

/** Goes back to offering the best shot. @param {string} [done] What to announce first. */
function reset(done) {
  selected = '';
  draw();
  readOut(done);
}

function draw() {
  const notebook = read();
  const { rules, lines } = notebook;
  const position = readNotes(rules, lines);
  let odds = null;
  try {
    odds = oddsOf(position);
    const chance = odds.cells.flat()[describe(rules).cells.flat().indexOf(odds.best ?? '')];
    if (!odds.best) headline('Every ship is sunk', 'Clear the board for another game.');
    else headline(selected ? `Mark ${selected}` : `Best shot: ${odds.best}`, `${odds.best} has ${percent(chance)}. ${oddsLine(odds)}`);
  } catch (error) {
    headline(selected ? `Mark ${selected}` : 'No fleet fits these marks', `${cause(error)} Undo, or correct a cell.`, true);
  }
  target = selected || (odds?.best ?? '');

  show('helper', rules, 'tray');
  board.input = { pick, key };
  board.draw({ side: 'enemy', position, odds, hint: odds?.best, selected, live: true, anyCell: true, transposed: notebook.letters === 'columns' });
  drawTray(position);
  check('helper-choices', notebook);
  if (!results[0].isConnected) $('marks').replaceChildren(...results);
  for (const result of results) toggle(result, 'aria-disabled', !target);
  results[3].hidden = ![position.misses, position.hits, position.sunk].flat().some((line) => covers(line, target));
  toggle($('undo'), 'aria-disabled', !lines.length && !notebook.cleared.length);
  toggle($('clear'), 'aria-disabled', !lines.length);
}

/** @param {Partial<Notebook>} change @param {string} done What to announce. */
function commit(change, done) {
  notebooks.write({ ...read(), ...change });
  reset(done);
}

/** @param {string} typed Such as "b7 hit". @returns {boolean} Whether it could be read. */
function mark(typed) {
  const { rules, lines } = read();
  let options;
  try {
    options = meanings(rules, lines, typed);
  } catch (error) {
    tell('Not marked', cause(error));
    return false;
  }
  if (options.length === 1) {
    add(options[0]);
    return true;
  }
  const choices = options.map((line) => {
    const [ship] = line.split(' ');
    return button(ship, () => add(line));
  });
  $('marks').replaceChildren(...choices, button('Cancel', () => reset()));
  tell('Which ship sank?', `It could be ${options.map((line) => `the ${shipName(rules, line)} on ${line.split(' ')[0]}`).join(', or ')}.`);
  choices[0].focus();
  return true;
}

/** Adds a tidy line, unless it changes nothing and so would leave Undo a dead step. @param {string} line */
function add(line) {
  const { rules, lines } = read();
  const [before, after] = [lines, [...lines, line]].map((list) => JSON.stringify(readNotes(rules, list)));
  commit(before === after ? {} : { lines: [...lines, line] }, `${line}.`);
}

/** @param {string} cell */
function pick(cell) {
  selected = cell === selected ? '' : cell;
  draw();
  announce(selected ? `${cell} is selected. Press M for a miss, H for a hit, or S for sunk.` : `${cell} is no longer selected.`);
}

/** @param {string} name @param {string} cell */
function key(name, cell) {
  const word = keys[name.toLowerCase()];
  return !!word && mark(`${cell} ${word}`);
}

onSubmit('mark', () => {
  if (mark(field('mark-text').value)) field('mark-text').value = '';
});
onChoice('helper-choices', (choice) => commit(choice, ''));

$('undo').onclick = () => {
  const { lines, cleared } = read();
  if (lines.length) commit({ lines: lines.slice(0, -1) }, `Undid ${lines.at(-1)}.`);
  else if (cleared.length) commit({ lines: cleared, cleared: [] }, 'The marks are back.');
};

$('clear').onclick = () => {
  const { lines } = read();
  if (lines.length) commit({ lines: [], cleared: lines }, 'Cleared. Undo brings the marks back.');
};
