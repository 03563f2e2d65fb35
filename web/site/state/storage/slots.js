// What each slot may hold, and its version. docs/formats.md tells what the fields mean.
import { asRefusal, isFromLaterRelease } from '../../engine/bridge.js';
import { isSameFleet } from '../../engine/fleets.js';
import { isDate } from '../dates.js';
import { stages } from '../duels.js';
import { standingOf } from '../games.js';
import { asLists, linkIn, marksOf, slotOf } from '../puzzles.js';
import { count, fields, flag, listOf, mapOf, object, oneOf, optional, orNull, share, text, time } from './shapes.js';
import { upgrades } from './version2.js';
/** @import { Engine } from '../../engine/engine.js' */
/** @import { Fleet } from '../../engine/fleets.js' */
/** @import { State } from '../../engine/games.js' */
/** @import { AimedGame } from '../aims.js' */
/** @import { Setup } from '../arrangement.js' */
/** @import { ChallengeGame, ChallengeResult, OwnChallenge } from '../challenges.js' */
/** @import { DailyGame } from '../dailies.js' */
/** @import { DuelStage, Invitation, StoredDuel } from '../duels.js' */
/** @import { ExpertMemory } from '../expert.js' */
/** @import { DeviceGame, Friends } from '../friends.js' */
/** @import { StoredGame } from '../games.js' */
/** @import { Notes } from '../helper-board.js' */
/** @import { StoredPuzzle } from '../puzzles.js' */
/** @import { Records } from '../record.js' */
/** @import { Settings } from '../settings.js' */
/** @import { Shape } from './shapes.js' */
/** @import { Slots } from './store.js' */

/** @typedef {'mini' | 'battle' | `${'daily' | 'challenge' | 'device' | 'duel'}/${string}`} GameSlot */

/**
 * @typedef {{
 *   mini: StoredGame, battle: StoredGame, 'daily/': DailyGame, setup: Setup, 'hiding/': Setup, helper: Notes,
 *   friends: Friends, 'device/': DeviceGame, 'invitation/': Invitation, 'duel/': StoredDuel,
 *   challenge: { code: string }, 'challenge/': ChallengeGame,
 *   'own-challenge/': OwnChallenge, 'challenge-result/': ChallengeResult,
 *   'puzzle/': StoredPuzzle, record: Records, aims: { games: AimedGame[] }, expert: ExpertMemory, settings: Settings,
 *   'local/persist': {}, 'local/taken': { texts: Record<string, string> }, 'local/undo': { before: Slots[] },
 * }} Values
 */

/**
 * @template {string} Name
 * @typedef {Name extends keyof Values ? Values[Name]
 *   : Name extends `${infer Family}/${string}` ? (`${Family}/` extends keyof Values ? Values[`${Family}/`] : any)
 *   : any} ValueOf
 */

/**
 * The engine's check of a value that has its shape. It may also fail by a refusal.
 * @typedef {(value: any, engine: Engine, member: string) => boolean} Opens
 */

/** @typedef {{ version: number, shape: Shape, opens?: Opens }} SlotKind */

const fleet = listOf(listOf(text));
const help = listOf(oneOf('odds', 'hints', 'grid'));
const side = orNull(oneOf('player', 'computer', 'friend'));

/** @type {Shape} */
const twoNames = (value) => listOf(text)(value) && value.length === 2;

