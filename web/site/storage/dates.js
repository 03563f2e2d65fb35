// Calendar dates, written as 2027-01-31. They sort as text.

/** Milliseconds in a day of UTC, in which bare dates are read. */
const day = 24 * 60 * 60 * 1000;

/** How far the first time zone is ahead of UTC. */
const firstZone = (14 / 24) * day;

/**
 * The player's local date at a time.
 * @param {number} time
 */
export function dateOf(time) {
  const then = new Date(time);
  const parts = [then.getFullYear(), then.getMonth() + 1, then.getDate()];
  return parts.map((part) => `${part}`.padStart(2, '0')).join('-');
}

export const today = () => dateOf(Date.now());

/** The latest date that has begun anywhere. */
export const latestDate = () => new Date(Date.now() + firstZone).toISOString().slice(0, 10);

/**
 * @param {string} date
 * @param {number} days
 */
export function addDays(date, days) {
  return new Date(Date.parse(date) + days * day).toISOString().slice(0, 10);
}

/**
 * How many days there are from one date to another, both included.
 * @type {(first: string, last: string) => number}
 */
export const countDays = (first, last) => (Date.parse(last) - Date.parse(first)) / day + 1;

/** @param {unknown} value */
export function isDate(value) {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  return !Number.isNaN(Date.parse(value)) && addDays(value, 0) === value;
}

/**
 * Looks at the clock each second, since one timer set for midnight would be
 * wrong after a sleep or a change of time zone.
 * @param {() => void} onNewDate
 * @param {AbortSignal} signal
 */
export function watchDate(onNewDate, signal) {
  let date = today();
  const timer = setInterval(() => {
    if (date === today()) return;
    date = today();
    onNewDate();
  }, 1000);
  signal.addEventListener('abort', () => clearInterval(timer));
}
