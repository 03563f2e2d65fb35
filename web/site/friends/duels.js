// What this browser has done in duels by link. An invitation that it made is one stored
// thing. A duel is another, in a slot named by the link that brought it here.
import { chooseRules, forgetHiddenFleet } from '../arrange/setup.js';
import { storedGame } from '../storage/games.js';
import { countResult } from '../storage/record.js';
import { addToSeries, endings, scoreAfter, takeSeat } from './series.js';
/** @import { Setup } from '../arrange/setup.js' */
/** @import { Engine } from '../engine/engine.js' */
/** @import { Fleet } from '../engine/fleets.js' */
/** @import { Duel, Rematch } from '../engine/links.js' */
/** @import { GameKind } from '../play/match.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { ScoreKey } from '../storage/record.js' */
/** @import { Core, Store } from '../storage/store.js' */
/** @import { Move } from './list.js' */

/**
 * @typedef {object} Invitation
 * @property {string} rules
 * @property {number} since
 * @property {boolean} sent
 * @property {boolean} replied
 * @property {string} [series] Its id, in a rematch.
 * @property {Rematch} [rematch]
 * @property {string} [last] The result that it takes along.
 * @property {string} [friend] Whom it is for, in a rematch that has no series.
 */
/** @typedef {keyof typeof stages} DuelStage */
/** @typedef {`duel/${string}`} DuelSlot */

/**
 * @typedef {object} DuelFacts
 * @property {DuelStage} stage
 * @property {string[]} links The invitation, the reply and the result, as far as they are known.
 * @property {boolean} sent Whether the latest link that was made here has been shared or copied.
 * @property {string} rules
 * @property {string[]} names The host's and the guest's.
 * @property {number} since
 * @property {string} [series] Its id, which a first duel has from its reply on.
 * @property {Rematch} [rematch]
 * @property {Fleet} [fleet] The guest's, where it was hidden here.
 * @property {'host' | 'guest'} [winner] Once the player has seen it.
 * @property {boolean} [counted] Whether the guest's result is in the record.
 */

/** @typedef {DuelFacts & Partial<StoredGame>} StoredDuel With the game that is played here, once there is one. */

/** Each role's stages in order, with how many links a duel has by then, and whether it must hold a game. */
export const stages = /** @type {const} */ ({
  invited: { role: 'guest', links: 1, hasGame: false },
  hiding: { role: 'guest', links: 1, hasGame: false },
  hunting: { role: 'guest', links: 1, hasGame: true },
  replied: { role: 'guest', links: 2, hasGame: true },
  resultOpened: { role: 'guest', links: 3, hasGame: false },
  watching: { role: 'guest', links: 3, hasGame: false },
  watched: { role: 'guest', links: 3, hasGame: false },

  replyOpened: { role: 'host', links: 2, hasGame: false },
  fighting: { role: 'host', links: 2, hasGame: true },
  fought: { role: 'host', links: 3, hasGame: true },
});

/**
 * A number that grows as a duel goes on. No game has a thousand shots.
 * @param {StoredDuel} duel
 */
export const progressOf = ({ stage, standing }) => 1000 * Object.keys(stages).indexOf(stage) + (standing?.shots ?? 0);

/**
 * @param {StoredDuel} duel
 * @returns {Move}
 */
export function moveIn({ stage, sent }) {
  if (stage === 'replied' && sent) return 'friend';
  return stage === 'watched' || (stage === 'fought' && sent) ? 'nobody' : 'you';
}

/**
 * The latest link that came from the friend, which opens the duel where it stands.
 * @param {StoredDuel} duel
 */
export function placeOf({ stage, links }) {
  return stages[stage].role === 'host' ? links[1] : (links[2] ?? links[0]);
}

/**
 * @param {Duel} duel
 * @param {DuelStage} stage
 * @returns {DuelFacts}
 */
export function duelFrom({ links, rules, host, guest, series, rematch }, stage) {
  const facts = { stage, links, rules, names: [host.name, guest.name], since: Date.now(), sent: false };
  return { ...facts, ...(series && { series }), ...(rematch && { rematch }) };
}

/**
 * @param {Core} core
 * @param {{ rules: string, fleet: Fleet, name: string }} host
 * @returns {string} The invitation's link.
 */
export function invite({ engine, store }, host) {
  const link = engine.invite(host);
  store.write(`invitation/${link}`, { rules: host.rules, since: Date.now(), sent: false, replied: false });
  forgetHiddenFleet({ engine, store }, 'hiding/invitation');
  return link;
}

/**
 * Puts a fleet on the board that the player will next hide one on.
 * @param {Core} core
 * @param {`hiding/${string}`} slot
 * @param {{ rules: string, fleet: Fleet }} offer
 */
export function offerFleet(core, slot, { rules, fleet }) {
  chooseRules(core, slot, rules);
  const setup = /** @type {Setup} */ (core.store.read(slot));
  core.store.write(slot, { ...setup, fleets: { ...setup.fleets, [rules]: [...(setup.fleets[rules] ?? []), fleet] } });
}

