// The screen before a battle: choosing rules and level, and arranging the fleet.
import { arrows } from './board.js';
import { checkFleet, randomFleet } from './calls.js';
import { $, check, field, onChoice, onSubmit } from './dom.js';
import { moveShip, turnShip, zoneOf } from './extras.js';
import { announce, board, currentScreen, headline, readOut, show, tell } from './screen.js';
import { shareChallenge } from './share.js';
import { slot } from './store.js';
import { cause, covers, shipName } from './words.js';

/** @type {Slot<Setup>} */
const setups = slot('setup', ({ rules, level, fleet }) =>
  ['classic', 'five-ships'].includes(rules) && ['easy', 'normal', 'hard'].includes(level) && (fleet === undefined || checkFleet(rules, fleet)));

const title = 'Arrange your fleet';

/** @type {Required<Setup>} */
let setup;
/** The selected ship's place in the fleet, which moves do not change. */
let selected = -1;
/** Whether the arrow keys move that ship. */
let held = false;
/** Fleets to come back to after a look at the other rules. @type {Partial<Record<Rules, string>>} */
const shelved = {};

const ships = () => setup.fleet.split(' ');
const shipOn = (/** @type {string} */ cell) => ships().findIndex((ship) => covers(ship, cell));
const firstCell = () => ships()[selected].split('-')[0];
const named = () => `${shipName(setup.rules, ships()[selected])} on ${ships()[selected]}`;

/** @param {(setup: Required<Setup>) => void} start Begins the battle. */
export function arrange(start) {
  const { rules = 'classic', level = 'normal', fleet } = setups.read() ?? {};
  if (fleet !== setup?.fleet) [selected, held] = [-1, false];
  setup = { rules, level, fleet: fleet ? checkFleet(rules, fleet) : randomFleet(rules) };
  if (!fleet) setups.write(setup);
  $('start').onclick = () => void (settled() && start(setup));
  const arriving = currentScreen() !== 'arrange';
  draw();
  if (arriving) readOut();
}

/** Has the next battle open with a random fleet, and the same choices. */
export function forgetFleet() {
  const stored = setups.read();
  if (stored) setups.write({ rules: stored.rules, level: stored.level });
}

function draw() {
  const { rules, fleet } = setup;
  const ship = ships()[selected];
  show('arrange', rules);
  headline(title, `Drag a ship to move it, tap to turn it. Ships may ${rules === 'classic' ? 'not touch, even at corners' : 'touch'}.`);
  board.input = { pick, key, drop: (cell, rows, cols) => change(cell, () => moveShip(rules, fleet, cell, rows, cols)) };
  const position = { rules, misses: [], hits: [], sunk: [], ruledOut: [] };
  board.draw({ side: 'own', position, fleet, live: true, anyCell: true, selected: ship, zone: ship ? zoneOf(rules, ship) : [] });
  check('choices', setup);
  if (field('fleet-text').defaultValue !== fleet) field('fleet-text').value = field('fleet-text').defaultValue = fleet;
  $('fleet-error').textContent = '';
}

/** @param {Partial<Setup>} changes */
function commit(changes) {
  setup = { ...setup, ...changes };
  setups.write(setup);
  draw();
}

/** Selects the ship on a cell, and tries a move with it. @param {string} cell @param {() => string} move */
function change(cell, move) {
  selected = shipOn(cell);
  try {
    commit({ fleet: move() });
    announce(`You have placed the ${named()}.`);
    if (held) board.focus(firstCell());
  } catch (error) {
    draw();
    tell('Not there', cause(error), true);
  }
}

/** @param {string} cell */
const turn = (cell) => change(cell, () => turnShip(setup.rules, setup.fleet, cell));

/** @param {number} rows @param {number} cols */
function slide(rows, cols) {
  const first = firstCell();
  change(first, () => moveShip(setup.rules, setup.fleet, first, rows, cols));
}

/** @param {string} cell @param {boolean} byKey */
function pick(cell, byKey) {
  const ship = shipOn(cell);
  held = byKey && ship >= 0 && !(held && ship === selected);
  if (ship >= 0 && byKey) {
    selected = ship;
    draw();
    tell(title, held ? `Holding the ${named()}. Arrows move it, R turns it, Enter puts it down.` : `Put down the ${named()}.`);
  } else if (ship >= 0) {
    turn(cell);
  } else if (selected >= 0) {
    // Choosing open water sends the selected ship there, past any in its way.
    const [to, from] = [board.locate(cell), board.locate(firstCell())];
    slide(to[0] - from[0], to[1] - from[1]);
  }
}

/** @param {string} name @param {string} cell */
function key(name, cell) {
  const step = arrows[name];
  if (held && step) slide(...step);
  else if (held && name === 'Escape') pick(cell, true);
  else if (name.toLowerCase() === 'r' && shipOn(cell) >= 0) turn(cell);
  else return false;
  return true;
}

/** @param {Partial<Setup>} changes With a whole new fleet. */
function replace(changes) {
  [selected, held] = [-1, false];
  commit(changes);
  field('fleet-text').value = setup.fleet;
  announce(`Your fleet is on ${ships().join(', ')}.`);
}

function placeTyped() {
  try {
    replace({ fleet: checkFleet(setup.rules, field('fleet-text').value) });
    return true;
  } catch (error) {
    $('place').closest('details')?.setAttribute('open', '');
    $('fleet-error').textContent = cause(error);
    $('fleet-text').focus();
    announce(cause(error));
    return false;
  }
}

/** A fleet that was typed but not placed is the one that the player means. */
const settled = () => field('fleet-text').value === setup.fleet || placeTyped();

onSubmit('place', placeTyped);
onChoice('choices', (/** @type {Partial<Setup>} */ { rules, level }) => {
  if (!rules) return commit({ level });
  shelved[setup.rules] = setup.fleet;
  replace({ rules, fleet: shelved[rules] ?? randomFleet(rules) });
});
$('shuffle').onclick = () => replace({ fleet: randomFleet(setup.rules) });
$('invite').onclick = () => void (settled() && shareChallenge(setup.rules, setup.fleet, 0));
