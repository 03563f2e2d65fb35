// The list of all that is under way or over with friends. It is made of stored facts, and replays nothing.
import { moveIn, placeOf } from './duels.js';
import { forgetFirst, readFriends } from './friends.js';
/** @import { ChallengeGame, ChallengeResult, OwnChallenge } from './challenges.js' */
/** @import { Invitation, StoredDuel } from './duels.js' */
/** @import { DeviceGame } from './friends.js' */
/** @import { StoredGame } from './games.js' */
/** @import { Core, Store } from './storage/store.js' */

/** @typedef {'you' | 'friend' | 'nobody'} Move Whose it is. */

/**
 * @typedef {{ slot: string, place: string, rules: string, move: Move, since?: number } & (
 *   | { kind: 'invitation', value: Invitation }
 *   | { kind: 'duel', value: StoredDuel }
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
export function listFriendGames({ engine, store }) {
  /** @type {FriendGame[]} */
  const games = [];
  const friends = readFriends(store);
  if (friends.first) {
    const [{ rules }, names] = [friends.first, friends.names.map(engine.tidyName)];
    games.push({ kind: 'firstFleet', slot: 'friends', names, place: 'friends/device', rules, move: 'you' });
  }
  for (const { slot, member, value } of store.peekAll('invitation/')) {
    const move = value.replied ? 'nobody' : value.sent ? 'friend' : 'you';
    games.push({ kind: 'invitation', slot, value, place: member, rules: value.rules, move });
  }
  for (const { slot, value } of store.peekAll('duel/')) {
    games.push({ kind: 'duel', slot, value, place: placeOf(value), rules: value.rules, move: moveIn(value) });
  }
  for (const { slot, member, value } of store.peekAll('device/')) {
    games.push({ kind: 'device', slot, value, place: `friends/${member}`, ...factsOf(value) });
  }
  for (const { slot, member, value } of store.peekAll('challenge/')) {
    const isOwn = !!store.peek(`own-challenge/${member}`);
    games.push({ kind: 'challenge', slot, value, isOwn, place: value.link, ...factsOf(value) });
  }
  // A challenge asks for no answer, so nobody is waiting on one.
  for (const { slot, member, value } of store.peekAll('own-challenge/')) {
    // One that was offered at a game's end and never sent is of no interest. A fleet that was hidden for one is.
    if ((!value.sent && value.score) || store.peek(`challenge/${member}`)) continue;
    games.push({
      kind: 'ownChallenge',
      slot,
      value,
      place: value.link,
      rules: value.rules,
      move: value.sent ? 'nobody' : 'you',
    });
  }
  for (const { slot, value } of store.peekAll('challenge-result/')) {
    games.push({ kind: 'challengeResult', slot, value, place: value.link, rules: value.rules, move: 'nobody' });
  }

  const order = (/** @type {FriendGame} */ { move }) => ['you', 'friend', 'nobody'].indexOf(move);
  return games
    .map((game) => ({ ...game, since: 'value' in game ? game.value.since : undefined }))
    .sort((a, b) => order(a) - order(b) || (b.since ?? 0) - (a.since ?? 0));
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
export const bearsOnWaiting = (slot) => /^(invitation|duel|challenge|own-challenge)\//.test(slot);

/** @type {(game: StoredGame) => { rules: string, move: Move }} */
const factsOf = ({ standing }) => ({ rules: standing.rules, move: standing.winner ? 'nobody' : 'you' });

/**
 * @param {Store} store
 * @param {string} slot A listed game's.
 */
export function removeFriendGame(store, slot) {
  const [family, member] = slot.split('/');
  if (family === 'friends') return forgetFirst(store);
  if (family === 'duel') store.write(`hiding/${member}`, null);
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
}
