// What each slot of storage may hold. docs/formats.md tells what the fields mean.
import { asRefusal } from '../engine/bridge.js';
import { isFromLater } from '../engine/engine.js';
import { isDate } from './dates.js';
import { count, fields, flag, listOf, mapOf, object, oneOf, optional, text } from './shapes.js';

/** The version of every value that this build stores. */
export const version = 2;

/** @typedef {(value: any, engine: Engine, member: string) => boolean} Check */

const gameShape = fields({
  id: text,
  save: text,
  odds: optional(flag),
  usedOdds: optional(flag),
  usedHint: optional(flag),
  usedGrid: optional(flag),
  ended: optional(isDate),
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

const scoreShape = fields({ wins: count, losses: count, best: (best) => best === null || count(best) });

/** @type {(fits: (state: State, engine: Engine, member: string) => boolean) => Check} */
const game = (fits) => (value, engine, member) => gameShape(value) && fits(engine.state(value.save), engine, member);

/**
 * Whether the rules chosen, and any house rules, are tidy and can be chosen.
 * @type {(value: { rules: string, house?: string }, engine: Engine) => boolean}
 */
const hasRules = ({ rules, house = rules }, engine) =>
  [rules, house].every((name) => engine.rules(name).name === name && !engine.rules(name).repeats);

/**
 * A name that ends in a slash is a family, with a slot for each date or link.
 * A check may also fail by a refusal of the engine's.
 * @type {Record<string, Check>}
 */
const checks = {
  mini: game((state, engine) => engine.rules(state.rules).repeats),
  battle: game((state) => state.opponent !== null),
  'daily/': game((state, engine, date) => isDate(date) && !state.opponent && state.rules === engine.daily(date).rules),
  'challenge/': game((state, engine, code) => !state.opponent && state.rules === engine.readChallenge(code).rules),
  challenge: (value, engine) => text(value.code) && engine.readChallenge(value.code).code === value.code,
  setup(value, engine) {
    if (!setupShape(value)) return false;
    const { level, fleets } = /** @type {Setup} */ (value);
    engine.checkLevel(level);
    const areTidy = (/** @type {string} */ name) =>
      fleets[name].every((fleet) => engine.checkFleet(name, fleet) === fleet);
    return hasRules(value, engine) && Object.keys(fleets).every(areTidy);
  },
  helper(value, engine) {
    if (!helperShape(value)) return false;
    for (const lines of [value.lines, value.cleared, ...(value.earlier ?? [])]) engine.readNotes(value.rules, lines);
    return hasRules(value, engine);
  },
  record: fields({ scores: mapOf(scoreShape), days: listOf(isDate), counted: listOf(text) }),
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
