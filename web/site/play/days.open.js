// What the daily fleet and the daily puzzle share: the date in an address, and what it means for the streak.
import { fragment } from '../shell/address.js';
import { isDate, latestDate, today } from '../storage/dates.js';
import { isLate } from '../storage/record.js';
import { say } from '../text/say.js';
/** @import { Store } from '../storage/store.js' */

/** Calendars disagree about dates before this. */
const earliest = '1900-01-01';

/**
 * The date that the address names after its tab, if any, and why it cannot be opened, if it cannot.
 * @param {Store} store
 * @param {'daily' | 'puzzle' | 'record'} tab
 * @returns {{ named?: string, problem?: string }}
 */
export function dayInAddress(store, tab) {
  const [, named] = fragment().match(/^\w+\/([\d-]*\d|\w+)/) ?? [];
  if (!named) return {};
  if (!isDate(named) || named < earliest) return { problem: say('daily.badDate', { tab }) };
  const isTooEarly = named > latestDate() && store.slots(`${tab}/${named}`).length === 0;
  return isTooEarly ? { problem: say('daily.notBegun', { tab, date: named }) } : { named };
}

/**
 * Why a finished daily is not in the streak, if it is not.
 * @param {{ begun?: string }} played
 * @param {string} date
 */
export const streakRemark = (played, date) =>
  date > today() ? say('daily.early', { date }) : isLate(played, date) && say('daily.late');
