// Beginning a series, and the invitations that continue it.
import { forgetHiddenFleet } from '../arrange/setup.js';
import { idOf } from './list.js';
import { openResult } from './past-duels.js';
import { listRivals } from './rivals.js';
import { addToSeries, newSeries, newsIn, seriesOf, takeSeat } from './series.js';
/** @import { Fleet } from '../engine/fleets.js' */
/** @import { Duel } from '../engine/links.js' */
/** @import { Core } from '../storage/store.js' */
/** @import { FriendGame } from './list.js' */
/** @import { Rival } from './rivals.js' */
/** @import { Series } from './series.js' */

/** @type {(games: FriendGame[]) => (FriendGame & { kind: 'duel' })[]} */
const finishedDuels = (games) =>
  games
    .flatMap((game) => (game.kind === 'duel' && game.value.winner ? game : []))
    .sort((a, b) => b.value.since - a.value.since);

/**
 * Begins the series of a first duel, with a friend's name and the games that it takes in.
 * @param {Core} core
 * @param {{ id: string, first: FriendGame & { kind: 'duel' }, name: string, games: FriendGame[], wins?: number[] }} start
 *   The wins are the player's and the friend's.
 */
function begin({ store }, { id, first, name, games, wins = [0, 0] }) {
  const seat = Number(first.role !== 'host');
  const series = newSeries(seat ? [wins[1], wins[0]] : wins);
  series.labels[1 - seat].name = name;
  const seated = first.played ? first.value.since : 0;
  store.write(`series/${id}`, { ...series, seat, seated, earlier: games.flatMap((game) => idOf(game) ?? []).sort() });
}

/**
 * The id of the series with a rival. If there is none yet, it begins from the score that the player sees.
 * @param {Core} core
 * @param {Rival} rival
 * @returns {string | undefined} Nothing if the player has finished no duel with them.
 */
export function seriesWith(core, { series, names, wins, games }) {
  if (series) return series;
  const first = finishedDuels(games).find(({ value }) => openResult(core, value.links[2]));
  if (!first || names.length !== 1) return;
  const id = /** @type {string} */ (core.engine.readDuel(first.value.links[2]).series);
  const counted = games.filter((game) => (game.kind === 'duel' ? game.value.winner : game.move === 'nobody'));
  begin(core, { id, first, name: names[0], games: counted, wins });
  return id;
}

/**
 * Takes in a series that the friend began. Its score stands for the duels that were counted under their name.
 * @param {Core} core
 * @param {Duel} duel
 */
export function joinSeries(core, { series: id }) {
  if (!id || seriesOf(core.store, { series: id })) return;
  for (const { series, names, games } of listRivals(core)) {
    const first = games.find((game) => idOf(game) === id);
    if (series || names.length !== 1 || first?.kind !== 'duel') continue;
    return begin(core, { id, first, name: names[0], games: finishedDuels(games) });
  }
}

/** @type {(core: Core, id: string) => FriendGame[]} */
const gamesIn = (core, id) => listRivals(core).find(({ series }) => series === id)?.games ?? [];

/**
 * The invitation or the duel of a series that has no result yet, which is all the rematch there can be.
 * @param {Core} core
 * @param {string} id
 */
export const rematchUnderWay = (core, id) =>
  gamesIn(core, id).find(
    (game) =>
      game.move !== 'nobody' && (game.kind === 'duel' ? game.value.links.length < 3 : game.kind === 'invitation'),
  );

/**
 * @param {Core} core
 * @param {string} id A series that is stored.
 * @param {{ rules: string, fleet: Fleet, name: string }} host
 * @returns {string} The invitation's link.
 */
export function inviteAgain(core, id, host) {
  const { engine, store } = core;
  const { seat, score } = /** @type {Series} */ (seriesOf(store, { series: id }));
  const [latest] = finishedDuels(gamesIn(core, id));
  const last = latest?.value.stage === 'fought' ? openResult(core, latest.value.links[2])?.links[2] : undefined;
  const rematch = { host: seat, score };
  const link = engine.rematch(engine.invite(host), id, rematch);
  const facts = { rules: host.rules, since: Date.now(), sent: false, replied: false, series: id, rematch, last };
  store.write(`invitation/${link}`, facts);
  addToSeries(store, facts, newsIn(engine.readDuel(link), rematch));
  takeSeat(store, facts, 'host');
  forgetHiddenFleet(core, 'hiding/invitation');
  return link;
}

/**
 * A link as it is sent. The invitation to a rematch takes the result of the duel before along.
 * @param {Core} core
 * @param {string} link
 */
export function linkToSend({ engine, store }, link) {
  const { series, rematch, last } = store.readShallow(`invitation/${link}`) ?? {};
  return series && rematch ? engine.rematch(link, series, rematch, last) : link;
}

/**
 * Drops an invitation that was never answered, and gives its fleet back.
 * @param {Core} core
 * @param {string} link
 * @returns {{ rules: string, fleet: Fleet }}
 */
export function withdraw(core, link) {
  const { engine, store } = core;
  const { rules, hunt } = engine.readDuel(link);
  store.write(`invitation/${link}`, null);
  return { rules, fleet: engine.fleets(hunt).enemy };
}
