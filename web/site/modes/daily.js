// The Daily tab: one fleet for each date.
import { fleetProgress } from '../state/calendar.js';
import { beginDaily, currentDaily, earlierDaily, scoreDaily } from '../state/dailies.js';
import { today, watchDate } from '../state/dates.js';
import { readRecord, streak } from '../state/record.js';
import { say, sayAll, sentences, write } from '../text/say.js';
import { canYouBeat, dailyResult } from '../text/sharing.js';
import { goTo, linkTo, replaceFragment, reviewed } from '../ui/address.js';
import { share } from '../ui/share.js';
import { dailiesToDo, fleetCard } from './cards.js';
import { dayInAddress, streakRemark } from './days.js';
import { play } from './play.js';
/** @import { DailyGame } from '../state/dailies.js' */
/** @import { GameMode } from './play.js' */
/** @import { Mode } from './tabs.js' */

/** @type {Mode} */
export function openDaily(app, signal) {
  const { store, stage } = app;
  const { named, problem } = dayInAddress(store, 'daily');
  if (problem) return app.redirect(problem, 'daily');

  const date = named ?? currentDaily(store);
  const place = `daily/${date}`;
  // The plain address is the one to bookmark, as it always leads to the current fleet.
  if (!named || (named === today() && !reviewed().id)) replaceFragment('daily');
  /** @type {ReturnType<typeof scoreDaily> | undefined} */
  let scoring;

  function score() {
    scoring ??= scoreDaily(app, date, signal).then((result) => {
      if (!signal.aborted) stage.readOut();
      return result;
    });
    return scoring;
  }

  /** @type {(title: string, text: string) => void} */
  const send = (title, text) => share({ title, text, link: linkTo(place) }, signal);

  /** @type {GameMode['ending']} */
  function ending({ game, state: { shots }, rules }, usual) {
    const { help, aim, hardScore } = /** @type {DailyGame} */ (game);
    const played = { date, help, shots };
    const result = aim !== undefined && hardScore ? { aim, hardScore } : undefined;
    if (!result) score();
    const shareResult = async () =>
      send(say('daily.yourResult'), dailyResult({ ...played, ...(result ?? (await score())) }));
    const challenge = sentences(say('daily.challenge', played), canYouBeat(rules, shots));
    return {
      ...sayAll(result ? 'daily.ending' : 'daily.counting', { ...played, ...result }),
      remark: streakRemark(game, date) || '',
      streak: streak(readRecord(store)),
      choices: [
        { label: say('daily.share'), action: shareResult },
        usual.review,
        { ...usual.challenge, action: () => send(say('challenge.shareTitle'), challenge) },
      ],
    };
  }

  /** The way between today's fleet and an earlier one. */
  const otherFleet = () => {
    const other = date === today() ? earlierDaily(store)?.date : today();
    return other ? [fleetCard(store, { date: other, fleet: fleetProgress(store, other) })] : [];
  };

  /** @type {GameMode} */
  const mode = {
    kind: beginDaily(app, date),
    shows: { opening: say('daily.fleetOf', { date }), caption: write(date, 'date') },
    place,
    ending,
    days: () => ({ date, latest: today() }),
    openDay: (day) => goTo(`daily/${day}`),
    linkCards: ({ state }) => (state.winner ? dailiesToDo(app) : otherFleet()),
  };
  play(app, mode, signal);
  if (date !== today()) return;

  // At midnight, a fleet that has not been fired at gives way to the new one.
  watchDate(() => {
    if (store.read(`daily/${date}`)?.standing.shots) return;
    replaceFragment(`daily/${today()}`);
    app.reopen();
  }, signal);
}
