// Reads the slots of version 2. It named presets, and wrote fleets as text.
import { asRefusal } from '../engine/bridge.js';
import { standingOf } from './games.js';
import { fields, flag, listOf, mapOf, object, optional, text } from './shapes.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { Fleet } from '../engine/fleets.js' */
/** @import { ScoreKey } from './record.js' */
/** @import { Shape } from './shapes.js' */

/**
 * Gives a slot's value as it is now, which is then checked like any other, or nothing if it has not the old shape.
 * @typedef {(value: any, engine: Engine, member: string) => object | undefined} Upgrade
 */

/** @type {(shapes: Record<string, Shape>, upgrade: Upgrade) => Upgrade} */
const from = (shapes, upgrade) => (value, engine, member) =>
  fields(shapes)(value) ? upgrade(value, engine, member) : undefined;

/** @type {(engine: Engine, chosen: { rules: string, house?: string }) => { rules: string, house?: string }} */
const spelled = (engine, { rules, house }) => ({
  rules: engine.rules(rules).spelling,
  house: house && engine.rules(house).spelling,
});

/**
 * Rules that do not open stay as they are, so that only their own entry of a list is set aside.
 * @param {Engine} engine
 * @param {string} rules
 */
function spelledOrDamaged(engine, rules) {
  try {
    return engine.rules(rules).spelling;
  } catch (error) {
    asRefusal(error);
    return rules;
  }
}

/** @type {(engine: Engine, fleets: Record<string, string[]>) => Record<string, Fleet[]>} */
const fleetsByRules = (engine, fleets) =>
  Object.fromEntries(
    Object.entries(fleets).map(([rules, texts]) => [
      engine.rules(rules).spelling,
      texts.map((fleet) => engine.readFleet(rules, fleet)),
    ]),
  );

export const gameFields = {
  id: text,
  save: text,
  usedOdds: optional(flag),
  usedHint: optional(flag),
  usedGrid: optional(flag),
};
const rulesFields = { rules: text, house: optional(text) };
const fleetTexts = mapOf(listOf(text));

/**
 * A duel's game has its slot for an id, and counts once by it.
 * @type {(id: string) => string}
 */
const currentId = (id) => id.replace(/^(guest|host)\//, 'duel/');

/** @type {(value: any, engine: Engine) => any} */
export function withStanding({ usedOdds, usedHint, usedGrid, ...game }, engine) {
  const help = [usedOdds && 'odds', usedHint && 'hints', usedGrid && 'grid'].filter(Boolean);
  return { ...game, id: currentId(game.id), standing: standingOf(engine.state(game.save)), help };
}

const game = from(gameFields, withStanding);

const setup = from({ ...rulesFields, fleets: fleetTexts }, (value, engine) => ({
  ...value,
  ...spelled(engine, value),
  fleets: fleetsByRules(engine, value.fleets),
}));

/**
 * A score's name was `mode/rules/level`, and rules that are spelled out have slashes of their own.
 * @type {(name: string, engine: Engine) => ScoreKey}
 */
function scoreKeyOf(name, engine) {
  const [mode, ...rest] = name.split('/');
  return { mode, rules: spelledOrDamaged(engine, rest.slice(0, -1).join('/')), level: rest[rest.length - 1] };
}

/** @type {Record<string, Upgrade | undefined>} */
export const upgrades = {
  mini: game,
  battle: game,
  'daily/': game,
  'device/': game,
  'challenge/': from(gameFields, (value, engine, code) => ({ link: code, ...withStanding(value, engine) })),
  setup,
  'hiding/': setup,
  helper: from(rulesFields, (value, engine) => ({ ...value, ...spelled(engine, value) })),
  friends: from({ first: optional(fields({ rules: text, fleet: text })) }, ({ first, ...value }, engine) => ({
    ...value,
    first: first && { rules: spelled(engine, first).rules, fleet: engine.readFleet(first.rules, first.fleet) },
  })),
  record: from({ scores: mapOf(object), counted: listOf(text) }, (value, engine) => ({
    ...value,
    counted: value.counted.map(currentId),
    scores: Object.entries(value.scores).map(([name, score]) => ({ ...scoreKeyOf(name, engine), ...score })),
  })),
  aims: from({ games: listOf(fields({ id: text, rules: text })) }, ({ games }, engine) => ({
    games: games.map((/** @type {any} */ each) => ({
      ...each,
      id: currentId(each.id),
      rules: spelledOrDamaged(engine, each.rules),
    })),
  })),
  expert: from({ fleets: fleetTexts }, (value, engine) => ({ ...value, fleets: fleetsByRules(engine, value.fleets) })),
};
