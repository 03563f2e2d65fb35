// The games with friends, gathered by person. Scores are counted from the stored games, so each counts once.
import { stages } from './duels.js';
import { listFriendGames } from './friend-games.js';
import { readFriends } from './friends.js';
/** @import { StoredDuel } from './duels.js' */
/** @import { FriendGame } from './friend-games.js' */
/** @import { Core } from './storage/store.js' */

/**
 * @typedef {object} Rival A friend of the player's, two others who have played each other, or one game with no name.
 * @property {string} key The same for every spelling of the names.
 * @property {string[]} names The friend's or the two others', as the latest game spells them. None for a game with no name.
 * @property {number[]} wins The player's and the friend's, or each of the two others'.
 * @property {FriendGame[]} games The one most in need of the player comes first.
 */

/** @typedef {{ names: string[], winner?: number }} Sides A rival's names, and which of its wins a game adds to. */

/**
 * Going by way of capitals makes ß and ss alike.
 * @type {(name: string) => string}
 */
const folded = (name) => name.normalize().toUpperCase().toLowerCase();

/** @type {(names: string[]) => string} */
const keyOf = (names) => JSON.stringify(names.map(folded));

/**
 * @param {Core} core
 * @returns {Rival[]} Those who need the player come first, and then the latest.
 */
export function listRivals(core) {
  const { name, earlierNames = [] } = readFriends(core.store);
  const ownNames = [name, ...earlierNames].map(core.engine.tidyName).filter(Boolean);
  const games = listFriendGames(core);
  const duels = games.flatMap((game) => (game.kind === 'duel' ? game.value : []));
  /** @type {Map<string, Rival>} */
  const rivals = new Map();

  for (const game of games) {
    // The invitation to a rematch is for one friend, so its duel takes its place.
    if (game.kind === 'invitation' && game.value.friend && duels.some(({ links }) => links[0] === game.place)) continue;
    const { names, winner } = sidesOf(game, ownNames, games, duels);
    const key = names.length ? keyOf(names) : game.slot;
    const rival = rivals.get(key) ?? { key, names, wins: [0, 0], games: [] };
    rivals.set(key, rival);
    rival.games.push(game);
    if (winner !== undefined) rival.wins[winner]++;
  }
  return [...rivals.values()];
}

/**
 * @param {Core} core
 * @param {string} slot A game's.
 * @returns {Rival | undefined} Nothing for a game with no name.
 */
export const rivalIn = (core, slot) =>
  listRivals(core).find(({ names, games }) => names.length && games.some((game) => game.slot === slot));

/**
 * The latest game of a rival's that two people played, which a rematch copies.
 * @param {Rival} rival
 */
export const latestMatch = ({ games }) => games.find(({ kind }) => kind === 'duel' || kind === 'device');

/**
 * @param {FriendGame} game
 * @param {string[]} ownNames
 * @param {FriendGame[]} games
 * @param {StoredDuel[]} duels
 * @returns {Sides}
 */
function sidesOf(game, ownNames, games, duels) {
  switch (game.kind) {
    case 'invitation': {
      const name = game.value.friend ?? duels.find(({ links, names }) => links[0] === game.place && names[1])?.names[1];
      return { names: name ? [name] : [] };
    }
    case 'duel': {
      const duel = game.value;
      const invited = games.find(({ slot }) => slot === `invitation/${duel.links[0]}`);
      const names = [duel.names[0], duel.names[1] || (invited?.kind === 'invitation' && invited.value.friend) || ''];
      const winner = duel.winner && isFirstResult(duel, duels) ? Number(duel.winner === 'guest') : undefined;
      return seenFrom(seatInDuel(duel, ownNames), names, winner);
    }
    case 'firstFleet':
      return seenFrom(seatOf(ownNames, game.names), game.names);
    case 'device': {
      const { names, standing } = game.value;
      const winner = standing.winner ? Number(standing.winner === 'friend') : undefined;
      return seenFrom(seatOf(ownNames, names), names, winner);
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

/** @type {(ownNames: string[], names: string[]) => number} */
const seatOf = (ownNames, names) =>
  ownNames.map((own) => names.map(folded).indexOf(folded(own))).find((seat) => seat >= 0) ?? -1;

/**
 * @param {StoredDuel} duel
 * @param {string[]} ownNames
 */
function seatInDuel({ stage, links, names, save }, ownNames) {
  // A result whose shots were not fired here may have been opened by either side, or by an onlooker.
  if (links.length === 3 && !save && ownNames.length && names[1]) return seatOf(ownNames, names);
  return Number(stages[stage].role === 'guest');
}

/**
 * A host who fights one reply again makes a second result. The one that counts was played here, or else came first.
 * @param {StoredDuel} duel
 * @param {StoredDuel[]} duels Latest first.
 */
function isFirstResult(duel, duels) {
  const results = duels.filter(({ links, winner }) => winner && links[1] === duel.links[1]);
  return duel === (results.find(({ save }) => save) ?? results.at(-1));
}
