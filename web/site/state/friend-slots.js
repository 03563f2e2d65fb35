// The slots of games with friends. docs/formats.md tells what their fields mean.
import { stages } from './duels.js';
import { fleet, game, gameFields, hasRules, hasStanding } from './game-slots.js';
import { count, fields, flag, listOf, oneOf, optional, text, time } from './storage/shapes.js';
/** @import { ChallengeGame, ChallengeResult, OwnChallenge } from './challenges.js' */
/** @import { DuelStage, Invitation, StoredDuel } from './duels.js' */
/** @import { DeviceGame, Friends } from './friends.js' */
/** @import { Shape } from './storage/shapes.js' */
/** @import { SlotKind } from './storage/slots.js' */

/**
 * @typedef {{
 *   friends: Friends, 'device/': DeviceGame, 'invitation/': Invitation, 'duel/': StoredDuel,
 *   challenge: { code: string }, 'challenge/': ChallengeGame,
 *   'own-challenge/': OwnChallenge, 'challenge-result/': ChallengeResult,
 * }} FriendValues
 */

/** @type {Shape} */
const twoNames = (value) => listOf(text)(value) && value.length === 2;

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

const linkFields = { link: text, rules: text, score: count, since: time };

/** @type {Record<keyof FriendValues, SlotKind>} */
export const friendSlots = {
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
};
