// Challenges: those that friends sent, those made here, and the results that came back.
import { storedGame } from '../storage/games.js';
/** @import { Challenge, ChallengeParts } from '../engine/links.js' */
/** @import { GameKind } from '../play/match.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { Core, Store } from '../storage/store.js' */

/** @typedef {StoredGame & { link: string, since?: number }} ChallengeGame */
/** @typedef {{ link: string, rules: string, score: number, since: number, sent: boolean }} OwnChallenge */
/** @typedef {{ link: string, rules: string, score: number, answer: number, since: number }} ChallengeResult */

/**
 * Stores a link's game unless it has one, and makes it the one that #challenge opens.
 * @param {Core} core
 * @param {Challenge} challenge
 * @returns {GameKind}
 */
export function beginChallenge({ engine, store }, { code, link, rules, fleet }) {
  const slot = /** @type {const} */ (`challenge/${code}`);
  if (!store.read(slot)) {
    const game = storedGame(engine, engine.newGame({ rules, enemyFleet: fleet }), slot);
    store.write(slot, { ...game, link, since: Date.now() });
  }
  store.write('challenge', { code });
  return { slot, counts: { mode: 'challenge' } };
}

/**
 * The link that was last played.
 * @param {Store} store
 */
export function latestChallenge(store) {
  const code = store.read('challenge')?.code;
  return code && (store.readShallow(`challenge/${code}`)?.link ?? code);
}

/**
 * @param {Core} core
 * @param {ChallengeParts} parts
 * @returns {Challenge}
 */
export function makeChallenge({ engine, store }, parts) {
  const challenge = engine.readChallenge(engine.challengeLink(parts));
  const { code, link, rules, score } = challenge;
  const slot = /** @type {const} */ (`own-challenge/${code}`);
  store.write(slot, { since: Date.now(), sent: false, ...store.read(slot), link, rules, score });
  return challenge;
}

/**
 * Whether a challenge or a result was made here. A challenge that is being played here opens as that game.
 * @param {Store} store
 * @param {Challenge} challenge
 */
export function isOwnChallenge(store, { code, answer }) {
  const [game, own] = [store.readShallow(`challenge/${code}`), store.readShallow(`own-challenge/${code}`)];
  return answer ? !own && !!game?.ended && game.standing.shots === answer : !!own && !game;
}

/**
 * @param {Store} store
 * @param {Challenge} challenge With a friend's result.
 */
export function keepResult(store, { link, rules, score, answer }) {
  const slot = /** @type {const} */ (`challenge-result/${link}`);
  if (!store.read(slot)) store.write(slot, { link, rules, score, answer, since: Date.now() });
}