/**
 * A rematch is for one friend, so its duel takes the invitation's place.
 * @param {Store} store
 * @param {string} link An invitation's.
 */
export function noteReply(store, link) {
  const invitation = store.read(`invitation/${link}`);
  if (!invitation || invitation.replied) return;
  store.write(`invitation/${link}`, invitation.rematch ? null : { ...invitation, replied: true });
}

/** @typedef {{ whose: 'own', slot: DuelSlot | `invitation/${string}` } | { whose: 'spoiler' | 'player', slot: DuelSlot }} FoundDuel */

/**
 * What a link is to this browser: one that it made, one that would give away the fleet
 * of a game under way here, or one for the player to act on. The slot is of that game or duel.
 * @param {Store} store
 * @param {Duel} duel
 * @returns {FoundDuel}
 */
export function findDuel(store, { links }) {
  const [invitation, reply, result] = links;
  const [asGuest, asHost, itself] = [invitation, reply, links.at(-1)].map(
    (link) => /** @type {const} */ (`duel/${link}`),
  );
  const guest = store.read(asGuest);
  const host = reply ? store.read(asHost) : null;

  if (!reply) {
    const isHost = !!store.read(`invitation/${invitation}`) || hasFought(store, invitation);
    return isHost ? { whose: 'own', slot: `invitation/${invitation}` } : { whose: 'player', slot: itself };
  }
  if (store.read(itself)) return { whose: 'player', slot: itself };
  if (host?.stage === 'fought') return { whose: 'own', slot: asHost };
  if (host?.stage === 'fighting') return { whose: 'spoiler', slot: asHost };
  if (guest?.links[1] === reply) {
    if (!result) return { whose: 'own', slot: asGuest };
    // A host who fights again elsewhere makes a second result, which is a duel of its own to watch.
    return { whose: 'player', slot: (guest.links[2] ?? result) === result ? asGuest : itself };
  }
  const isPlaying = guest && guest.stage !== 'invited' && !(result && guest.links[1]);
  return isPlaying ? { whose: 'spoiler', slot: asGuest } : { whose: 'player', slot: itself };
}

/** @type {(store: Store, invitation: string) => boolean} */
const hasFought = (store, invitation) =>
  store
    .readFamily('duel/')
    .some(({ value }) => value.links[0] === invitation && stages[value.stage].role === 'host' && value.save);

/**
 * Keeps a link that has been opened, unless its duel has come that far already.
 * @param {Store} store
 * @param {DuelSlot} slot
 * @param {Duel} duel
 * @returns {StoredDuel}
 */
export function keepLink(store, slot, duel) {
  const { links } = duel;
  const stored = store.read(slot);
  if (stored && stored.links.length >= links.length) return stored;
  const stage = /** @type {const} */ (['invited', 'replyOpened', 'resultOpened'])[links.length - 1];
  const kept = { ...stored, ...duelFrom(duel, stage) };
  store.write(slot, kept);
  if (stage === 'replyOpened') noteReply(store, links[0]);
  return kept;
}

/**
 * Takes a duel on from one stage, unless another tab has.
 * @param {Store} store
 * @param {DuelSlot} slot
 * @param {DuelStage} from
 * @param {Partial<StoredDuel> & { stage: DuelStage }} change
 */
function advance(store, slot, from, change) {
  const stored = store.read(slot);
  if (stored?.stage === from) store.write(slot, { ...stored, ...change });
  return stored?.stage === from;
}

/**
 * Does what a reply or a result asks for: begins the host's battle, or begins to watch it.
 * @param {Core} core
 * @param {DuelSlot} slot
 * @param {Duel} duel
 */
export function accept({ engine, store }, slot, duel) {
  const [invitation] = duel.links;
  const { stage } = keepLink(store, slot, duel);
  if (stage === 'replyOpened') {
    advance(store, slot, stage, { stage: 'fighting', ...storedGame(engine, duel.battle, slot) });
    takeSeat(store, duel, 'host');
    // The host may have opened their own invitation in this browser.
    if (store.read(`duel/${invitation}`)?.stage !== 'invited') return;
    store.write(`duel/${invitation}`, null);
    store.write(`hiding/${invitation}`, null);
  } else {
    advance(store, slot, 'resultOpened', { stage: 'watching' });
  }
}

/**
 * Whether the guest has yet to press Start.
 * @param {StoredDuel | null} duel
 */
export const isUnstarted = (duel) => duel?.stage === 'invited' || duel?.stage === 'hiding';

/**
 * Accepts an invitation, unless another tab has.
 * @param {Core} core
 * @param {DuelSlot} slot
 * @param {Duel} duel At its invitation.
 * @param {{ fleet: Fleet, name: string }} guest
 */
