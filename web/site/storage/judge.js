// Checks a stored value against its slot's kind, and brings it up to that kind's version.
import { asRefusal, isFromLaterRelease } from '../engine/bridge.js';
import { count, object, text } from './shapes.js';
import { upgrades } from './version2.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { Schema, SlotKind } from './slots.js' */

/**
 * @typedef {object} Verdict
 * @property {any} [value] What can be used, in this build's version.
 * @property {'damaged' | 'newer'} [trouble]
 * @property {string[]} [entries] The damaged ones, if the value is whole but for them.
 */

/**
 * Judges a value, as parsed from storage or a backup. One of an unknown slot needs only a version.
 * @param {Engine} engine
 * @param {Schema} schema
 * @param {string} slot
 * @param {any} stored
 * @param {{ open: boolean }} depth Whether the engine checks it too. It always does for an earlier version.
 * @returns {Verdict}
 */
export function judge(engine, schema, slot, stored, { open }) {
  if (!object(stored) || !count(stored.version) || stored.version < 2) return { trouble: 'damaged' };
  const name = schema.kindName(slot);
  const kind = schema.kindOf(slot);
  if (!kind) return { value: stored };
  if (stored.version > kind.version) return { trouble: 'newer' };

  const member = slot.slice(name.length);
  const isDeep = open || stored.version < kind.version;
  try {
    let value = stored;
    if (value.version === 2 && kind.version > 2) value = { ...upgrades[name]?.(value, engine, member), version: 3 };
    if (value.version < kind.version) value = { ...kind.upgrade?.(value, engine, member), version: kind.version };
    const isListable = !isDeep && kind.shape(value) && packedRulesOpen(engine, value);
    const entries = isListable ? [] : removeDamagedEntries(engine, kind, value);
    if (!kind.shape(value)) return { trouble: 'damaged' };
    // A list names each game's rules, so they are checked at any depth. The engine reads each spelling only once.
    const rules = value.rules ?? value.standing?.rules;
    if (rules !== undefined) engine.rules(rules);
    if (isDeep && kind.opens && !kind.opens(value, engine, member)) return { trouble: 'damaged' };
    return entries.length ? { value, trouble: 'damaged', entries } : { value };
  } catch (error) {
    return { trouble: isFromLaterRelease(asRefusal(error)) ? 'newer' : 'damaged' };
  }
}

/**
 * Whether a list can name the rules of each packed game that has them.
 * @type {(engine: Engine, value: { packed?: Record<string, { rules?: string }> }) => boolean}
 */
const packedRulesOpen = (engine, { packed }) =>
  Object.values(packed ?? {}).every((game) => !text(game?.rules) || passes(() => !!engine.rules(`${game.rules}`)));

/**
 * @param {Engine} engine
 * @param {SlotKind} kind
 * @param {any} value
 * @returns {string[]} Their names: in a map the key, and in a list the words in the entry.
 */
function removeDamagedEntries(engine, kind, value) {
  return Object.entries(kind.entries ?? {}).flatMap(([field, check]) => {
    const isList = Array.isArray(value[field]);
    if (!isList && !object(value[field])) return [];
    const all = Object.entries(value[field]);
    const damaged = all.filter(([key, entry]) => !passes(() => check(entry, engine, key)));
    const sound = all.filter((each) => !damaged.includes(each));
    value[field] = isList ? sound.map(([, entry]) => entry) : Object.fromEntries(sound);
    return damaged.map(([key, entry]) => (isList ? wordsIn(entry) : key));
  });
}

/** @type {(entry: any) => string} */
const wordsIn = (entry) =>
  text(entry)
    ? entry
    : Object.values(entry ?? {})
        .filter(text)
        .join(' ');

/** @param {() => boolean} check A refusal fails it, unless it is for a later release to open. */
function passes(check) {
  try {
    return check();
  } catch (error) {
    if (isFromLaterRelease(asRefusal(error))) throw error;
    return false;
  }
}