const gameFields = {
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
 * @param {(state: State, engine: Engine, member: string, value: any) => boolean} belongs
 * @param {Record<string, Shape>} [moreFields]
 * @returns {SlotKind}
 */
const game = (belongs, moreFields) => ({
  version: 3,
  shape: fields({ ...gameFields, ...moreFields }),
  opens(value, engine, member) {
    const state = engine.state(value.save);
    return hasStanding(value, state) && belongs(state, engine, member, value);
  },
});

/** @type {(game: { standing?: any }, state: State) => boolean} */
const hasStanding = ({ standing }, state) =>
  Object.entries(standingOf(state)).every(([name, fact]) => standing[name] === fact);

/**
 * Whether the rules chosen, and any house rules, are spelled out and can be chosen.
 * @type {(value: { rules: string, house?: string }, engine: Engine) => boolean}
 */
const hasRules = ({ rules, house = rules }, engine) =>
  [rules, house].every((spelling) => engine.rules(spelling).spelling === spelling && engine.rules(spelling).hasBattles);

/** @type {(fleets: Record<string, Fleet[]>, engine: Engine) => boolean} */
const areTidy = (fleets, engine) =>
  Object.entries(fleets).every(([rules, all]) =>
    all.every((each) => isSameFleet(engine.checkFleet(rules, each), each)),
  );

/** @type {SlotKind} */
const setup = {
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

/** @type {SlotKind} */
const helper = {
  version: 3,
  shape: fields({
    rules: text,
    house: optional(text),
    letters: oneOf('rows', 'columns'),
    lines: listOf(text),
    cleared: listOf(text),
    earlier: optional(listOf(listOf(text))),
  }),
  opens: (value, engine) =>
    hasRules(value, engine) &&
    [value.lines, value.cleared, ...(value.earlier ?? [])].every((lines) => engine.readNotes(value.rules, lines)),
};

const duelShape = fields({
  stage: oneOf(...Object.keys(stages)),
  links: listOf(text),
  rules: text,
  names: twoNames,
  since: time,
  sent: flag,
  fleet: optional(fleet),
  winner: optional(oneOf('host', 'guest')),
  counted: optional(flag),
});

/** @type {SlotKind} */
const duel = {
  version: 3,
  shape: (value) =>
    duelShape(value) &&
    value.links.length === stages[/** @type {DuelStage} */ (value.stage)].links &&
    (value.save === undefined ? !stages[/** @type {DuelStage} */ (value.stage)].hasGame : fields(gameFields)(value)),
  opens(/** @type {StoredDuel} */ value, engine, firstLink) {
    const { links, rules, hunt, battle, guest } = engine.readDuel(value.links[value.links.length - 1]);
    if (`${links}` !== `${value.links}` || !links.includes(firstLink) || rules !== value.rules) return false;
    if (!value.save) return true;

    // The game must be the one that the link began, and in a battle the guest's shots the recorded ones.
    const state = engine.state(value.save);
    const isHost = stages[value.stage].role === 'host';
    const [fleets, begun] = [value.save, isHost ? battle : hunt].map((save) => JSON.stringify(engine.fleets(save)));
    const replies = state.log.filter(({ by }) => by === 'friend');
    const isWhole = isHost
      ? replies.every(({ cell }, n) => cell === guest.shots[n])
      : !!engine.checkFleet(rules, value.fleet ?? []);
    const isAtItsStage = !state.winner === ['hunting', 'fighting'].includes(value.stage);
    return hasStanding(value, state) && fleets === begun && isWhole && isAtItsStage;
  },
};

/** @type {SlotKind} */
const puzzle = {
  version: 3,
  shape: fields({
    rules: text,
    grade: orNull(oneOf('easy', 'medium', 'hard')),
    moves: listOf(fields({ mark: oneOf('ship', 'water', 'erase'), cells: listOf(text) })),
    done: count,
    hints: count,
    lastHint: optional(text),
    milliseconds: count,
    since: optional(time),
    begun: optional(isDate),
    ended: optional(isDate),
  }),
  opens(/** @type {StoredPuzzle} */ value, engine, member) {
    const read = engine.readPuzzle(linkIn(member));
    const open = new Set(read.rules.cells.flat().filter((cell) => !read.given[cell]));
    const fits =
      value.done <= value.moves.length && value.moves.every(({ cells }) => cells.every((cell) => open.has(cell)));
    const isInItsSlot = slotOf(read) === `puzzle/${member}` && read.rules.spelling === value.rules;
    return isInItsSlot && fits && (!value.ended || engine.checkMarks(read.link, asLists(marksOf(value))).solved);
  },
};

const scoreShape = fields({ mode: text, rules: text, level: text, wins: count, losses: count, best: orNull(count) });
const aimShape = fields({ id: text, rules: text, aim: optional(share), save: optional(text) });
const linkFields = { link: text, rules: text, score: count, since: time };

/**
 * A name that ends in a slash is a family, with a slot for each date or link.
 * @type {Record<keyof Values, SlotKind>}
 */
const kinds = {
  mini: game(({ rules }, engine) => rules === engine.rules('mini').spelling),
  battle: game(({ opponent }) => opponent !== null && opponent !== 'friend'),
  'daily/': game((state, engine, date) => isDate(date) && !state.opponent && state.rules === engine.daily(date).rules, {
    aim: optional(share),
    hardScore: optional(count),
  }),
  setup,
  'hiding/': setup,
  helper,
  'puzzle/': puzzle,

  friends: {
    version: 3,
    shape: fields({
      name: text,
      earlierNames: optional(listOf(text)),
      names: twoNames,
      first: optional(fields({ rules: text, fleet })),
    }),
    opens: ({ first }, engine) => !first || (hasRules(first, engine) && !!engine.checkFleet(first.rules, first.fleet)),
  },
  'device/': game(({ opponent }) => opponent === 'friend', { names: twoNames, since: optional(time) }),
  'invitation/': {
    version: 3,
    shape: fields({ rules: text, since: time, sent: flag, replied: flag, friend: optional(text) }),
    opens: (_, engine, link) => `${engine.readDuel(link).links}` === link,
  },
  'duel/': duel,
  challenge: {
    version: 2,
    shape: fields({ code: text }),
    opens: ({ code }, engine) => engine.readChallenge(code).code === code,
  },
  'challenge/': game((state, engine, code) => !state.opponent && state.rules === engine.readChallenge(code).rules, {
    link: text,
    since: optional(time),
  }),
  'own-challenge/': { version: 3, shape: fields({ ...linkFields, sent: flag }) },
  'challenge-result/': { version: 3, shape: fields({ ...linkFields, answer: count }) },

  record: {
    version: 3,
    shape: fields({
      scores: listOf(scoreShape),
      days: listOf(isDate),
      puzzleDays: optional(listOf(isDate)),
      run: optional(fields({ level: text, wins: count })),
      counted: listOf(text),
    }),
  },
  aims: {
    version: 3,
    shape: fields({ games: listOf(aimShape) }),
    opens: (/** @type {Values['aims']} */ { games }, engine) =>
      games.every(({ rules, aim, save }) => (save ? engine.state(save).rules === rules : aim !== undefined)),
  },
  expert: {
    version: 3,
    shape: fields({ fleets: mapOf(listOf(fleet)), latest: text }),
    opens: ({ fleets }, engine) => areTidy(fleets, engine),
  },
  settings: {
    version: 2,
    shape: fields({ sound: optional(flag), aimFirst: optional(flag), debug: optional(flag), language: optional(text) }),
  },
  'local/persist': { version: 3, shape: object },
  'local/taken': { version: 2, shape: fields({ texts: mapOf(text) }) },
  'local/undo': { version: 2, shape: fields({ before: listOf(mapOf(object)) }) },
};

/** @type {Map<string, SlotKind>} */
const allKinds = new Map(Object.entries(kinds));

/**
 * A slot's own name if it has a kind to itself, or else its family's.
 * @param {string} slot
 */
export const kindName = (slot) => (allKinds.has(slot) ? slot : slot.slice(0, slot.indexOf('/') + 1));

/** @type {(slot: string) => boolean} */
export const isKnown = (slot) => allKinds.has(kindName(slot));

/**
 * The version in which this build writes a slot, or 0 for one that it does not know.
 * @param {string} slot
 */
export const versionOf = (slot) => allKinds.get(kindName(slot))?.version ?? 0;

/**
 * Judges a value, as parsed from storage or a backup. One of an unknown slot needs only a version.
 * @param {Engine} engine
 * @param {string} slot
 * @param {any} stored
 * @param {{ open: boolean }} depth Whether the engine checks it too. It always does for an earlier version.
 * @returns {object | 'damaged' | 'newer'} The value in this build's version, or why there is none.
 */
export function judge(engine, slot, stored, { open }) {
  if (!object(stored) || !count(stored.version) || stored.version < 2) return 'damaged';
  const name = kindName(slot);
  const kind = allKinds.get(name);
  if (!kind) return stored;
  if (stored.version > kind.version) return 'newer';

  const member = slot.slice(name.length);
  const isOld = stored.version < kind.version;
  try {
    const value = isOld ? { ...upgrades[name]?.(stored, engine, member), version: kind.version } : stored;
    if (!kind.shape(value)) return 'damaged';
    // A list names each game's rules, so they are checked at any depth. The engine reads each spelling only once.
    const rules = value.rules ?? value.standing?.rules;
    if (rules !== undefined) engine.rules(rules);
    return !(open || isOld) || (kind.opens?.(value, engine, member) ?? true) ? value : 'damaged';
  } catch (error) {
    return isFromLaterRelease(asRefusal(error)) ? 'newer' : 'damaged';
  }
}
