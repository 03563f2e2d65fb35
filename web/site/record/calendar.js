// The days and weeks of the record's calendar.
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

// The day on which a week begins, by region, as in the Unicode CLDR. Not every browser that we support can tell it.
const fromSunday =
  'AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW';
const fromSaturday = 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY';

/**
 * The dates of some week, from its first day.
 * @param {string} locale The browser's, such as en-US.
 */
export function weekOf(locale) {
  const region = locale.match(/-([A-Z]{2})\b/)?.[1] ?? 'none';
  const monday = 15; // of January 2024
  const first = monday - (fromSunday.includes(region) ? 1 : fromSaturday.includes(region) ? 2 : 0);
  return Array.from({ length: 7 }, (_, n) => `2024-01-${first + n}`);
}
