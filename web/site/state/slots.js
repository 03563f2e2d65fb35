// What each slot of storage may hold. docs/formats.md tells what the fields mean.
import { asRefusal } from '../engine/bridge.js';
import { isFromLater } from '../engine/engine.js';
import { isDate } from './dates.js';
import { count, fields, flag, listOf, mapOf, object, oneOf, optional, share, text } from './shapes.js';

/** The version of every value that this build stores. */
export const version = 2;

/** @typedef {(value: any, engine: Engine, member: string) => boolean} Check */

/** @type {(value: any) => boolean} */
const time = (value) => count(value) && !Number.isNaN(new Date(value).getTime());

/** @type {(value: any) => boolean} */
const twoNames = (value) => listOf(text)(value) && value.length === 2;

const gameShape = fields({
  id: text,
  save: text,
  odds: optional(flag),
  usedOdds: optional(flag),
  usedHint: optional(flag),
  usedGrid: optional(flag),
  begun: optional(isDate),
  ended: optional(isDate),
  since: optional(time),
  link: optional(text),
  counted: optional(flag),
});

const setupShape = fields({
  rules: text,
  house: optional(text),
  level: text,
  fleets: mapOf(listOf(text)),
  draft: optional(text),
  draftLeads: optional(flag),
});

const helperShape = fields({
  rules: text,
  house: optional(text),
  letters: oneOf('rows', 'columns'),
  lines: listOf(text),
  cleared: listOf(text),
  earlier: optional(listOf(listOf(text))),
});

const friendsShape = fields({ name: text, names: twoNames, first: optional(fields({ rules: text, fleet: text })) });

const scoreShape = fields({ wins: count, losses: count, best: (best) => best === null || count(best) });

/** @type {(fits: (state: State, engine: Engine, member: string, value: any) => boolean) => Check} */
const game = (fits) => (value, engine, member) =>
  gameShape(value) && fits(engine.state(value.save), engine, member, value);

/**
 * Whether the rules chosen, and any house rules, are tidy and can be chosen.
 * @type {(value: { rules: string, house?: string }, engine: Engine) => boolean}
 */
const hasRules = ({ rules, house = rules }, engine) =>
  [rules, house].every((name) => engine.rules(name).name === name && !engine.rules(name).repeats);

/** @type {(fleets: Record<string, string[]>, engine: Engine) => boolean} */
const areTidy = (fleets, engine) =>
  Object.keys(fleets).every((rules) => fleets[rules].every((fleet) => engine.checkFleet(rules, fleet) === fleet));

/** @type {Check} */
const isSetup = (value, engine) =>
  setupShape(value) && !!engine.checkLevel(value.level) && hasRules(value, engine) && areTidy(value.fleets, engine);

/** @type {(game: any, engine: Engine) => boolean} */
const isAimed = (game, engine) =>
  fields({ id: text, rules: text, aim: optional(share), save: optional(text) })(game) &&
  (game.save === undefined ? share(game.aim) : engine.state(game.save).rules === game.rules);

/**
 * Whether a game with some shots is still the one that a link began. A save's first five parts are its start.
 * @type {(save: string, start: string) => boolean}
 */
const goesOn = (save, start) => `${save.split(':', 5)}` === `${start.split(':', 5)}`;

/**
 * The slots of games with friends.
 * @type {Record<string, Check>}
 */
const friendChecks = {
  friends(value, engine) {
    if (!friendsShape(value)) return false;
    const { first } = /** @type {Friends} */ (value);
    return !first || (hasRules(first, engine) && !!engine.checkFleet(first.rules, first.fleet));
  },
  'hiding/': (value, engine, whose) =>
    isSetup(value, engine, whose) &&
    (['first', 'second', 'invitation'].includes(whose) || engine.readDuel(whose).rules === value.rules),
  'device/': game((state, _engine, _id, { names }) => state.opponent === 'friend' && twoNames(names)),
  'invited/': (value, engine, code) => time(value.since) && engine.readDuel(code).invitation === code,
  'guest/': game((state, engine, code, { save, name, fleet }) => {
    const { invitation, hunt } = engine.readDuel(code);
    return invitation === code && goesOn(save, hunt) && text(name) && !!engine.checkFleet(state.rules, fleet);
  }),
  'host/': game((state, engine, code, { save }) => {
    const { reply, battle, guest } = engine.readDuel(code);
    const replies = state.log.filter(({ by }) => by === 'friend');
    return reply === code && goesOn(save, battle) && replies.every(({ cell }, n) => cell === guest.shots[n]);
  }),
  'watched/': (value, engine, code) =>
    time(value.since) && optional(isDate)(value.ended) && engine.readDuel(code).result === code,
};

/**
 * A name that ends in a slash is a family, with a slot for each date or link.
 * A check may also fail by a refusal of the engine's.
 * @type {Record<string, Check>}
 */
const checks = {
  mini: game((state, engine) => engine.rules(state.rules).repeats),
  battle: game((state) => state.opponent !== null && state.opponent !== 'friend'),
  'daily/': game((state, engine, date) => isDate(date) && !state.opponent && state.rules === engine.daily(date).rules),
  'challenge/': game((state, engine, code) => !state.opponent && state.rules === engine.readChallenge(code).rules),
  challenge: (value, engine) => text(value.code) && engine.readChallenge(value.code).code === value.code,
  setup: isSetup,
  helper(value, engine) {
    if (!helperShape(value)) return false;
    for (const lines of [value.lines, value.cleared, ...(value.earlier ?? [])]) engine.readNotes(value.rules, lines);
    return hasRules(value, engine);
  },
  ...friendChecks,
  record: fields({ scores: mapOf(scoreShape), days: listOf(isDate), counted: listOf(text) }),
  aims: (value, engine) => listOf((game) => isAimed(game, engine))(value.games),
  expert: (value, engine) =>
    fields({ fleets: mapOf(listOf(text)), latest: text })(value) && areTidy(value.fleets, engine),
  settings: fields({ sound: optional(flag), aimFirst: optional(flag), debug: optional(flag) }),
  'local/taken': fields({ texts: mapOf(text) }),
  'local/undo': fields({ before: listOf(mapOf(object)) }),
};

/**
 * Judges a value, as parsed from storage or a backup. A slot that a later build
 * has added needs only the right version.
 * @param {Engine} engine
 * @param {string} slot
 * @param {any} value
 * @returns {'good' | 'damaged' | 'newer'}
 */
export function judge(engine, slot, value) {
  if (!object(value) || !count(value.version) || value.version < version) return 'damaged';
  if (value.version > version) return 'newer';

  const family = slot.slice(0, slot.indexOf('/') + 1);
  const name = [slot, family].find((candidate) => Object.hasOwn(checks, candidate));
  try {
    return !name || checks[name](value, engine, slot.slice(family.length)) ? 'good' : 'damaged';
  } catch (error) {
    return isFromLater(asRefusal(error)) ? 'newer' : 'damaged';
  }
}
