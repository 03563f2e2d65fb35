// Calendar dates, written as 2027-01-31. They sort as text.

/** Milliseconds in a day of UTC, in which bare dates are read. */
const day = 24 * 60 * 60 * 1000;

/** The player's local date. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => `${part}`.padStart(2, '0')).join('-');
}

/**
 * @param {string} date
 * @param {number} days
 */
export function addDays(date, days) {
  return new Date(Date.parse(date) + days * day).toISOString().slice(0, 10);
}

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
