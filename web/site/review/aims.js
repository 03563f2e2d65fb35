// The player's aim in their latest unaided games. Working it out takes a moment,
// so a game waits in the list as its save, where no reload or new game can lose it.
import { greater, uniteMaps } from '../storage/merge-values.js';
import { summaryOf } from './verdicts.js';
/** @import { Rules } from '../engine/rules.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { Core, Store } from '../storage/store.js' */

/** @typedef {{ id: string, rules: string, since?: number, aim?: number, save?: string }} AimedGame */

/** How many games are kept for each rules. */
const gameLimit = 20;

/** A shorter game says too little of aim. */
const fewestShots = 10;

/** @type {(store: Store) => AimedGame[]} */
const readGames = (store) => store.read('aims')?.games ?? [];

/**
 * The aims under some rules, oldest first. One that is still being worked out is undefined.
 * @param {Store} store
 * @param {string} rules
 */
export function aimsUnder(store, rules) {
  return readGames(store)
    .filter((game) => game.rules === rules)
    .map(({ aim }) => aim);
}

/**
 * Lists a finished game, once, if it shows how well the player aims.
 * @param {Store} store
 * @param {StoredGame} game
 * @param {Rules} rules
 */
export function noteAim(store, game, { spelling, hasBattles }) {
  const games = readGames(store);
  const isTelling = !game.help.length && hasBattles && game.standing.shots >= fewestShots;
  if (!isTelling || games.some(({ id }) => id === game.id)) return;
  const noted = { id: game.id, rules: spelling, since: Date.now(), save: game.save };
  store.write('aims', { games: withinLimit([...games, noted]) });
}

/** @type {(games: AimedGame[]) => AimedGame[]} */
const withinLimit = (games) =>
  games.filter((game, n) => games.slice(n).filter(({ rules }) => rules === game.rules).length <= gameLimit);

/**
 * The latest games of two lists, in the order of their times. One without a time goes by its place in its list.
 * @param {AimedGame[]} a
 * @param {AimedGame[]} b
 */
export function mergeAims(a, b) {
  const byId = (/** @type {AimedGame[]} */ games) =>
    Object.fromEntries(games.map((game, n) => [game.id, { ...game, since: game.since ?? n }]));
  const games = uniteMaps(byId(a), byId(b), (x, y) => greater(x, y, ({ save, since }) => [Number(!save), since]));
  return withinLimit(Object.values(games).sort((x, y) => x.since - y.since || (x.id < y.id ? -1 : 1)));
}

/**
 * Works out the aim of each game that is waiting. It goes on whichever screen is open.
 * @param {Core} core
 */
export async function workOutAims({ engine, store }) {
  const { signal } = new AbortController();
  for (const { id, rules, since, save } of readGames(store)) {
    if (!save) continue;
    const { aim } = await summaryOf(engine, save, signal);
    store.write('aims', { games: readGames(store).map((game) => (game.id === id ? { id, rules, since, aim } : game)) });
  }
}

/**
 * The aims under the rules that the player has played most of late, if any game has one.
 * @param {Store} store
 */
export function latestAims(store) {
  const latest = readGames(store)
    .filter(({ aim }) => aim !== undefined)
    .slice(-gameLimit)
    .reverse();
  const times = (/** @type {AimedGame} */ game) => latest.filter(({ rules }) => rules === game.rules).length;
  const rules = [...latest].sort((a, b) => times(b) - times(a)).at(0)?.rules;
  return rules ? { rules, aims: aimsUnder(store, rules).flatMap((aim) => aim ?? []) } : undefined;
}
