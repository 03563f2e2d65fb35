// The calls of battleship.js. The engine keeps no game, so a handle here stands
// for a save. Each call checks its arguments' types.
import { refusal } from './bridge.js';
import { fleetText, shipText } from './fleets.js';
import { newGameCall, oddsCall, stateOf } from './games.js';
import { marksWords } from './puzzles.js';
/** @import { Call } from './bridge.js' */
/** @import { GameOptions, Odds, Position, Shot, State } from './games.js' */
/** @import { Hint, PuzzleFacts } from './puzzles.js' */

/** @typedef {object} Game An opaque handle. */

/** The most entries of a list, characters of an entry, and characters that an error quotes. */
const longestList = 4096;
const longestText = 4096;
const longestQuote = 32;

/** @param {Call} call */
export function publicCalls(call) {
  /** @type {WeakMap<Game, string>} */
  const saves = new WeakMap();

  /** @type {(save: string) => Game} */
  const handle = (save) => {
    const game = Object.freeze({});
    saves.set(game, save);
    return game;
  };

  /** @type {(game: Game) => string} */
  const saveOf = (game) => {
    const save = saves.get(game);
    if (!save) throw refusal('bad-argument', 'The game must come from newGame or restore.');
    return save;
  };

  /** @type {(name: string, game: Game, ...args: string[]) => any} */
  const move = (name, game, ...args) => {
    const { save, answer } = call(name, saveOf(game), ...args);
    saves.set(game, save);
    return answer;
  };

  return {
    /** @type {(options?: GameOptions<string>) => Game} */
    newGame(options = {}) {
      const known = ['rules', 'opponent', 'enemyFleet', 'ownFleet', 'pastFleets'];
      const { pastFleets, ...given } = Object.fromEntries(fields(options, 'the options', known));
      for (const [key, value] of Object.entries(given)) string(value, key);
      const past = pastFleets === undefined ? undefined : strings(pastFleets, 'pastFleets');
      return handle(call(...newGameCall({ ...given, pastFleets: past })));
    },
    /** @type {(game: Game, cell: string) => string} */
    shoot: (game, cell) => move('shoot', game, string(cell, 'the cell')),
    /** @type {(game: Game, cells: string[]) => Shot[]} */
    volley: (game, cells) => move('volley', game, ...strings(cells, 'cells')),
    /** @type {(game: Game) => number} */
    ships: (game) => call('ships', saveOf(game)),
    /** @type {(game: Game) => string} */
    display: (game) => call('display', saveOf(game)),
    /** @type {(game: Game) => Shot} */
    reply: (game) => move('reply', game, `${Math.random()}`),
    state: (/** @type {Game} */ game) => publicState(stateOf(call, saveOf(game))),
    save: saveOf,
    /** @type {(text: string) => Game} */
    restore: (text) => handle(call('restore', string(text, 'the save'))),
    /** @type {(rules: string) => string} */
    randomFleet: (rules) => fleetText(call('randomFleet', string(rules, 'the rules'))),
    /** @type {(rules: string, text: string) => string} */
    checkFleet: (rules, text) => fleetText(call('checkFleet', string(rules, 'the rules'), string(text, 'the fleet'))),
    /** @type {(position: object) => Odds} */
    odds(position) {
      const known = ['rules', 'misses', 'hits', 'sunk', 'ruledOut'];
      const given = Object.fromEntries(fields(position, 'the position', known));
      const [misses, hits, sunk] = ['misses', 'hits', 'sunk'].map((key) => strings(given[key], key));
      return call(...oddsCall({ rules: string(given.rules, 'the rules'), misses, hits, sunk }));
    },
    newPuzzle(/** @type {object} */ options = {}) {
      const given = Object.fromEntries(fields(options, 'the options', ['rules', 'grade', 'date']));
      for (const [key, value] of Object.entries(given)) string(value, key);
      const { rules = 'classic', grade = 'medium', date } = given;
      if (date === undefined) return publicPuzzle(call('newPuzzle', rules, grade));
      if (Object.keys(given).length > 1) throw refusal('bad-argument', 'A date has its own rules and grade.');
      return publicPuzzle(call('dailyPuzzle', date));
    },
    /** @type {(puzzle: object) => { solutions: number, fleet: string | null, grade: string | null }} */
    solvePuzzle(puzzle) {
      const { solutions, fleet, grade } = call('solvePuzzle', call(...puzzleLinkCall(puzzle)));
      return { solutions, fleet: fleet && fleetText(fleet), grade };
    },
    /** @type {(puzzle: object, marks?: object) => Hint | null} */
    puzzleHint(puzzle, marks = {}) {
      const link = call(...puzzleLinkCall(puzzle));
      const given = Object.fromEntries(fields(marks, 'the marks', ['ships', 'water']));
      const [ships, water] = ['ships', 'water'].map((key) => strings(given[key], key));
      return call('puzzleHint', link, ...marksWords({ ships, water }));
    },
    /** @type {(puzzle: object) => string} */
    puzzleLink: (puzzle) => call(...puzzleLinkCall(puzzle)),
    /** @type {(puzzle: object) => string} */
    puzzleText: (puzzle) => call('puzzleText', call(...puzzleLinkCall(puzzle))),
    readPuzzle(/** @type {string} */ text) {
      const { rules, rows, columns, given } = call('importPuzzle', string(text, 'the puzzle'));
      return { rules, rows, columns, given };
    },
  };
}

