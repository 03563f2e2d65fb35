// The sentences that tell of a game.
import { describe } from './extras.js';

/** @type {Record<Rules, string>} */
export const ruleLines = {
  mini: 'Three ships hide here, never side by side.',
  classic: 'Ten ships hide here, never touching, even at corners.',
  'five-ships': 'Five ships hide here, and they may touch.',
};

/** @type {(n: number, noun: string) => string} */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? '' : 's'}`;

/** @type {(rules: Rules, ship: string) => string} */
export const shipName = (rules, ship) => describe(rules).shipNames[ship.split('-').length];

/** @type {(ship: string, cell: string) => boolean} */
export const covers = (ship, cell) => ship.split('-').includes(cell);

/** @type {(position: Position) => number} */
export const afloat = ({ rules, sunk }) => describe(rules).lengths.length - sunk.length;

/** The sentence in a refusal. @param {unknown} error */
export const cause = (error) => /** @type {Refusal} */ (error).detail ?? 'It is damaged.';

/** Only a certainty reads 0% or 100%. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance < 1 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

/** @param {Odds} odds */
export function oddsLine({ layouts, exact }) {
  let number = (exact ? layouts : Number(layouts.toPrecision(2))).toLocaleString('en');
  ['million', 'billion', 'trillion', 'quadrillion'].forEach((word, i) => {
    const units = Number(layouts.toPrecision(2)) / 1000 ** (i + 2);
    if (units >= 1) number = `${units} ${word}`;
  });
  if (layouts === 1 && exact) return 'Exact odds: one fleet still fits.';
  return `${exact ? 'Exact odds:' : 'Estimated odds: about'} ${number} fleets still fit.`;
}

/** Such as "missed D3" or "sank your cruiser at C4". @param {State} state @param {Shot} shot */
export function deed(state, { by, cell, result }) {
  if (result !== 'sunk') return `${result === 'hit' ? 'hit' : 'missed'} ${cell}`;
  const ship = (by === 'player' ? state.enemy : state.own)?.sunk.find((line) => covers(line, cell));
  return `sank ${by === 'player' ? 'the' : 'your'} ${shipName(state.rules, ship ?? cell)} at ${cell}`;
}

/** The player's latest shot, then the computer's since. @param {State} state */
export function latestRound({ log }) {
  return log.slice(log.findLastIndex(({ by }) => by === 'player'));
}

/** The computer's turn. In brief, it keeps to two lines on a phone. @param {State} state @param {boolean} [brief] */
export function computerLine(state, brief) {
  const shots = latestRound(state).slice(1);
  const deeds = shots.map((shot) => deed(state, shot));
  const final = deeds.pop();
  if (!final) return '';
  const sunk = shots.slice(0, -1).filter(({ result }) => result === 'sunk').length;
  let start = deeds.join(', ');
  if (brief && start.length > 34) start = `hit ${deeds.length} times${sunk ? `, sinking ${count(sunk, 'ship')}` : ''}`;
  return `The computer ${start && `${start}, then `}${final}.`;
}

/** @param {State} state */
export function verdict({ winner, shots, log }) {
  return winner === 'player' ? `You won in ${shots} shots` : `The computer won in ${log.length - shots} shots`;
}

/** The local date, such as 2027-01-31. */
export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => `${n}`.padStart(2, '0')).join('-');
}
