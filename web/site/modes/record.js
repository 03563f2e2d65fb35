// The player's record, at #record.
import { latestAims } from '../state/aims.js';
import { daysOf, monthAfter } from '../state/calendar.js';
import { addDays, today, watchDate } from '../state/dates.js';
import { longestStreak, readRecord, scoresOf, streak } from '../state/record.js';
import { soon } from '../state/soon.js';
import { resultTables } from '../text/record.js';
import { replaceFragment } from '../ui/address.js';
import { mountRecord } from '../ui/screens/record.js';
import { battleCard, fleetCard, puzzleCard, yesterdayToDo } from './cards.js';
import { dayInAddress } from './days.js';
/** @import { Day } from '../state/calendar.js' */
/** @import { Mode } from './tabs.js' */

/** @type {Mode} */
export function openRecord(app, signal) {
  const { engine, store } = app;
  const { named = today() } = dayInAddress(store, 'record');
  /** The date whose cards show, and so whose month. It is in the address, so that Back returns to it. */
  let chosen = named > today() ? today() : named;

  /** @param {string} date */
  function choose(date) {
    chosen = date > today() ? today() : date;
    replaceFragment(chosen === today() ? 'record' : `record/${chosen}`);
    draw();
  }

  function draw() {
    const record = readRecord(store);
    const days = daysOf(store, chosen.slice(0, 7));
    const day = /** @type {Day} */ (days.find(({ date }) => date === chosen));
    const aimed = latestAims(store);
    const longest = longestStreak(record);
    const isEmpty = record.scores.length === 0 && longest === 0;
    drawScreen({
      ...{ isEmpty, days, chosen, longest },
      today: today(),
      streak: streak(record),
      cards: [
        ...(chosen === today() ? yesterdayToDo(app) : []),
        puzzleCard(app, day),
        fleetCard(store, day),
        ...(isEmpty ? [battleCard()] : []),
      ],
      aimed: aimed && { ...aimed, rules: engine.rules(aimed.rules) },
      tables: resultTables(scoresOf(record), engine.rules),
    });
  }

  const turnMonth = (/** @type {1 | -1} */ step) => choose(`${monthAfter(chosen.slice(0, 7), step)}-01`);
  const drawScreen = mountRecord(
    app.stage,
    { choose, turnMonth, turnWeek: (step) => choose(addDays(chosen, 7 * step)) },
    signal,
  );
  store.watch(null, soon(draw, signal), signal);
  watchDate(draw, signal);
  draw();
  app.stage.readOut();
}
