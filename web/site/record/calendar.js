// The days of the record's calendar.
import { dailiesOf, progressOf } from '../play/days.js';
import { addDays } from '../storage/dates.js';
import { readRecord } from '../storage/record.js';
/** @import { Page } from '../shell/app.js' */
/** @import { Daily, Progress } from '../shell/feature.js' */

/** @typedef {{ date: string } & Partial<Record<Daily['name'], Progress>>} Day */

/**
 * @param {Page} page
 * @param {string} start Of the dates wanted: a month such as 2027-05, or one whole date.
 * @returns {Day[]}
 */
export function daysOf(page, start) {
  const record = readRecord(page.store);
  const first = `${start}-01`.slice(0, 10);
  const dates = Array.from({ length: 31 }, (_, n) => addDays(first, n)).filter((date) => date.startsWith(start));
  return dates.map((date) => {
    const progress = dailiesOf(page).map((daily) => [daily.name, progressOf(page.store, daily, date, record)]);
    return { date, ...Object.fromEntries(progress) };
  });
}

/**
 * @param {string} month Such as 2027-05.
 * @param {1 | -1} step
 */
export const monthAfter = (month, step) => addDays(`${month}-15`, 30 * step).slice(0, 7);
