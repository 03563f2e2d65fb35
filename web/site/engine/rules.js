// What the engine tells of rules. The page stores and compares them by their spelling.
/** @import { Call } from './bridge.js' */
/** @import { SlowCall } from './worker-client.js' */

/**
 * @typedef {object} Rules
 * @property {string} spelling It never changes.
 * @property {string | null} name Null for house rules.
 * @property {string[][]} cells Their names, row by row.
 * @property {number[]} lengths Of the fleet's ships, longest first.
 * @property {number[]} shipKinds By length, the usual length of a ship with that name. Mini's are battleships.
 * @property {'apart' | 'corners' | 'touching'} touch
 * @property {'again' | 'alternate' | 'salvo'} turn
 * @property {boolean} allowsRepeats Whether a second shot at a cell counts.
 * @property {boolean} showsRuledOut Whether water where no ship can be is marked, and declined.
 * @property {boolean} hasBattles Whether two sides can play.
 * @property {boolean} hasDuels Whether they can play by link.
 * @property {number | null} bestMean The fewest shots that any way of playing averages, where that is known.
 * @property {boolean} graded Whether fleets have grades.
 * @property {number[]} levelAims Of Easy, Normal and Hard, where they have been measured.
 */

/** @typedef {{ cols: number, rows: number, lengths: number[], touch: string, turn: string }} RulesParts */

/**
 * @param {Call} call
 * @param {SlowCall} slowCall
 */
export function rulesCalls(call, slowCall) {
  /** @type {Map<string, Rules>} */
  const described = new Map();

  /** @type {(nameOrSpelling: string) => Rules} */
  const rules = (text) => {
    const description = described.get(text) ?? call('describe', text);
    described.set(text, description);
    return description;
  };

  return {
    rules,
    /** @type {() => Rules[]} */
    presets: () => call('presets').map(rules),
    /**
     * Resolves to the spelling of some rules, if their fleet fits.
     * @type {(parts: RulesParts, signal: AbortSignal) => Promise<string>}
     */
    spell: ({ cols, rows, touch, turn, lengths }, signal) =>
      slowCall(['spell', cols, rows, touch, turn, ...lengths].map(String), signal),
    /** @type {(level: string) => string} */
    checkLevel: (level) => call('level', level),
    /** @type {(rules: string, text: string) => string} */
    tidyCell: (rules, text) => call('cell', rules, text),
  };
}
