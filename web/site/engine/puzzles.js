// Battleship solitaire. The page holds a puzzle as its link, which only Go reads.
/** @import { Call, Reason } from './bridge.js' */
/** @import { Rules } from './rules.js' */
/** @import { SlowCall } from './worker-client.js' */

/** @typedef {'water' | 'ship' | 'single' | 'middle' | 'top' | 'bottom' | 'left' | 'right'} Piece */
/** @typedef {'easy' | 'medium' | 'hard' | 'expert'} Grade */
/** @typedef {{ ships: string[], water: string[] }} PuzzleMarks */

/**
 * @typedef {object} Puzzle
 * @property {string} link Tidy.
 * @property {string | null} date Of a daily puzzle.
 * @property {Rules} rules
 * @property {number[]} rows The totals, from the top.
 * @property {number[]} columns The totals, from the left.
 * @property {Record<string, Piece>} given By cell.
 * @property {Grade | null} grade Null if hints have to reveal a cell.
 * @property {boolean} entered By a player, here or in the browser that its link came from.
 */

/** @typedef {Omit<Puzzle, 'rules'> & { rules: string, rulesName: string }} PuzzleFacts A puzzle as Go writes it. */

/** @typedef {'zero-lines' | 'round-single' | 'end-goes-on' | 'round-end' | 'middle-goes-on' | 'corners' | 'line-full' | 'line-needs-all'} EasyReason */
/** @typedef {'longest-ship' | 'only-places' | 'round-only-places' | 'shared-cells' | 'no-ship-fits'} MediumReason */
/** @typedef {'ships-touch' | 'line-over' | 'line-short' | 'wrong-piece' | 'too-long' | 'too-many'} BrokenReason */

/**
 * @typedef {object} Grounds What a step or a broken rule is about. docs/puzzle.md says which reason has which values.
 * @property {string[]} cells To mark, or at fault.
 * @property {string[]} focus The cells to look at.
 * @property {number} [row] From 0.
 * @property {number} [column] From 0.
 * @property {number} [total] Of that row or column.
 * @property {Piece} [piece] A given one.
 * @property {string} [cell] Where that piece is.
 * @property {number} [length] Of a ship.
 * @property {number} [count] How many such ships are missing, or for `too-many` how many the fleet has.
 * @property {number} [places] For `no-room` and `no-room-together`, how many are left for them.
 */

/** @typedef {Grounds & { reason: BrokenReason }} Broken */

/**
 * One link of a chain. The last is a broken rule, and has no mark.
 * @typedef {Grounds & {
 *   mark?: 'ship' | 'water',
 *   reason: 'suppose' | EasyReason | MediumReason | BrokenReason | 'no-room' | 'no-ship-covers' | 'no-room-together',
 * }} Deduction
 */

/**
 * Its chain is empty unless its reason is `chain`.
 * @typedef {Grounds & {
 *   mark: 'ship' | 'water' | 'erase',
 *   reason: 'wrong-marks' | EasyReason | MediumReason | 'chain' | 'reveal',
 *   chain: Deduction[],
 * }} Hint
 */

/** @typedef {'open' | 'full' | 'broken'} LineState */

/**
 * @typedef {object} Check What can be seen of some marks without solving anything.
 * @property {Record<string, Piece | 'part'>} pieces The shape of each ship cell, given or marked, or `part` if unknown. Never `ship`.
 * @property {LineState[]} rows
 * @property {LineState[]} columns
 * @property {string[][]} finished The ships that `pieces` shows whole, and no more of a length than the fleet has.
 * @property {Broken[]} broken
 * @property {boolean} solved
 */

/**
 * @typedef {object} Draft A puzzle that is being entered.
 * @property {string} rules Their spelling.
 * @property {(number | null)[]} rows The totals, with null for a blank.
 * @property {(number | null)[]} columns
 * @property {Record<string, Piece>} given
 */

/**
 * @typedef {object} PuzzleVerdict Whether a draft has one solution. engine/puzzle/verdict.go explains the reasons.
 * @property {'total-too-large' | 'wrong-sum' | 'broken' | 'blank' | 'one' | 'several' | 'suspect-pieces'
 *   | 'wrong-totals' | 'none' | 'unknown'} reason
 * @property {string[]} cells To look at.
 * @property {number[]} rows Those whose totals to look at, from 0.
 * @property {number[]} columns
 * @property {Broken | null} broken
 * @property {string | null} link If it has one solution.
 */

/** @type {(draft: Draft) => string[]} */
const draftWords = ({ rows, columns, given }) => [
  ...[rows, columns].map((totals) => totals.map((total) => total ?? -1).join(' ')),
  ...Object.entries(given).flat(),
];

/** @type {(marks: PuzzleMarks) => string[]} */
export const marksWords = ({ ships, water }) => [`${ships.length}`, ...ships, ...water];

/**
 * @param {Call} call
 * @param {SlowCall} slowCall
 * @param {(spelling: string) => Rules} describe
 */
export function puzzleCalls(call, slowCall, describe) {
  /** @type {(facts: PuzzleFacts) => Puzzle} */
  const puzzleOf = ({ link, date, rules, rows, columns, given, grade, entered }) => {
    return { link, date, rules: describe(rules), rows, columns, given, grade, entered };
  };

  return {
    /** @type {() => Rules[]} */
    puzzleSizes: () => call('puzzleSizes').map(describe),
    /** @type {(date: string) => { rules: Rules, grade: Grade }} */
    puzzlePlan(date) {
      const { rules, grade } = call('puzzlePlan', date);
      return { rules: describe(rules), grade };
    },
    /**
     * Refuses a link that is damaged or newer, or whose puzzle has not just one solution.
     * @type {(link: string) => Puzzle}
     */
    readPuzzle: (link) => puzzleOf(call('readPuzzle', link)),
    /** @type {(draft: Draft, effort: 'quick' | 'thorough', signal: AbortSignal) => Promise<PuzzleVerdict>} */
    judgePuzzle: (draft, effort, signal) =>
      slowCall(['judgePuzzle', draft.rules, effort, ...draftWords(draft)], signal),
    /**
     * Takes a puzzle as text, a link or a whole address, however many solutions it has. A `fault` is a total
     * that is too large, or that nothing tells the fleet: the rules then have a usual one, near to the totals.
     * @type {(text: string) => Draft & { fault: Reason | null }}
     */
    readPuzzleText: (text) => call('readPuzzleText', text),
    /** @type {(link: string) => string[][]} */
    puzzleSolution: (link) => call('solvePuzzle', link).fleet,
    /** @type {(date: string, signal: AbortSignal) => Promise<Puzzle>} */
    dailyPuzzle: (date, signal) => slowCall(['dailyPuzzle', date], signal).then(puzzleOf),
    /** @type {(rules: Rules | string, grade: Grade, signal: AbortSignal) => Promise<Puzzle>} */
    newPuzzle: (rules, grade, signal) =>
      slowCall(['newPuzzle', typeof rules === 'string' ? rules : rules.spelling, grade], signal).then(puzzleOf),
    /** @type {(link: string, marks: PuzzleMarks, signal: AbortSignal) => Promise<Hint | null>} */
    puzzleHint: (link, marks, signal) => slowCall(['puzzleHint', link, ...marksWords(marks)], signal),
    /** @type {(link: string, marks: PuzzleMarks) => Check} */
    checkMarks: (link, marks) => call('checkMarks', link, ...marksWords(marks)),
  };
}
