// The types that the page's modules share. This file is not shipped.

/** @typedef {'mini' | 'classic' | 'five-ships'} Rules */
/** @typedef {'easy' | 'normal' | 'hard'} Level */
/** @typedef {'player' | 'computer'} Side */
/** @typedef {object} Game An opaque handle. */
/** @typedef {Error & { code: string, detail: string }} Refusal */
/** @typedef {{ by: Side, cell: string, result: 'miss' | 'hit' | 'sunk' }} Shot */

/**
 * @typedef {object} Position What a shooter has seen.
 * @property {Rules} rules
 * @property {string[]} misses
 * @property {string[]} hits On ships still afloat.
 * @property {string[]} sunk
 * @property {string[]} ruledOut
 */

/**
 * @typedef {object} State All that the page draws of a game.
 * @property {Rules} rules
 * @property {Level | null} opponent
 * @property {number} shots The player's.
 * @property {string} message The answer to the player's latest shot.
 * @property {Side | null} turn
 * @property {Side | null} winner
 * @property {Shot[]} log
 * @property {Position} enemy
 * @property {Position | null} own
 * @property {string | null} enemyFleet Null until the game is over.
 * @property {string | null} ownFleet
 */

/** @typedef {{ cells: number[][], layouts: number, exact: boolean, best: string | null }} Odds */

/**
 * @typedef {object} Description What the page needs to know of some rules.
 * @property {string[][]} cells Their names, row by row.
 * @property {number[]} lengths Of the fleet's ships.
 * @property {string[]} shipNames Of ships, by length.
 */

/**
 * @typedef {object} Step One shot of a review.
 * @property {string} cell
 * @property {number} chance
 * @property {string} likeliestCell
 * @property {number} likeliest
 * @property {boolean} hit
 * @property {boolean} sound Whether the hard computer might have chosen it.
 * @property {Position} position Before the shot.
 * @property {Odds} odds Before the shot.
 */

/** @typedef {{ aim: number, luck: number, costliest: number[], miniBestMean: number }} Summary */
/** @typedef {{ code: string, rules: Rules, fleet: string, score: number }} Challenge */

/**
 * @typedef {object} Picture All that a board shows.
 * @property {'enemy' | 'own'} side
 * @property {Position} position
 * @property {string | null} [fleet] Ships to show, sunk or not.
 * @property {boolean} [live] Whether cells can be chosen.
 * @property {boolean} [anyCell] Whether marked cells can be chosen too.
 * @property {boolean} [transposed]
 * @property {string} [last] The cell of the latest shot.
 * @property {string | null} [hint]
 * @property {string} [selected] A ship or a cell.
 * @property {string[]} [zone] Cells to shade.
 * @property {Odds | null} [odds]
 */

/**
 * @typedef {object} BoardInput What a screen does with the board's input.
 * @property {(cell: string, byKey: boolean) => void} [pick]
 * @property {(key: string, cell: string) => boolean} [key] True if it used the key.
 * @property {(cell: string, rows: number, cols: number) => void} [drop] Lets ships be dragged.
 */

/**
 * @template T
 * @typedef {{ read(): T | null, write(value: T | null): void }} Slot
 */

/**
 * @typedef {object} Stored A game as the page stores it.
 * @property {string} id
 * @property {string} save
 * @property {boolean} [odds] Whether they are showing.
 * @property {boolean} [usedOdds]
 * @property {boolean} [usedHint]
 * @property {string} [ended] The date of the last shot.
 * @property {string} [date] Of a daily fleet.
 * @property {string} [code] Of a challenge.
 */

/**
 * @typedef {object} Mode A tab in which the player fires.
 * @property {'mini' | 'classic' | 'daily' | 'challenge'} name
 * @property {Slot<Stored>} slot
 * @property {() => void} open Shows what is stored, or what comes first.
 * @property {(stored: Stored) => string} title Before the first shot.
 * @property {(stored: Stored) => string} [reminder] After it.
 * @property {(stored: Stored, state: State) => Ending} ending
 * @property {() => void} [restart]
 */

/**
 * @typedef {object} Ending What a mode adds to the end of a game.
 * @property {string} [again] The label of the button that restarts.
 * @property {string | Promise<string>} [remark]
 * @property {() => Promise<string>} [result] Text to share.
 */

/** @typedef {{ rules: Rules, level: Level, fleet?: string }} Setup */
/** @typedef {{ rules: Rules, letters: string, lines: string[], cleared: string[] }} Notebook */
/** @typedef {{ sound?: boolean, debug?: boolean }} Settings */

/**
 * @typedef {object} Records
 * @property {Record<string, string>} counted By mode, the id of the last game counted.
 * @property {Record<string, { wins: number, losses: number, best: number | null }>} scores
 * @property {{ date: string, days: number }} streak
 */
