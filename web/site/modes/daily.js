// One fleet for each date. Every date keeps its game.
import { hasShots } from '../engine/engine.js';
import { isDate, latestDate, today, watchDate } from '../state/dates.js';
import { beginDaily, currentDaily, earlierDaily } from '../state/games.js';
import { isLate, readRecord, streak } from '../state/record.js';
import { rivalScore } from '../state/review.js';
import { dailyRefused, leads, openings, rivalLine, streakRemark } from '../text/modes.js';
import { dailyChallenge, dailyResult, labels } from '../text/sharing.js';
import { dateName, sentences } from '../text/words.js';
import { fragment, goTo, linkTo, replaceFragment, reviewed } from '../ui/address.js';
import { share } from '../ui/share.js';
import { play } from './play.js';

/** @type {Mode} */
export function openDaily(app, signal) {
  const { engine, store } = app;
  const [, named] = fragment().match(/^daily\/([\d-]*\d)/i) ?? [];
  if (named && !isDate(named)) return app.turnBack(dailyRefused(), 'daily');
  if (named > latestDate() && !store.read(`daily/${named}`)) return app.turnBack(dailyRefused(named), 'daily');

  const date = named ?? currentDaily(store);
  /** @type {GameSlot} */
  const slot = `daily/${date}`;
  // The plain address is the one to bookmark, as it always leads to the current fleet.
  if (!named || (named === today() && !reviewed().id)) replaceFragment('daily');
  beginDaily(app, date);
  /**
   * The hard computer's score, once it has been asked for and counted.
   * @type {number | undefined}
   */
  let rival;
  let asked = false;

  /** @param {string} save */
  async function countRival(save) {
    asked = true;
    rival = await rivalScore(engine, save, signal);
    redraw?.();
  }

  /** @type {(title: string, text: string) => void} */
  const send = (title, text) => share({ title, text, link: linkTo(slot) }, signal);

  /** @type {GameMode} */
  const mode = {
    slot,
    place: slot,
    opening: openings.daily(date),
    caption: dateName(date),
    ending({ game, state }, usual) {
      if (!asked) countRival(game.save);
      return {
        remark: sentences(
          !!rival && rivalLine(rival),
          streakRemark(date, { early: date > today(), late: isLate(game, date) }),
        ),
        streak: streak(readRecord(store)),
        choices: [
          { label: labels.shareResult, action: () => send(labels.result, dailyResult({ date, game, state, rival })) },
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
