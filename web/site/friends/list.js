// The list of all that is under way or over with friends. It is made of stored facts, and replays nothing.
import { moveIn, placeOf, stages } from './duels.js';
import { keyOf, readPast, removePast } from './past-duels.js';
import { forgetFirst, ownNames, readFriends, seatOf } from './players.js';
import { isSettled, seriesOf } from './series.js';
/** @import { StoredGame } from '../storage/games.js' */
/** @import { Core, Store } from '../storage/store.js' */
/** @import { ChallengeGame, ChallengeResult, OwnChallenge } from './challenges.js' */
/** @import { Invitation, StoredDuel } from './duels.js' */
/** @import { PastDuel } from './past-duels.js' */
/** @import { DeviceGame } from './players.js' */
/** @import { Series } from './series.js' */

/** @typedef {'you' | 'friend' | 'nobody'} Move Whose it is. */
/** @typedef {'host' | 'guest' | 'onlooker'} Role The player's, in a duel. */

/**
 * @typedef {{ slot: string, place: string, rules: string, move: Move, since?: number } & (
 *   | { kind: 'invitation', value: Invitation }
 *   | { kind: 'duel', value: PastDuel | StoredDuel, role: Role, played: boolean }
 *   | { kind: 'firstFleet', names: string[] }
 *   | { kind: 'device', value: DeviceGame }
 *   | { kind: 'challenge', value: ChallengeGame, isOwn: boolean }
 *   | { kind: 'ownChallenge', value: OwnChallenge }
 *   | { kind: 'challengeResult', value: ChallengeResult }
 * )} FriendGame Its place is the fragment that opens it.
 */

/**
 * Those that wait for this player come first, and then the latest.
 * @param {Core} core
 * @returns {FriendGame[]}
 */
export const listFriendGames = (core) => inOrder(withPast(core, listUnpacked(core)));

/**
 * Whether a friend is waiting on the player in any game. No packed duel is read for that.
 * @param {Core} core
 */
export const isAnyoneWaiting = (core) => listUnpacked(core).some(isWaiting);

/** @type {(core: Core) => FriendGame[]} */
function listUnpacked(core) {
  const { engine, store } = core;
  const own = ownNames(core);
  /** @type {FriendGame[]} */
  const games = [];
  const friends = readFriends(store);
  if (friends.first) {
    const [{ rules }, names] = [friends.first, friends.names.map(engine.tidyName)];
    games.push({ kind: 'firstFleet', slot: 'friends', names, place: 'friends/device', rules, move: 'you' });
  }
  for (const { slot, member, value } of store.readFamily('invitation/')) {
    if (isSettled(seriesOf(store, value), value)) continue;
    const move = value.replied ? 'nobody' : value.sent ? 'friend' : 'you';
    games.push({ kind: 'invitation', slot, value, place: member, rules: value.rules, move });
  }
  for (const { slot, value } of store.readFamily('duel/')) {
    const [series, played] = [seriesOf(store, value), !!value.save];
    const move = value.links.length < 3 && isSettled(series, value) ? 'nobody' : moveIn(value);
    const role = roleIn(value, played, own, series);
    games.push({ kind: 'duel', slot, value, role, played, place: placeOf(value), rules: value.rules, move });
  }
  for (const { slot, member, value } of store.readFamily('device/')) {
    games.push({ kind: 'device', slot, value, place: `friends/${member}`, ...factsOf(value) });
  }
  for (const { slot, member, value } of store.readFamily('challenge/')) {
    const isOwn = !!store.readShallow(`own-challenge/${member}`);
    games.push({ kind: 'challenge', slot, value, isOwn, place: value.link, ...factsOf(value) });
  }
  // A challenge asks for no answer, so nobody is waiting on one.
  for (const { slot, member, value } of store.readFamily('own-challenge/')) {
    // One that was offered at a game's end and never sent is of no interest. A fleet that was hidden for one is.
    if ((!value.sent && value.score) || store.readShallow(`challenge/${member}`)) continue;
    games.push({
      kind: 'ownChallenge',
      slot,
      value,
      place: value.link,
      rules: value.rules,
      move: value.sent ? 'nobody' : 'you',
    });
  }
  for (const { slot, value } of store.readFamily('challenge-result/')) {
    games.push({ kind: 'challengeResult', slot, value, place: value.link, rules: value.rules, move: 'nobody' });
  }
  return games;
}