/** @param {PuzzleFacts} puzzle */
function publicPuzzle({ rulesName: rules, rows, columns, given, grade }) {
  return { rules, rows, columns, given, grade };
}

/**
 * The call that checks a caller's puzzle, and returns its link. Any grade is ignored.
 * @param {unknown} puzzle
 */
function puzzleLinkCall(puzzle) {
  const known = ['rules', 'rows', 'columns', 'given', 'grade'];
  const { rules, rows, columns, given = {} } = Object.fromEntries(fields(puzzle, 'the puzzle', known));
  const pieces = attempt(() => isPlainObject(given) && Object.entries(given));
  if (!pieces) throw refusal('bad-argument', 'Expected a plain object for given.');
  if (pieces.length > longestList) throw refusal('bad-argument', 'More cells are given than a board has.');
  return [
    'puzzleLink',
    string(rules, 'the rules'),
    totals(rows, 'rows'),
    totals(columns, 'columns'),
    ...pieces.flatMap(([cell, piece]) => [cell, string(piece, 'each given cell')]),
  ];
}

/**
 * @param {unknown} list
 * @param {string} name
 */
function totals(list, name) {
  const items = attempt(() => Array.isArray(list) && [...list.slice(0, longestList)]);
  if (!items || !items.every(Number.isInteger)) {
    throw refusal('bad-argument', `Expected an array of whole numbers for ${name}.`);
  }
  return items.join(' ');
}

/**
 * A state as battleship.js has promised it: presets have their names, and ships are text.
 * @param {State} state
 */
function publicState(state) {
  const { rulesName: rules, opponent, shots, message, turn, winner, volley, log } = state;
  const { enemy, own, enemyFleet, ownFleet } = state;
  const position = (/** @type {Position} */ seen) => ({ ...seen, rules, sunk: seen.sunk.map(shipText) });
  return {
    rules,
    opponent,
    shots,
    message,
    turn,
    winner,
    volley,
    log,
    enemy: position(enemy),
    own: own && position(own),
    enemyFleet: enemyFleet && fleetText(enemyFleet),
    ownFleet: ownFleet && fleetText(ownFleet),
  };
}

/**
 * @param {unknown} value
 * @param {string} name
 */
function string(value, name) {
  if (typeof value !== 'string') throw refusal('bad-argument', `Expected a string for ${name}.`);
  return value;
}

/**
 * Reads a caller's value, whose getters may throw.
 * @template T
 * @param {() => T} read
 */
function attempt(read) {
  try {
    return read();
  } catch {
    return false;
  }
}

/**
 * Copies an object's fields, inherited ones too, less those left out.
 * @param {any} value
 * @param {string} name
 * @param {string[]} known
 */
function fields(value, name, known) {
  const entries = attempt(() => {
    if (!isPlainObject(value)) return false;
    const keys = new Set(known);
    for (const key in value) {
      const isMethod = !Object.hasOwn(value, key) && typeof value[key] === 'function';
      if (!isMethod) keys.add(key);
    }
    return [...keys].map((key) => [key, value[key]]);
  });
  if (!entries) throw refusal('bad-argument', `Expected a plain object for ${name}.`);
  for (const [key] of entries) {
    if (!known.includes(key)) throw refusal('bad-argument', `${quote(key)} is not one of ${known.join(', ')}.`);
  }
  return entries.filter(([, field]) => field !== undefined && field !== null);
}

/** @param {unknown} value */
function isPlainObject(value) {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** @param {string} text */
function quote(text) {
  return `“${text.length > longestQuote ? `${text.slice(0, longestQuote)}…` : text}”`;
}

/**
 * @param {unknown} list
 * @param {string} name
 */
function strings(list = [], name) {
  const items = attempt(() => Array.isArray(list) && [...list.slice(0, longestList + 1)]);
  if (!items) throw refusal('bad-argument', `Expected an array for ${name}.`);
  if (items.length > longestList) throw refusal('too-long', `There are over 4,096 ${name}.`);
  return items.map((item) => {
    const text = string(item, `each of ${name}`);
    // The engine would refuse it too, but only once the whole list had been copied in.
    const tooLong = text.length > longestText && [...text.slice(0, 2 * longestText + 1)].length > longestText;
    if (tooLong) throw refusal('too-long', 'The text is over 4,096 characters long.');
    return text;
  });
}
