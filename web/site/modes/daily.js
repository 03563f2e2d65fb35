// The Daily tab: one fleet for each date.
import { beginDaily, currentDaily, earlierDaily } from '../state/dailies.js';
import { today, watchDate } from '../state/dates.js';
import { readRecord, streak } from '../state/record.js';
import { hardScore, summaryOf } from '../state/review.js';
import { say, sayAll, sentences, write } from '../text/say.js';
import { canYouBeat, dailyResult } from '../text/sharing.js';
import { goTo, linkTo, replaceFragment, reviewed } from '../ui/address.js';
import { share } from '../ui/share.js';
import { dayInAddress, streakRemark } from './days.js';
import { play } from './play.js';
/** @import { Summary } from '../engine/coach.js' */
/** @import { Match } from '../state/match.js' */
/** @import { Store } from '../state/storage/store.js' */
/** @import { LinkCard } from '../ui/link-cards.js' */
/** @import { GameMode } from './play.js' */
/** @import { Mode } from './tabs.js' */

/** @type {(store: Store) => LinkCard} */
export const todaysCard = (store) => ({
  ...sayAll('daily.toToday', { streak: streak(readRecord(store)) }),
  icon: 'daily',
  place: `daily/${today()}`,
});

/**
 * @param {Store} store
 * @returns {LinkCard[]}
 */
function earlierCards(store) {
  const { date, game } = earlierDaily(store) ?? {};
  if (!game) return [];
  const lines = sayAll('daily.toEarlier', { date, shots: game.standing.shots, finished: !!game.standing.winner });
  return [{ ...lines, icon: 'daily', place: `daily/${date}` }];
}

/** @type {Mode} */
export function openDaily(app, signal) {
  const { engine, store } = app;
  const { named, problem } = dayInAddress(store, 'daily');
  if (problem) return app.redirect(problem, 'daily');

  const date = named ?? currentDaily(store);
  const place = `daily/${date}`;
  // The plain address is the one to bookmark, as it always leads to the current fleet.
  if (!named || (named === today() && !reviewed().id)) replaceFragment('daily');
  /**
   * The player's aim and the hard computer's score, each once it has been counted.
   * @type {{ aim?: number, hardScore?: number }}
   */
  const counted = {};
  /** @type {Promise<Summary> | undefined} */
  let summing;

  /** @param {string} save */
  async function count(save) {
    summing = summaryOf(engine, save, signal);
    counted.aim = (await summing).aim;
    counted.hardScore = await hardScore(engine, save, signal);
    redraw?.();
  }

  /** @type {(title: string, text: string) => void} */
  const send = (title, text) => share({ title, text, link: linkTo(place) }, signal);

  /** @param {Match} match */
  async function shareResult({ game, state }) {
    const aim = counted.aim ?? (await summing)?.aim ?? 0;
    send(say('daily.yourResult'), dailyResult({ ...counted, date, help: game.help, state, aim }));
  }

  /** @type {GameMode} */
  const mode = {
    kind: beginDaily(app, date),
    shows: { opening: say('daily.fleetOf', { date }), caption: write(date, 'date') },
    place,
    ending(match, usual) {
      const { game, state } = match;
      if (!summing) count(game.save);
      const challenge = sentences(
        say('daily.challenge', { date, help: game.help, shots: state.shots }),
        canYouBeat(match.rules, state.shots),
      );
      return {
        remark: sentences(
          !!counted.hardScore && say('ending.hardScore', { shots: counted.hardScore }),
          streakRemark(game, date),
        ),
        streak: streak(readRecord(store)),
        choices: [
          { label: say('daily.share'), action: () => shareResult(match) },
          usual.review,
          { ...usual.challenge, action: () => send(say('challenge.shareTitle'), challenge) },
        ],
      };
    },
    days: () => ({ date, latest: today() }),
    openDay: (day) => goTo(`daily/${day}`),
    linkCards: () => (date === today() ? earlierCards(store) : [todaysCard(store)]),
  };
  const redraw = play(app, mode, signal);
  if (date !== today()) return;

  // At midnight, a fleet that has not been fired at gives way to the new one.
  watchDate(() => {
    if (store.read(`daily/${date}`)?.standing.shots) return;
    replaceFragment(`daily/${today()}`);
    app.reopen();
  }, signal);
}
