// The slots of games with friends. docs/formats.md tells what their fields mean.
import { fleet, game, gameFields, hasRules, hasStanding } from '../storage/games.slots.js';
import { greater, isSame } from '../storage/merge-values.js';
import { count, exactly, fields, flag, listOf, mapOf, oneOf, optional, text, time } from '../storage/shapes.js';
import { noteReply, progressOf, stages } from './duels.js';
import { keyOf, packDuels, pastVersion, unitePast } from './past-duels.js';
import { dropSettled, uniteSeries } from './series.js';
/** @import { Work } from '../storage/migration.js' */
/** @import { SlotKind } from '../storage/slots.js' */
/** @import { Core } from '../storage/store.js' */
/** @import { ChallengeGame, ChallengeResult, OwnChallenge } from './challenges.js' */
/** @import { DuelStage, Invitation, StoredDuel } from './duels.js' */
/** @import { PastDuels } from './past-duels.js' */
/** @import { DeviceGame, Friends } from './players.js' */
/** @import { Series } from './series.js' */

/**
 * @typedef {{
 *   friends: Friends, 'device/': DeviceGame, 'invitation/': Invitation, 'duel/': StoredDuel,
 *   'series/': Series, 'past-duels': PastDuels,
 *   challenge: { code: string }, 'challenge/': ChallengeGame,
 *   'own-challenge/': OwnChallenge, 'challenge-result/': ChallengeResult,
 * }} Values
 */

const twoNames = exactly(2, text);
const seat = oneOf(0, 1);
/** A link has room for counts of up to 15 bits. */
const score = exactly(
  2,
  exactly(3, (value) => count(value) && value < 2 ** 15),
);
const seriesFields = { series: optional(text), rematch: optional(fields({ host: seat, score })) };

/**
 * Of two copies of a link, one that has been sent, and else the earlier.
 * @type {<T extends { since: number, sent?: boolean }>(here: T, there: T) => T}
 */
const sentOrEarlier = (here, there) => greater(here, there, ({ sent, since }) => [Number(!!sent), -since]);

/**
 * The fleet that waits for a second, and the names in use, stay this browser's if it has any.
 * @type {(here: Friends, there: Friends) => Friends}
 */
function uniteFriends(here, there) {
  const name = here.name || there.name;
  const earlierNames = [...new Set([...(here.earlierNames ?? []), there.name, ...(there.earlierNames ?? [])])].filter(
    (each) => each && (each !== name || here.earlierNames?.includes(each)),
  );
  const { names, first } = here.first || (!there.first && here.names.some(Boolean)) ? here : there;
  const given = { ...(earlierNames.length && { earlierNames }), ...(there.nameAsked && { nameAsked: true }) };
  return { ...here, name, names, ...(first && { first }), ...given };
}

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
  ...seriesFields,
});

const pastDuel = fields({
  stage: oneOf('fought', 'watched'),
  links: exactly(3, text),
  rules: text,
  names: twoNames,
  since: time,
  winner: optional(oneOf('host', 'guest')),
  played: flag,
  series: optional(text),
  rematch: optional(fields({ host: seat })),
});

const oneGame = () => ({ friends: 1 });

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
  merge: (/** @type {StoredDuel} */ here, /** @type {StoredDuel} */ there) =>
    greater(here, there, (each) => [progressOf(each), each.save?.length ?? 0, +each.sent, +!!each.counted]),
  holds: oneGame,
};

const linkFields = { link: text, rules: text, score: count, since: time };

/** @type {Record<keyof Values, SlotKind>} */
export const slots = {
  friends: {
    version: 3,
    shape: fields({
      name: text,
      nameAsked: optional(flag),
      earlierNames: optional(listOf(text)),
      names: twoNames,
      first: optional(fields({ rules: text, fleet })),
    }),
    opens: ({ first }, engine) => !first || (hasRules(first, engine) && !!engine.checkFleet(first.rules, first.fleet)),
    merge: uniteFriends,
  },
  'device/': {
    ...game(({ opponent }) => opponent === 'friend', { names: twoNames, since: optional(time) }),
    holds: oneGame,
  },
  'invitation/': {
    version: 3,
    shape: fields({
      rules: text,
      since: time,
      sent: flag,
      replied: flag,
      friend: optional(text),
      last: optional(text),
      ...seriesFields,
    }),
    opens({ last, series = null, rematch = null }, engine, link) {
      const duel = engine.readDuel(link);
      const isItsOwn = `${duel.links}` === link && duel.series === series && isSame(duel.rematch, rematch);
      return isItsOwn && (!last || engine.readDuel(last).links.length === 3);
    },
    merge: (/** @type {Invitation} */ here, /** @type {Invitation} */ there) =>
      greater(here, there, ({ replied, sent, since }) => [+replied, +sent, -since]),
  },
  'duel/': duel,
  'series/': {
    version: 3,
    shape: fields({
      score,
      seat,
      seated: time,
      labels: exactly(2, fields({ name: text, at: count })),
      earlier: listOf(text),
    }),
    merge: uniteSeries,
  },
  'past-duels': {
    version: pastVersion,
    shape: fields({ duels: mapOf(pastDuel) }),
    // No duel is replayed until it is unpacked, but a list names the rules of each.
    entries: {
      duels: (each, engine, key) =>
        pastDuel(each) && !each.damaged && keyOf(each.links[2]) === key && !!engine.rules(each.rules),
    },
    merge: unitePast,
    holds: ({ duels }) => ({ friends: Object.keys(duels).length }),
  },
  challenge: {
    version: 2,
    shape: fields({ code: text }),
    opens: ({ code }, engine) => engine.readChallenge(code).code === code,
    merge: (here) => here,
  },
  'challenge/': game((state, engine, code) => !state.opponent && state.rules === engine.readChallenge(code).rules, {
    link: text,
    since: optional(time),
  }),
  'own-challenge/': { version: 3, shape: fields({ ...linkFields, sent: flag }), merge: sentOrEarlier },
  'challenge-result/': { version: 3, shape: fields({ ...linkFields, answer: count }), merge: sentOrEarlier },
};

/**
 * Packs the duels that are over, and drops what later links or a restore have made needless.
 * @param {Core} core
 * @returns {Work}
 */
export function* tidyFriends(core) {
  const { engine, store } = core;
  yield* packDuels(core);
  for (const { slot, value } of store.readFamily('duel/')) {
    if (stages[value.stage].role === 'host') noteReply(store, value.links[0]);
    // A duel that was stored before series has no id for the one that it would begin.
    if (!value.series && value.links.length > 1 && store.read(slot)) {
      store.write(slot, { ...value, series: engine.readDuel(value.links[1]).series ?? undefined });
    }
  }
  dropSettled(core);
}
