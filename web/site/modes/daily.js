// One fleet for each date. Every date keeps its game.
import { hasShots } from '../engine/engine.js';
import { isDate, latestDate, today, watchDate } from '../state/dates.js';
import { beginDaily, currentDaily, earlierDaily } from '../state/games.js';
import { isLate, readRecord, streak } from '../state/record.js';
import { rivalScore, summaryOf } from '../state/review.js';
import { dailyRefused, leads, openings, rivalLine, streakRemark } from '../text/modes.js';
import { dailyChallenge, dailyResult, labels } from '../text/sharing.js';
import { dateName, sentences } from '../text/words.js';
import { fragment, goTo, linkTo, replaceFragment, reviewed } from '../ui/address.js';
import { share } from '../ui/share.js';
import { play } from './play.js';

/** Calendars disagree about dates before this. */
const earliest = '1900-01-01';

/** @type {Mode} */
export function openDaily(app, signal) {
  const { engine, store } = app;
  const [, named] = fragment().match(/^daily\/([\d-]*\d|\w+)/i) ?? [];
  if (named && (!isDate(named) || named < earliest)) return app.turnBack(dailyRefused(), 'daily');
  if (named > latestDate() && !store.read(`daily/${named}`)) return app.turnBack(dailyRefused(named), 'daily');

  const date = named ?? currentDaily(store);
  /** @type {GameSlot} */
  const slot = `daily/${date}`;
  // The plain address is the one to bookmark, as it always leads to the current fleet.
  if (!named || (named === today() && !reviewed().id)) replaceFragment('daily');
  beginDaily(app, date);
  /**
   * The player's aim and the hard computer's score, each once it has been counted.
   * @type {{ aim?: number, rival?: number }}
   */
  const counted = {};
  /** @type {Promise<Summary> | undefined} */
  let summing;

  /** @param {string} save */
  async function count(save) {
    summing = summaryOf(engine, save, signal);
    counted.aim = (await summing).aim;
    counted.rival = await rivalScore(engine, save, signal);
    redraw?.();
  }

  /** @type {(title: string, text: string) => void} */
  const send = (title, text) => share({ title, text, link: linkTo(slot) }, signal);

  /** @param {Match} match */
  async function shareResult({ game, state }) {
    const aim = counted.aim ?? (await summing)?.aim ?? 0;
    send(labels.result, dailyResult({ date, game, state, aim, rival: counted.rival }));
  }

  /** @type {GameMode} */
  const mode = {
    slot,
    place: slot,
    opening: openings.daily(date),
    caption: dateName(date),
    ending(match, usual) {
      const { game, state } = match;
      if (!summing) count(game.save);
      return {
        remark: sentences(
          !!counted.rival && rivalLine(counted.rival),
          streakRemark(date, { early: date > today(), late: isLate(game, date) }),
        ),
        streak: streak(readRecord(store)),
        choices: [
          { label: labels.shareResult, action: () => shareResult(match) },
          usual.review,
          { ...usual.challenge, action: () => send(labels.challenge, dailyChallenge(date, game, state)) },
        ],
      };
    },
    days: () => ({ date, latest: today() }),
    openDay: (day) => goTo(`daily/${day}`),
    leads() {
      if (date !== today()) return [{ ...leads.today(streak(readRecord(store))), place: `daily/${today()}` }];
      const earlier = earlierDaily(store);
      if (!earlier) return [];
      return [{ ...leads.earlier(earlier.date, engine.state(earlier.game.save)), place: `daily/${earlier.date}` }];
    },
  };
  const redraw = play(app, mode, signal);
  if (date !== today()) return;

  // At midnight, a fleet that has not been fired at gives way to the new one.
  watchDate(() => {
    if (hasShots(store.read(slot)?.save ?? '')) return;
    replaceFragment(`daily/${today()}`);
    app.reopen();
  }, signal);
}
