// What Friends keeps between games: names, a fleet that waits for the second to
// be hidden, and the list of games with friends.
import { clearFleets } from './arrangement.js';
import { duelGames } from './duels.js';
import { newGame } from './games.js';

/**
 * @param {Store} store
 * @returns {Friends}
 */
export function readFriends(store) {
  return { name: '', names: ['', ''], ...store.read('friends') };
}

/**
 * @param {Store} store
 * @param {Partial<Friends>} change
 */
export function changeFriends(store, change) {
  store.write('friends', { ...readFriends(store), ...change });
}

/**
 * Keeps the first player's fleet, and readies the board for the second's.
 * @param {Store} store
 * @param {{ rules: string, fleet: string }} first
 */
export function hideFirst(store, first) {
  changeFriends(store, { first });
  clearFleets(store, 'hiding/first');
  clearFleets(store, 'hiding/second', first.rules);
}

/**
 * Begins a game on this device, unless another tab has taken the first fleet.
 * @param {Core} core
 * @param {string} fleet The second player's.
 * @param {string[]} names
 * @returns {string | undefined} Its id.
 */
export function hideSecond({ engine, store }, fleet, names) {
  const { first } = readFriends(store);
  if (!first) return;
  const game = newGame(engine, { rules: first.rules, opponent: 'friend', ownFleet: first.fleet, enemyFleet: fleet });
  store.write(`device/${game.id}`, { ...game, names, since: Date.now() });
  changeFriends(store, { first: undefined });
  store.write('hiding/second', null);
  return game.id;
}

/**
 * Every game with a friend: those that wait for this player first, then the latest.
 * @param {Core} core
 */
export function listGames(core) {
  const { engine, store } = core;
  const games = duelGames(core);
  for (const slot of /** @type {GameSlot[]} */ ([...store.slots('device/'), ...store.slots('challenge/')])) {
    const game = store.read(slot);
    if (!game) continue;
    const [kind, member] = /** @type {['device' | 'challenge', string]} */ (slot.split('/'));
    const state = engine.state(game.save);
    const place = kind === 'device' ? `friends/${member}` : (game.link ?? member);
    const { names = [], since } = game;
    games.push({ kind, slot, place, rules: state.rules, names, state, since, move: state.winner ? 'nobody' : 'you' });
  }
  const order = (/** @type {ListedGame} */ { move }) => ['you', 'friend', 'nobody'].indexOf(move);
  return games.sort((a, b) => order(a) - order(b) || (b.since ?? 0) - (a.since ?? 0));
}
