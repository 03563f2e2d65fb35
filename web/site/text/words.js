// Numbers, dates, rules and ships, in words.

/** @type {(n: number, noun: string) => string} */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? '' : 's'}`;

/** @type {(text: string) => string} */
export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Joins sentences, leaves out the missing ones, and gives each its full stop.
 * @param {(string | false | null | undefined)[]} parts
 */
export function sentences(...parts) {
  return parts
    .flatMap((part) => part || [])
    .map((part) => part.replace(/[^.!?…]$/, '$&.'))
    .join(' ');
}

/**
 * Only a certainty reads 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance < 1 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

/**
 * Such as "4 May 2027".
 * @param {string} date
 * @param {{ year?: boolean }} [options]
 */
export function dateName(date, { year = true } = {}) {
  const noon = new Date(`${date}T12:00`);
  return noon.toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year: year ? 'numeric' : undefined });
}

/** @type {(time: number) => string} */
export const timeName = (time) => new Date(time).toLocaleTimeString('en-GB', { timeStyle: 'short' });

/** @type {(rules: Rules) => string} */
export const sizeName = ({ cells }) => `${cells[0].length}×${cells.length}`;

/**
 * Such as "Five ships", "8×8" or "House rules 7×5".
 * @param {Rules} rules
 */
export function rulesName(rules) {
  if (!rules.named) return `House rules ${sizeName(rules)}`;
  return capitalize(rules.name.replace('-', ' ').replace(/(\d)x/, '$1×'));
}

/** @type {(rules: Rules, ship: string) => string} */
export const shipName = (rules, ship) => rules.shipNames[ship.split('-').length];

/** @type {(rules: Rules, position: Position) => number} */
export const afloat = (rules, { sunk }) => rules.lengths.length - sunk.length;

/**
 * @param {Help} help
 * @returns {string} Such as "odds and hints", or nothing.
 */
export function helpName({ usedOdds, usedHint, usedGrid }) {
  return [usedOdds && 'odds', usedHint && 'hints', usedGrid && 'the hidden grid'].filter(Boolean).join(' and ');
}

/**
 * What follows a score that was made with help.
 * @type {(help: Help) => string}
 */
export const withHelp = (help) => helpName(help) && `, with ${helpName(help)}`;

const numbers = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** @type {(n: number) => string} */
export const numberName = (n) => numbers[n];

/**
 * What hides on a board, and how.
 * @param {Rules} rules
 */
function ruleLine({ lengths, touch }) {
  if (lengths.length === 1) return `One ship of ${count(lengths[0], 'cell')} hides here.`;
  const how = {
    apart: 'never touching, even at corners',
    corners: 'never side by side',
    touching: 'and they may touch',
  };
  return `${capitalize(numberName(lengths.length))} ships hide here, ${how[touch]}.`;
}

/**
 * The rules, as a game states them before its first shot.
 * @param {Rules} rules
 * @param {{ battle: boolean }} where
 */
export function openingLine(rules, { battle }) {
  return sentences(ruleLine(rules), battle && rules.fireAgain && 'A hit earns another shot.');
}

/**
 * Whether odds are exact, and then how many fleets fit.
 * @param {Odds} odds
 * @param {string | null} [opponent] Who hid the fleet.
 */
export function oddsNote({ layouts, exact }, opponent) {
  const rounded = Number(layouts.toPrecision(2));
  let number = (exact ? layouts : rounded).toLocaleString('en');
  ['million', 'billion', 'trillion', 'quadrillion'].forEach((word, i) => {
    const units = rounded / 1000 ** (i + 2);
    if (units >= 1) number = `${units} ${word}`;
  });
  const fleets = layouts === 1 && exact ? 'one fleet still fits' : `${number} fleets still fit`;
  const kind = `${exact ? 'Exact' : 'Estimated'} odds${opponent === 'expert' ? ', assuming a random fleet' : ''}`;
  return [kind, `: ${exact ? '' : 'about '}${fleets}.`];
}

/** @type {(tab: string) => string} */
export const pageTitle = (tab) => (tab === 'mini' ? 'Battleship' : `${capitalize(tab)} · Battleship`);