export function beginHunt(core, slot, duel, { fleet, name }) {
  const { engine, store } = core;
  const { links, host, hunt } = duel;
  const stored = store.read(slot);
  if (!stored || !isUnstarted(stored)) return;
  skipResults(core, duel);
  takeSeat(store, duel, 'guest');
  const names = [host.name, engine.tidyName(name)];
  advance(store, slot, stored.stage, { stage: 'hunting', ...storedGame(engine, hunt, slot), fleet, names });
  store.write(`hiding/${links[0]}`, null);
}

/**
 * Makes a reply again under the guest's name, if it has none and has not been sent.
 * @param {Core} core
 * @param {DuelSlot} slot
 * @param {string} name
 */
export function signReply(core, slot, name) {
  const { engine, store } = core;
  const stored = store.read(slot);
  if (stored?.stage !== 'replied' || stored.sent || stored.names[1] || !name) return;
  const signed = { ...stored, names: [stored.names[0], engine.tidyName(name)] };
  store.write(slot, { ...signed, ...withScore(core, signed, replyOf(engine, signed)) });
}

/**
 * What the end of the guest's game makes of a duel.
 * @param {Engine} engine
 * @param {any} hunt A StoredDuel with its game.
 * @returns {Partial<DuelFacts>}
 */
export function replyOf(engine, hunt) {
  const { links, names, fleet } = hunt;
  const reply = engine.answerDuel(links[0], hunt, { name: names[1], fleet });
  return { stage: 'replied', links: [links[0], reply], series: engine.readDuel(reply).series ?? undefined };
}

/**
 * What the end of the host's battle makes of a duel.
 * @param {Engine} engine
 * @param {any} battle A StoredDuel with its game.
 * @returns {Partial<DuelFacts>}
 */
export function resultOf(engine, battle) {
  const { links, standing } = battle;
  const winner = standing.winner === 'player' ? 'host' : 'guest';
  return { stage: 'fought', links: [...links, engine.answerDuel(links[1], battle)], winner };
}

/**
 * Counts any winner of a rematch, and writes the score into the link that has just been made.
 * @param {Core} core
 * @param {any} duel A StoredDuel.
 * @param {Partial<DuelFacts>} step What the end of its game makes of it.
 * @returns {Partial<DuelFacts>}
 */
function withScore({ engine, store }, duel, step) {
  const { links = [], winner } = step;
  if (!duel.rematch) return step;
  const news = winner ? scoreAfter(duel.rematch, winner === 'host' ? endings.won : endings.lost) : duel.rematch.score;
  const { score } = addToSeries(store, duel, { score: news });
  return { ...step, links: [...links.slice(0, -1), engine.withScore(links[links.length - 1], score)] };
}

/** @type {(core: Core, slot: DuelSlot) => GameKind} */
export const huntKind = (core, slot) => ({ slot, finish: (game) => withScore(core, game, replyOf(core.engine, game)) });

/** @type {(core: Core, slot: DuelSlot, duel: Duel) => GameKind} */
export const battleKind = (core, slot, { guest }) => ({
  slot,
  counts: { mode: 'duel' },
  recorded: guest.shots,
  finish: (game) => withScore(core, game, resultOf(core.engine, game)),
});

/** @type {(rules: string) => ScoreKey} */
export const duelScore = (rules) => ({ mode: 'duel', rules, level: 'friend' });

/**
 * Notes that a result has been seen.
 * @param {Core} core
 * @param {DuelSlot} slot
 * @param {Duel} duel
 */
export function finishWatching(core, slot, { battle }) {
  const winner = core.engine.state(battle).winner === 'friend' ? 'guest' : 'host';
  advance(core.store, slot, 'watching', { stage: 'watched', winner });
  countWatched(core, slot);
}

/**
 * The results of a series that the player has not watched.
 * @param {Store} store
 * @param {Duel} duel
 */
export const unwatchedResults = (store, { series }) =>
  store.readFamily('duel/').filter(({ value }) => value.series === series && value.links[2] && !value.winner);

/**
 * A player who accepts a rematch has been told the score, and need not watch what led to it.
 * @type {(core: Core, duel: Duel) => void}
 */
function skipResults(core, duel) {
  for (const { slot, value } of unwatchedResults(core.store, duel)) {
    advance(core.store, slot, 'resultOpened', { stage: 'watching' });
    finishWatching(core, slot, core.engine.readDuel(value.links[2]));
  }
}

/**
 * Counts a result that has been seen, once, and only for the guest who fired its shots in this browser.
 * @param {Core} core
 * @param {DuelSlot} slot
 */
export function countWatched({ store }, slot) {
  const duel = store.read(slot);
  if (duel?.stage !== 'watched' || duel.counted) return;
  const { id, rules, winner, standing, help = [] } = duel;
  if (!id || !standing) return;
  countResult(store, duelScore(rules), { id, won: winner === 'guest', shots: standing.shots, help });
  store.write(slot, { ...duel, counted: true });
}
