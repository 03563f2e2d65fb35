// The player's aim in their latest unaided games. Working it out takes a moment,
// so a game waits in the list as its save, where no reload or new game can lose it.
import { isAided } from './record.js';
import { summaryOf } from './review.js';

/** How many games are kept for each rules. */
const remembered = 20;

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
 * @param {State} state
 */
export function noteAim(store, game, { name, repeats }, { shots }) {
  const games = readGames(store);
  const isTelling = !isAided(game) && !game.names && !repeats && shots >= fewestShots;
  if (!isTelling || games.some(({ id }) => id === game.id)) return;
  const dropped = games.filter(({ rules }) => rules === name).at(-remembered);
  const kept = games.filter((other) => other !== dropped);
  store.write('aims', { games: [...kept, { id: game.id, rules: name, save: game.save }] });
}

/**
 * Works out the aim of each game that is waiting, and tells the slot's watchers.
 * It goes on whichever screen is open.
 * @param {Core} core
 */
export async function workOutAims({ engine, store }) {
  const { signal } = new AbortController();
  for (const { id, rules, save } of readGames(store)) {
    if (!save) continue;
    const { aim } = await summaryOf(engine, save, signal);
    store.write('aims', { games: readGames(store).map((game) => (game.id === id ? { id, rules, aim } : game)) });
    store.tell('aims');
  }
}
