// The player's record, at #record.
import { battleCard, dailyCard, yesterdayToDo } from '../play/cards.js';
import { dailiesOf } from '../play/days.js';
import { dayInAddress } from '../play/days.open.js';
import { latestAims, workOutAims } from '../review/aims.js';
import { replaceFragment } from '../shell/address.js';
import { soon } from '../shell/soon.js';
import { addDays, today, watchDate } from '../storage/dates.js';
import { longestStreak, readRecord, scoresOf, streak } from '../storage/record.js';
import { anySlot } from '../storage/store.js';
import { daysOf, monthAfter } from './calendar.js';
import { mountRecord } from './screen.js';
import { resultTables } from './sentences.js';
/** @import { Mode } from '../shell/app.js' */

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
    const days = daysOf(app, chosen.slice(0, 7));
    const aimed = latestAims(store);
    const longest = longestStreak(record);
    const isEmpty = record.scores.length === 0 && longest === 0;
    drawScreen({
      ...{ isEmpty, days, chosen, longest },
      today: today(),
      streak: streak(record),
      cards: [
        ...(chosen === today() ? yesterdayToDo(app) : []),
        ...dailiesOf(app).map((daily) => dailyCard(app, daily, chosen)),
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
  store.watch(anySlot, soon(draw, signal), signal);
  watchDate(draw, signal);
  draw();
  app.stage.readOut();
  workOutAims(app); // A restore may have brought games whose aim is not known yet.
}
