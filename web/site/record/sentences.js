// The player's record in words: its tables.
import { kindOfPuzzle, rulesName } from '../text/rules.js';
import { say, sentences, write } from '../text/say.js';
/** @import { Grade } from '../engine/puzzles.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Score } from '../storage/record.js' */

/**
 * @typedef {object} ResultRow
 * @property {string} name
 * @property {string} figure
 * @property {string} note
 * @property {{ wins: number, losses: number }} [bars]
 */

/** @typedef {{ title: string, rows: ResultRow[] }} ResultTable */

/** Of the levels and the grades in a table. */
const order = ['easy', 'normal', 'medium', 'hard', 'expert', 'friend'];

/**
 * A table of wins and losses for each rules, most played first; then the puzzles, and the games played alone.
 * @param {Score[]} scores
 * @param {(spelling: string) => Rules} describe
 * @returns {ResultTable[]}
 */
export function resultTables(scores, describe) {
  const inOrder = [...scores].sort((a, b) => order.indexOf(a.level) - order.indexOf(b.level));
  const ofModes = (/** @type {string[]} */ ...modes) => inOrder.filter(({ mode }) => modes.includes(mode));
  const battles = ofModes('battle', 'duel');
  const under = (/** @type {string} */ rules) => battles.filter((score) => score.rules === rules);
  const games = (/** @type {string} */ rules) => under(rules).reduce((sum, { wins, losses }) => sum + wins + losses, 0);
  const allRules = [...new Set(battles.map(({ rules }) => rules))].sort((a, b) => games(b) - games(a));
  const puzzles = ofModes('puzzle').sort((a, b) => describe(a.rules).cells.length - describe(b.rules).cells.length);

  /** @type {(score: Score) => ResultRow} */
  const battleRow = (score) => ({
    name: score.level === 'friend' ? say('record.duels') : write(score.level, 'level'),
    figure: say('record.score', score),
    note: say('record.results', score),
    bars: score,
  });
  /** @type {(score: Score) => ResultRow} */
  const puzzleRow = (score) => ({
    name: kindOfPuzzle({ rules: describe(score.rules), grade: /** @type {Grade} */ (score.level) }),
    figure: score.best ? write(score.best, 'duration') : '–',
    note: say('record.solved', score),
  });
  /** @type {(score: Score) => ResultRow} */
  const aloneRow = (score) => ({
    name: say('record.mode', { mode: score.mode, rules: rulesName(describe(score.rules)) }),
    figure: score.best ? write(score.best, 'shots') : '–',
    note: say('ending.played', score),
  });

  return [
    ...allRules.map((rules) => ({ title: fullName(describe(rules)), rows: under(rules).map(battleRow) })),
    { title: say('record.puzzleTimes'), rows: puzzles.map(puzzleRow) },
    { title: say('record.alone'), rows: ofModes('daily', 'mini', 'challenge').map(aloneRow) },
  ].filter(({ rows }) => rows.length > 0);
}

/**
 * House rules of one size differ only in the rest.
 * @param {Rules} rules
 */
const fullName = (rules) =>
  rules.name
    ? rulesName(rules)
    : sentences(rulesName(rules), say('rules.shipsOf', rules), say('rules.touching', rules), say('rules.turn', rules));
