// A series: a first duel and its rematches, as far as this browser has heard. Every link of a
// rematch carries its sender's score, and two scores join to the same one in either order.
import { greater } from '../storage/merge-values.js';
/** @import { Duel, Rematch, SeriesScore } from '../engine/links.js' */
/** @import { Core, Store } from '../storage/store.js' */

/**
 * @typedef {object} Series Its lists are by seat. Seat 0 hosted the first duel.
 * @property {SeriesScore} score
 * @property {number} seat The player's.
 * @property {number} seated When the player last played in that seat. At 0, it is only that a link was for it.
 * @property {{ name: string, at: number }[]} labels The latest name given, and after how many invitations.
 * @property {string[]} earlier The ids of games that the score began with.
 */

/** @typedef {{ series?: string | null, rematch?: Rematch | null }} InSeries A link, an invitation or a duel. */

/** The places in a seat's tally of the invitations that it has made. */
export const endings = { won: 0, lost: 1, withdrawn: 2 };

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * @param {number[]} wins By seat.
 * @returns {Series}
 */
export const newSeries = (wins = [0, 0]) => ({
  score: [
    [...wins, 0],
    [0, 0, 0],
  ],
  seat: 0,
  seated: 0,
  labels: [0, 1].map(() => ({ name: '', at: 0 })),
  earlier: [],
});

/** @type {(store: Store, game: Pick<InSeries, 'series'>) => Series | null} */
export const seriesOf = (store, { series }) => (series ? store.read(`series/${series}`) : null);

/** @type {(score: SeriesScore, seat: number) => number} */
export const winsOf = (score, seat) => score[seat][endings.won] + score[1 - seat][endings.lost];

/**
 * The score once a rematch has ended in some way.
 * @type {(rematch: Rematch, ending: number) => SeriesScore}
 */
export const scoreAfter = ({ host, score }, ending) =>
  score.map((tally, seat) => tally.map((count, n) => count + Number(seat === host && n === ending)));

/**
 * Whether a series has gone past a duel, which has then ended or been withdrawn. A first duel always has ended.
 * @type {(series: Pick<Series, 'score'> | null, game: InSeries) => boolean}
 */
export const isSettled = (series, { rematch }) =>
  !!series && (!rematch || sum(series.score[rematch.host]) > sum(rematch.score[rematch.host]));

/**
 * Each seat's later tally. Where one duel has two endings, a battle outranks a withdrawal, and a
 * host who has fought it twice keeps the loss.
 * @type {(a: SeriesScore, b: SeriesScore) => SeriesScore}
 */
const joinScores = (a, b) =>
  a.map((tally, seat) => greater(tally, b[seat], (each) => [sum(each), -each[endings.withdrawn], each[endings.lost]]));

/** @type {(a: Series, b: Series) => Series} */
export function uniteSeries(a, b) {
  const { seat, seated } = greater(a, b, (each) => [each.seated, each.seat]);
  return {
    score: joinScores(a.score, b.score),
    seat,
    seated,
    labels: a.labels.map((label, n) => greater(label, b.labels[n], ({ name, at }) => [Number(!!name), at])),
    earlier: [...new Set([...a.earlier, ...b.earlier])].sort(),
  };
}

/**
 * Adds news to a series.
 * @param {Store} store
 * @param {InSeries} game
 * @param {Partial<Series>} news
 */
export function addToSeries(store, game, news) {
  const known = seriesOf(store, game) ?? newSeries();
  const series = uniteSeries(known, { ...known, ...news });
  store.write(`series/${game.series}`, series);
  return series;
}

/**
 * What a rematch's link tells of its series.
 * @type {(duel: Duel, rematch: Rematch) => Partial<Series>}
 */
export function newsIn({ host, guest, score }, rematch) {
  const at = sum(rematch.score.flat());
  return { score, labels: [0, 1].map((seat) => ({ name: (seat === rematch.host ? host : guest).name, at })) };
}

/**
 * Notes that the player is playing one side of a duel, if it is a rematch.
 * @param {Store} store
 * @param {InSeries} game
 * @param {'host' | 'guest'} role
 */
export function takeSeat(store, game, role) {
  const series = seriesOf(store, game);
  if (!series || !game.rematch) return;
  const seat = role === 'host' ? game.rematch.host : 1 - game.rematch.host;
  store.write(`series/${game.series}`, { ...series, seat, seated: Date.now() });
}

/**
 * Drops the invitations and the duels, not yet begun, that their series have gone past.
 * @param {Core} core
 */
export function dropSettled({ store }) {
  for (const { slot, value } of store.readFamily('invitation/')) {
    if (isSettled(seriesOf(store, value), value)) store.write(slot, null);
  }
  for (const { slot, member, value } of store.readFamily('duel/')) {
    if (value.save || value.links.length === 3 || !isSettled(seriesOf(store, value), value)) continue;
    store.write(`hiding/${member}`, null);
    store.write(slot, null);
  }
}
