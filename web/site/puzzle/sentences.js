// What the puzzle's screen says. The sentences of hints are in hints.sentences.js.
import { kindOfPuzzle } from '../text/rules.js';
import { say, sayAll, sideBySide, write } from '../text/say.js';
import { brokenLine, hintHeadline } from './hints.sentences.js';
/** @import { Broken, Puzzle } from '../engine/puzzles.js' */
/** @import { Headline } from '../shell/stage.js' */
/** @import { Line } from './board.screen.js' */
/** @import { PuzzleView } from './screen.js' */

/**
 * @param {PuzzleView} view
 * @param {Broken[]} broken The broken rules that are showing.
 * @returns {Headline}
 */
export function headline(view, broken) {
  const { title, hint, result, trial, verdict } = view;
  if (result) return { ...sayAll('puzzle.solved', result), tone: 'won' };
  if (hint) return hintHeadline(hint, view.chainStep);
  if (verdict) return sayAll(`puzzle.check.${verdict}`);
  return {
    title,
    line: broken.length ? faultLine(view, broken[0]) : say(trial ? 'puzzle.pencil.line' : 'puzzle.rule'),
  };
}

/**
 * Names the first trial mark, which is the one that the others follow from.
 * @param {string[]} trial
 * @param {PuzzleView['marks']} marks
 */
export function trialTitle(trial, marks) {
  const cell = trial.find((each) => marks.has(each));
  return say('puzzle.pencil.title', { cell, mark: (cell && marks.get(cell)) ?? '' });
}

/**
 * What a screen reader is told of a move. One that is undone and names no cell is told by where it leaves the player.
 * @param {{ mark: string, cells: string[], to?: number }} move
 * @param {Pick<PuzzleView, 'trial'>} view After it.
 */
export function moveLine({ mark, cells, to }, { trial }) {
  if (mark === 'undone' && cells.length === 0) return say(trial ? 'puzzle.pencil.undoneOn' : 'puzzle.pencil.undoneOff');
  return say('puzzle.marked', { mark: to === 0 ? 'start-over' : mark, cells });
}

/**
 * A broken rule or, if all that is wrong is how many ships there are of each length, which those are.
 * @param {Pick<PuzzleView, 'puzzle' | 'check'>} view
 * @param {Broken} rule
 */
export function faultLine({ puzzle, check: { rows, columns, broken, finished } }, rule) {
  const isFull = [...rows, ...columns].every((state) => state === 'full');
  if (!isFull || broken.some(({ reason }) => reason !== 'too-many')) return brokenLine(rule);
  const lacking = [...puzzle.rules.lengths];
  for (const ship of finished) lacking.splice(lacking.indexOf(ship.length), 1);
  return say('puzzle.wrongShips', { extra: broken.map(({ length }) => length), lacking: [...new Set(lacking)] });
}

/**
 * A solved puzzle's title is its time, so its date stands here.
 * @param {Pick<PuzzleView, 'puzzle' | 'result'>} view
 */
export const caption = ({ puzzle, result }) =>
  sideBySide(result && puzzle.date && write(puzzle.date, 'day'), kindOfPuzzle(puzzle));

/**
 * A cell's coordinate, and then all that is drawn on it.
 * @param {string} cell
 * @param {{ piece: string, given: boolean, shapeless: boolean, trial: boolean, broken: boolean, hinted: boolean }} drawn
 */
export function cellName(cell, { piece, given, shapeless, trial, broken, hinted }) {
  const notes = [
    given && say(shapeless ? 'puzzle.givenShapeless' : 'puzzle.given'),
    trial && say('puzzle.pencil.trial'),
    broken && say('puzzle.breaks'),
    hinted && say('puzzle.hinted'),
  ];
  return [say('puzzle.cell', { cell, piece }), ...notes].filter(Boolean).join(', ');
}

/**
 * @param {Line} line
 * @param {{ broken: boolean }} drawn
 */
export function totalName({ kind, name, total, isFull }, { broken }) {
  const notes = [isFull && say('puzzle.full'), broken && say('puzzle.breaks')];
  return [say(`puzzle.${kind}.total`, { line: name, total }), ...notes].filter(Boolean).join(', ');
}

/**
 * What is shared of a solved puzzle. It names no cell.
 * @param {Puzzle} puzzle
 * @param {{ seconds: number, hints: number }} result
 */
export const puzzleResult = (puzzle, result) =>
  [
    say('puzzle.result', { date: puzzle.date ?? '', kind: kindOfPuzzle(puzzle) }),
    say('puzzle.resultLine', result),
  ].join('\n');
