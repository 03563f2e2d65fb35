// What the player has done with each day's dailies. It replays nothing.
import { runAt } from '../storage/date-runs.js';
import { readRecord } from '../storage/record.js';
/** @import { Page } from '../shell/app.js' */
/** @import { Daily, Progress } from '../shell/feature.js' */
/** @import { Records } from '../storage/record.js' */
/** @import { Store } from '../storage/store.js' */

/** @type {(page: Page) => Daily[]} */
export const dailiesOf = ({ features }) => features.flatMap(({ daily }) => daily ?? []);

/**
 * @param {Store} store
 * @param {Daily} daily
 * @param {string} date
 * @param {Records} [record] If it has been read already.
 * @returns {Progress}
 */
export function progressOf(store, daily, date, record = readRecord(store)) {
  if (runAt(daily.daysKept(record), date)) return 'done';
  const { isBegun, isOver } = daily.outline(store, date);
  return isOver ? 'late' : isBegun ? 'begun' : 'open';
}

/** @type {(progress: Progress) => boolean} */
export const isFinished = (progress) => progress === 'done' || progress === 'late';
