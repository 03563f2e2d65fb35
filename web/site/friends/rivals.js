// The games with friends, gathered by person. A series has its own score, which its links carry.
// Other games go by name, and are counted as they are stored.
import { idOf, listFriendGames } from './list.js';
import { keyOf } from './past-duels.js';
import { folded, ownNames, seatOf } from './players.js';
import { winsOf } from './series.js';
/** @import { Core, Store } from '../storage/store.js' */
/** @import { FriendGame } from './list.js' */

/**
 * @typedef {object} Rival A friend of the player's, two others who have played each other, or one game with nobody yet.
 * @property {string} key The same for every spelling of the names.
 * @property {string[]} names The friend's, which may be empty, or the two others'. None for a game with nobody.
 * @property {number[]} wins The player's and the friend's, or each of the two others'.
 * @property {FriendGame[]} games The one most in need of the player comes first.
 * @property {string} [series] Its id.
 */

/** @typedef {{ names: string[], winner?: number }} Sides A rival's names, and which of its wins a game adds to. */
/** @typedef {FriendGame & { kind: 'duel' }} DuelGame */

/**
 * @param {Core} core
 * @returns {Rival[]} Those who need the player come first, and then the latest.
 */
export function listRivals(core) {
  const [own, series, games] = [ownNames(core), rivalsInSeries(core.store), listFriendGames(core)];
  const duels = games.filter((game) => game.kind === 'duel');
  const counted = firstResults(duels);
  /** @type {Map<string, Rival>} */
  const rivals = new Map();

  for (const game of games) {
    // An invitation that has been answered goes with its duel.
    const answer = game.kind === 'invitation' && duels.find(({ value }) => keyOf(value.links[0]) === keyOf(game.place));
    if (answer && game.value.friend) continue;
    const id = idOf(answer || game);
    let rival = id ? series.get(id) : undefined;
    if (!rival) {
      const { names, winner } = sidesOf(core.store, answer || game, own);
      const key = names.length && names[0] ? names.map(folded).join('\n') : `\n${id ?? game.slot}`;
      rival = rivals.get(key) ?? { key, names, wins: [0, 0], games: [] };
      if (winner !== undefined && (game.kind === 'device' || counted.has(game))) rival.wins[winner]++;
    }
    rivals.set(rival.key, rival);
    rival.games.push(rival.series && game.kind === 'duel' ? withLabel(game, rival.names[0]) : game);
  }
  return [...rivals.values()];
}

/**
 * A duel in which the friend gave no name goes by the one that they have in its series.
 * @type {(game: DuelGame, label: string) => DuelGame}
 */
function withLabel(game, label) {
  const [host, guest] = game.value.names;
  if (game.role === 'host' ? guest : host) return game;
  return { ...game, value: { ...game.value, names: game.role === 'host' ? [host, label] : [label, guest] } };
}

/**
 * The rival of each series, as yet with no games, by its id and by those of the games that it took in.
 * @param {Store} store
 */
function rivalsInSeries(store) {
  /** @type {Map<string, Rival>} */
  const rivals = new Map();
  for (const { member: id, value } of store.readFamily('series/')) {
    const { score, seat, labels, earlier } = value;
    const wins = [winsOf(score, seat), winsOf(score, 1 - seat)];
    const rival = { key: `\n${id}`, series: id, names: [labels[1 - seat].name], wins, games: [] };
    for (const each of earlier) if (!rivals.has(each)) rivals.set(each, rival);
    rivals.set(id, rival);
  }
  return rivals;
}

/**
 * @param {Core} core
 * @param {string} slot A game's.
 * @returns {Rival | undefined} Nothing for a game with nobody.
 */
export const rivalIn = (core, slot) =>
  listRivals(core).find(({ names, games }) => names.length && games.some((game) => game.slot === slot));

/**
 * @param {Core} core
 * @param {string | null} id
 * @returns {Rival | undefined} Without its games.
 */
export const rivalOfSeries = ({ store }, id) => (id ? rivalsInSeries(store).get(id) : undefined);

/**
 * The latest game of a rival's that two people played, which a rematch copies.
 * @param {Rival} rival
 */
export const latestMatch = ({ games }) => games.find(({ kind }) => kind === 'duel' || kind === 'device');

/**
 * @param {Store} store
 * @param {FriendGame} game
 * @param {string[]} own The player's names.
 * @returns {Sides}
 */
function sidesOf(store, game, own) {
  switch (game.kind) {
    case 'invitation':
      return { names: game.value.friend ? [game.value.friend] : [] };
    case 'duel': {
      const { links, names, winner, series } = game.value;
      const guest = names[1] || (store.readShallow(`invitation/${links[0]}`)?.friend ?? '');
      const sides = seenFrom(['host', 'guest'].indexOf(game.role), [names[0], guest], winner && +(winner === 'guest'));
      // From its reply on, a duel has a friend even if it has no name.
      return sides.names.length || !series || game.role === 'onlooker' ? sides : { ...sides, names: [''] };
    }
    case 'firstFleet':
      return seenFrom(seatOf(own, game.names), game.names);
    case 'device': {
      const { names, standing } = game.value;
      const winner = standing.winner ? Number(standing.winner === 'friend') : undefined;
      return seenFrom(seatOf(own, names), names, winner);
    }
    default:
      return { names: [] };
  }
}

/**
 * @param {number} seat The player's, or -1 in a game between two others.
 * @param {string[]} names By seat.
 * @param {number} [winner] A seat.
 * @returns {Sides}
 */
function seenFrom(seat, names, winner) {
  // Two others stand in the order of their names, whoever began.
  const first = seat < 0 ? Number(folded(names[0]) > folded(names[1])) : seat;
  const others = seat < 0 ? [names[first], names[1 - first]] : [names[1 - seat]];
  return {
    names: others.every(Boolean) ? others : [],
    winner: winner === undefined ? undefined : Number(winner !== first),
  };
}

/**
 * A host who fights one reply again makes a second result. The one that counts was played here, or else came first.
 * @param {DuelGame[]} duels Latest first.
 * @returns {Set<FriendGame>}
 */
function firstResults(duels) {
  /** @type {Map<string, DuelGame>} */
  const byReply = new Map();
  for (const duel of duels) {
    const reply = duel.value.winner && keyOf(duel.value.links[1]);
    if (reply && !byReply.get(reply)?.played) byReply.set(reply, duel);
  }
  return new Set(byReply.values());
}
