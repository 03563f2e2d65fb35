// The slots that hold a game or a fleet being arranged, whatever the mode.
import { isSameFleet } from '../engine/fleets.js';
import { isDate } from './dates.js';
import { standingOf } from './games.js';
import { greater } from './storage/merging.js';
import { count, fields, flag, listOf, mapOf, oneOf, optional, orNull, text } from './storage/shapes.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { Fleet } from '../engine/fleets.js' */
/** @import { State } from '../engine/games.js' */
/** @import { StoredGame } from './games.js' */
/** @import { Shape } from './storage/shapes.js' */
/** @import { SlotKind } from './storage/slots.js' */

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
 * Of two copies of one game, the one that is further on.
 * @type {<T extends StoredGame>(here: T, there: T) => T}
 */
export const furtherGame = (here, there) =>
  greater(here, there, (game) => [
    Number(!!game.standing.winner),
    game.standing.shots,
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

/** @type {(game: { standing?: any }, state: State) => boolean} */
export const hasStanding = ({ standing }, state) =>
  Object.entries(standingOf(state)).every(([name, fact]) => standing[name] === fact);

/**
 * Whether the rules chosen, and any house rules, are spelled out and can be chosen.
 * @type {(value: { rules: string, house?: string }, engine: Engine) => boolean}
 */
export const hasRules = ({ rules, house = rules }, engine) =>
  [rules, house].every((spelling) => engine.rules(spelling).spelling === spelling && engine.rules(spelling).hasBattles);

/** @type {(fleets: Record<string, Fleet[]>, engine: Engine) => boolean} */
export const areTidy = (fleets, engine) =>
  Object.entries(fleets).every(([rules, all]) =>
    all.every((each) => isSameFleet(engine.checkFleet(rules, each), each)),
  );

/** @type {SlotKind} */
export const setup = {
  version: 3,
  shape: fields({
    rules: text,
    house: optional(text),
    level: text,
    fleets: mapOf(listOf(fleet)),
    draft: optional(text),
  }),
  opens(value, engine, whose) {
    const isForItsDuel = !engine.linkKind(whose) || engine.readDuel(whose).rules === value.rules;
    return isForItsDuel && !!engine.checkLevel(value.level) && hasRules(value, engine) && areTidy(value.fleets, engine);
  },
};
