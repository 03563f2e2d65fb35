// The daily fleet: one for each date.
import { goTo, linkTo, replaceFragment, reviewed } from '../shell/address.js';
import { share } from '../shell/share.js';
import { today, watchDate } from '../storage/dates.js';
import { readRecord, streak } from '../storage/record.js';
import { say, sayAll, sentences, write } from '../text/say.js';
import { dailiesToDo, dailyCard, dailyFleet } from './cards.js';
import { beginDaily, currentDaily, earlierDaily, scoreDaily } from './dailies.js';
import { dayInAddress, streakRemark } from './days.open.js';
import { canYouBeat, dailyResult } from './ending.sentences.js';
import { play } from './open.js';
/** @import { Mode } from '../shell/app.js' */
/** @import { DailyGame } from './dailies.js' */
/** @import { GameMode } from './open.js' */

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
        { label: say('ending.challenge'), action: () => send(say('challenge.shareTitle'), challenge) },
      ],
    };
  }

  /** The way between today's fleet and an earlier one. */
  const otherFleet = () => {
    const other = date === today() ? earlierDaily(store)?.date : today();
    return other ? [dailyCard(app, dailyFleet, other)] : [];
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
