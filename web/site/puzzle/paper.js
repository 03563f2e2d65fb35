// What goes on paper: the puzzle on screen, or a sheet of new ones with their answers.
import { kindOfPuzzle } from '../text/rules.js';
import { say, sideBySide, write } from '../text/say.js';
/** @import { Grade, Piece, Puzzle } from '../engine/puzzles.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Core } from '../storage/store.js' */

/**
 * @typedef {object} Figure A puzzle or its answer.
 * @property {string} number Empty where it stands alone.
 * @property {string[]} letters Of the rows.
 * @property {number[]} rows The totals.
 * @property {number[]} columns The totals.
 * @property {(Piece | undefined)[][]} pieces Row by row.
 * @property {Piece[][]} fleet Each ship to find, lying across.
 */

/**
 * @typedef {object} PrintedPage
 * @property {string} title
 * @property {string} rule
 * @property {Figure[]} figures
 * @property {{ piece: Piece, meaning: string }[]} legend
 */

/**
 * @param {Puzzle} puzzle
 * @returns {PrintedPage}
 */
export function pageOfPuzzle(puzzle) {
  const title = sideBySide(say('boot.name'), puzzle.date && write(puzzle.date, 'date'), kindOfPuzzle(puzzle));
  return { title, rule: say('puzzle.rule'), figures: [figureOf(puzzle, '')], legend: legendOf([puzzle]) };
}

/**
 * As many as leave a cell room for a pencil.
 * @type {(rules: Rules) => number}
 */
const puzzlesPerSheet = ({ cells }) => (cells.length > 8 ? 4 : 6);

/**
 * Makes a page of different puzzles, and a page of their answers. Once the signal aborts, it goes no further.
 * @param {Core['engine']} engine
 * @param {{ rules: string, grade: Grade }} choice
 * @param {(progress: { number: number, count: number }) => void} onProgress Told of each puzzle as it is begun.
 * @param {AbortSignal} signal
 * @returns {Promise<PrintedPage[]>}
 */
export async function makeSheet(engine, { rules, grade }, onProgress, signal) {
  const count = puzzlesPerSheet(engine.rules(rules));
  /** @type {Puzzle[]} */
  const puzzles = [];
  while (puzzles.length < count) {
    onProgress({ number: puzzles.length + 1, count });
    const puzzle = await engine.newPuzzle(rules, grade, signal);
    if (!puzzles.some(({ link }) => link === puzzle.link)) puzzles.push(puzzle);
  }
  const kind = kindOfPuzzle(puzzles[0]);
  const figures = puzzles.map((puzzle, n) => figureOf(puzzle, write(n + 1)));
  const answers = puzzles.map(({ rules, link }, n) => ({
    ...figures[n],
    pieces: piecesOfSolution(rules, engine.puzzleSolution(link)),
    fleet: [],
  }));
  return [
    { title: sideBySide(say('boot.name'), kind), rule: say('puzzle.rule'), figures, legend: legendOf(puzzles) },
    { title: sideBySide(say('paper.answers'), kind), rule: '', figures: answers, legend: [] },
  ];
}

/**
 * @param {Puzzle} puzzle
 * @param {string} number
 * @returns {Figure}
 */
function figureOf({ rules, rows, columns, given }, number) {
  return {
    ...{ number, rows, columns },
    letters: rules.cells.map(([cell]) => write(cell[0], 'cell')),
    pieces: rules.cells.map((cells) => cells.map((cell) => given[cell])),
    fleet: rules.lengths.map((length) => piecesOfShip(length, 'left', 'right')),
  };
}

/** @type {(length: number, first: Piece, last: Piece) => Piece[]} */
const piecesOfShip = (length, first, last) =>
  length === 1 ? ['single'] : [first, ...Array(length - 2).fill('middle'), last];

/**
 * @param {Rules} rules
 * @param {string[][]} ships Each from its top or left end.
 */
function piecesOfSolution(rules, ships) {
  /** @type {Record<string, Piece>} */
  const byCell = {};
  for (const ship of ships) {
    const liesAcross = ship.every((cell) => cell[0] === ship[0][0]);
    const pieces = liesAcross ? piecesOfShip(ship.length, 'left', 'right') : piecesOfShip(ship.length, 'top', 'bottom');
    ship.forEach((cell, n) => (byCell[cell] = pieces[n]));
  }
  return rules.cells.map((cells) => cells.map((cell) => byCell[cell]));
}

/**
 * Explains the kinds of piece that these puzzles give, and no others.
 * @param {Puzzle[]} puzzles
 */
function legendOf(puzzles) {
  const given = puzzles.flatMap((puzzle) => Object.values(puzzle.given));
  /** @type {[Piece[], string][]} */
  const kinds = [
    [['left', 'right', 'top', 'bottom'], say('puzzle.legend.end')],
    [['middle'], say('puzzle.legend.middle')],
    [['single'], say('puzzle.legend.single')],
    [['ship'], say('paper.anyShape')],
    [['water'], say('paper.water')],
  ];
  return kinds.flatMap(([pieces, meaning]) => {
    const piece = pieces.find((each) => given.includes(each));
    return piece ? [{ piece, meaning }] : [];
  });
}
