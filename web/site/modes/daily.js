// One fleet for each date. Every date keeps its game.
import { hasShots } from '../engine/engine.js';
import { isDate, today, watchDate } from '../state/dates.js';
import { beginDaily, currentDaily, earlierDaily } from '../state/games.js';
import { readRecord, streak } from '../state/record.js';
import { rivalScore } from '../state/review.js';
import { dailyResult, leads, openings, rivalLine } from '../text/modes.js';
import { dateName } from '../text/words.js';
import { fragment, linkTo, replaceFragment, reviewed } from '../ui/address.js';
import { play } from './play.js';

/** @type {Mode} */
export function openDaily(app, signal) {
  const { engine, store } = app;
  const date = chooseDate(store);
  beginDaily(app, date);
  /**
   * The hard computer's score, once it has been asked for and counted.
   * @type {number | undefined}
   */
  let rival;
  let asked = false;

  /** @param {State} state */
  async function countRival(state) {
    asked = true;
    rival = await rivalScore(engine, state, signal);
    redraw?.();
  }

  /** @type {GameMode} */
  const mode = {
    slot: `daily/${date}`,
    place: `daily/${date}`,
    opening: openings.daily(date),
    caption: dateName(date),
    ending({ state }) {
      if (!asked) countRival(state);
      return { remark: rival ? rivalLine(rival) : '', streak: streak(readRecord(store)) };
    },
    result: ({ game, state }) => dailyResult({ date, game, state, rival, link: linkTo('daily') }),
    leads() {
      if (date !== today()) return [{ ...leads.today(streak(readRecord(store))), place: `daily/${today()}` }];
      const earlier = earlierDaily(store);
      if (!earlier) return [];
      return [{ ...leads.earlier(earlier.date, engine.state(earlier.game.save)), place: `daily/${earlier.date}` }];
    },
  };
  const redraw = play(app, mode, signal);

  // At midnight, a fleet that has not been fired at gives way to the new one.
  watchDate(() => {
    if (hasShots(store.read(mode.slot)?.save ?? '')) return;
    replaceFragment(`daily/${today()}`);
    app.reopen();
  }, signal);
}

/**
 * The address can name today, or a date that has a game here.
 * @param {Store} store
 */
function chooseDate(store) {
  const [named = ''] = fragment().match(/\d{4}-\d\d-\d\d/) ?? [];
  if (isDate(named) && (named !== today() || reviewed()) && store.read(`daily/${named}`)) return named;
  // The plain address is the one to bookmark, as it always leads to the current fleet.
  replaceFragment('daily');
  return named === today() ? named : currentDaily(store);
}