/** @type {(core: Core, games: FriendGame[]) => FriendGame[]} */
function withPast(core, games) {
  const own = ownNames(core);
  const unpacked = new Set(games.map((game) => game.kind === 'duel' && keyOf(game.value.links[2] ?? '')));
  for (const [key, value] of Object.entries(readPast(core.store))) {
    if (unpacked.has(key)) continue;
    const { links, rules, played } = value;
    const role = roleIn(value, played, own, played ? null : seriesOf(core.store, value));
    games.push({
      kind: 'duel',
      slot: `past-duels/${key}`,
      value,
      role,
      played,
      place: links[2],
      rules,
      move: 'nobody',
    });
  }
  return games;
}

/** @type {(games: FriendGame[]) => FriendGame[]} */
function inOrder(games) {
  const order = { you: 0, friend: 1, nobody: 2 };
  for (const game of games) game.since = 'value' in game ? game.value.since : undefined;
  return games.sort((a, b) => order[a.move] - order[b.move] || (b.since ?? 0) - (a.since ?? 0));
}

/**
 * A result whose shots were not fired here may have been opened by either side, or by an onlooker.
 * @param {Pick<StoredDuel, 'stage' | 'links' | 'names'> & { rematch?: { host: number } }} duel
 * @param {boolean} played
 * @param {string[]} own The player's names.
 * @param {Series | null} series
 * @returns {Role}
 */
function roleIn({ stage, links, names, rematch }, played, own, series) {
  if (played || links.length < 3) return stages[stage].role;
  if (series) return series.seat === (rematch?.host ?? 0) ? 'host' : 'guest';
  if (!own.length || !names[1]) return 'guest';
  return /** @type {const} */ (['host', 'guest'])[seatOf(own, names)] ?? 'onlooker';
}

/**
 * What a series knows a game by: for a duel or a rematch's invitation, the id of the series that it is in or would begin.
 * @param {FriendGame} game
 */
export function idOf(game) {
  if (game.kind === 'device') return game.slot;
  return game.kind === 'duel' || game.kind === 'invitation' ? game.value.series : undefined;
}

/**
 * Whether a friend is waiting on the player. Two people at one device wait on nobody.
 * @param {FriendGame} game
 */
export const isWaiting = ({ kind, move }) => move === 'you' && kind !== 'device' && kind !== 'firstFleet';

/**
 * Whether a change to a slot could change that.
 * @param {string} slot
 */
export const bearsOnWaiting = (slot) => /^(invitation|duel|series|challenge|own-challenge)\//.test(slot);

/** @type {(game: StoredGame) => { rules: string, move: Move }} */
const factsOf = ({ standing }) => ({ rules: standing.rules, move: standing.winner ? 'nobody' : 'you' });

/**
 * @param {Store} store
 * @param {string} slot A listed game's.
 */
export function removeFriendGame(store, slot) {
  const [family, member] = slot.split('/');
  if (family === 'friends') return forgetFirst(store);
  if (family === 'past-duels') return removePast(store, member);
  if (family === 'duel') {
    const [invitation, , result = ''] = store.readShallow(`duel/${member}`)?.links ?? [];
    if (store.readShallow(`invitation/${invitation}`)?.friend) store.write(`invitation/${invitation}`, null);
    store.write(`hiding/${member}`, null);
    removePast(store, keyOf(result));
  }
  if (family === 'challenge') store.write(`own-challenge/${member}`, null);
  store.write(slot, null);
}

/**
 * Notes that a link has been shared or copied.
 * @param {Store} store
 * @param {`${'invitation' | 'duel' | 'own-challenge'}/${string}`} slot That made it.
 */
export function markSent(store, slot) {
  const value = store.read(slot);
  if (value) store.write(slot, { ...value, sent: true });
  if (!value || !('last' in value)) return;
  for (const duel of store.readFamily('duel/')) if (duel.value.links[2] === value.last) markSent(store, duel.slot);
}
