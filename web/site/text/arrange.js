// The sentences of arranging a fleet.
import { shipName } from './words.js';

/** @type {(rules: Rules, ship: string) => string} */
const named = (rules, ship) => `${shipName(rules, ship)} on ${ship}`;

/** @type {ArrangeLines} */
export const forBattle = { title: 'Arrange your fleet', start: 'Start' };

const touching = { apart: 'not touch, even at corners', corners: 'touch only at corners', touching: 'touch' };

/**
 * @param {ArrangeView} view
 * @param {{ held?: string, refused?: string }} doing The ship that the keys move, and why the last move was refused.
 * @returns {Headline}
 */
export function headline({ rules, lines }, { held, refused }) {
  const tone = refused ? 'hot' : undefined;
  if (held) {
    const line = refused ?? 'Arrows move it, R turns it, Enter puts it down, Escape puts it back.';
    return { title: `Holding the ${shipName(rules, held)}`, line, tone };
  }
  if (refused) return { title: 'Not there', line: refused, tone };
  return {
    title: lines.title,
    line: `Drag a ship to move it, tap to turn it. Ships may ${touching[rules.touch]}.`,
  };
}

/** @type {(rules: Rules, ship: string) => string} */
export const placed = (rules, ship) => `You have placed the ${named(rules, ship)}.`;

/** @type {(rules: Rules, ship: string) => string} */
export const putDown = (rules, ship) => `Put down the ${named(rules, ship)}.`;

/** @type {(fleet: string) => string} */
export const wholeFleet = (fleet) => `Your fleet is on ${fleet.replaceAll(' ', ', ')}.`;

/** @type {(grade: FleetGrade) => string} */
export const gradeName = ({ grade }) => ['Easy to find', 'Fairly well hidden', 'Well hidden'][grade];

/** @type {(cause: string) => string} */
export const draftRefused = (cause) => `${cause} Or empty the box to keep the fleet on the board.`;
