// What the slots that hold a game or a choice of rules have in common, whatever the mode.
import { isDate } from './dates.js';
import { standingOf } from './games.js';
import { greater } from './merge-values.js';
import { count, fields, flag, listOf, oneOf, optional, orNull, text } from './shapes.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { State } from '../engine/games.js' */
/** @import { StoredGame } from './games.js' */
/** @import { Shape } from './shapes.js' */
/** @import { SlotKind } from './slots.js' */

export const fleet = listOf(listOf(text));
const help = listOf(oneOf('odds', 'hints', 'grid'));
const side = orNull(oneOf('player', 'computer', 'friend'));

export const gameFields = {
  id: text,
  save: text,
  standing: fields({ rules: text, opponent: orNull(text), shots: count, turn: side, winner: side }),
  help,
  odds: optional(flag),
  aimed: optional(listOf(text)),
  begun: optional(isDate),
  ended: optional(isDate),
};

/**
 * Of two copies of one game, the one that is further on. Of two that are over, the better.
 * @type {<T extends StoredGame>(here: T, there: T) => T}
 */
const furtherGame = (here, there) =>
  greater(here, there, (game) => [
    Number(!!game.standing.winner),
    game.standing.winner ? -game.standing.shots : game.standing.shots,
    game.save.length,
    game.help.length,
  ]);

/**
 * @param {(state: State, engine: Engine, member: string, value: any) => boolean} belongs
 * @param {Record<string, Shape>} [moreFields]
 * @returns {SlotKind}
 */
export const game = (belongs, moreFields) => ({
  version: 3,
  shape: fields({ ...gameFields, ...moreFields }),
  opens(value, engine, member) {
    const state = engine.state(value.save);
    return hasStanding(value, state) && belongs(state, engine, member, value);
  },
  merge: furtherGame,
});

/**
 * A slot with room for one game. This browser's stays, unless it is untouched or finished and the other is not.
 * @param {(state: State, engine: Engine) => boolean} belongs
 * @returns {SlotKind}
 */
export const onlyGame = (belongs) => ({
  ...game(belongs),
  merge: (here, there) => (here.id === there.id ? furtherGame(here, there) : worth(there) > worth(here) ? there : here),
  leavesOut: (kept, { id, standing }) => kept.id !== id && standing.shots > 0 && !standing.winner,
});

/**
 * 2 for a game under way, 1 for a finished one, and 0 for an untouched one. A battle is under way once it is arranged.
 * @type {(game: StoredGame) => number}
 */
const worth = ({ standing }) => (standing.winner ? 1 : standing.shots || standing.opponent ? 2 : 0);

/** @type {(game: { standing?: any }, state: State) => boolean} */
export const hasStanding = ({ standing }, state) =>
  Object.entries(standingOf(state)).every(([name, fact]) => standing[name] === fact);

/**
 * Whether the rules chosen, and any house rules, are spelled out and can be chosen.
 * @type {(value: { rules: string, house?: string }, engine: Engine) => boolean}
 */
export const hasRules = ({ rules, house = rules }, engine) =>
  [rules, house].every((spelling) => engine.rules(spelling).spelling === spelling && engine.rules(spelling).hasBattles);
