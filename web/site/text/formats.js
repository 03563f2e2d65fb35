// How a language writes numbers, dates, lists and cells.

/** The engine's letters, which a language may replace with its own. */
export const latin = 'ABCDEFGHIJ';

/**
 * @param {string} locale
 * @param {string} letters Of the board's lines.
 */
export function createFormats(locale, letters) {
  /** @type {(options: Intl.NumberFormatOptions) => (n: number) => string} */
  const numbers = (options) => new Intl.NumberFormat(locale, options).format;
  /**
   * Making a format is slow, so each is made once, when it is first needed.
   * @type {(options: Intl.DateTimeFormatOptions) => (time: number) => string}
   */
  const times = (options) => {
    /** @type {Intl.DateTimeFormat | undefined} */
    let format;
    return (time) => (format ??= new Intl.DateTimeFormat(locale, options)).format(time);
  };
  /** @type {(options: Intl.DateTimeFormatOptions) => (date: string) => string} */
  const dates = (options) => {
    const inUtc = times({ ...options, timeZone: 'UTC' });
    return (date) => inUtc(Date.parse(date));
  };

  const number = numbers({ maximumFractionDigits: 2 });
  const percent = numbers({ style: 'percent' });
  const withYear = dates({ day: 'numeric', month: 'long', year: 'numeric' });
  const withoutYear = dates({ day: 'numeric', month: 'long' });
  const plurals = new Intl.PluralRules(locale);
  const lists = new Intl.ListFormat(locale);
  const cell = (/** @type {string} */ name) => name.replace(/[A-J]/, (letter) => letters[latin.indexOf(letter)]);

  return {
    plural: (/** @type {number} */ n) => plurals.select(n),
    list: (/** @type {string[]} */ items) => lists.format(items),
    /** @type {Record<string, (value: any) => string>} */
    styles: {
      number,
      // Only a certainty reads 0% or 100%.
      percent(chance) {
        if (chance > 0 && chance < 0.005) return `<${percent(0.01)}`;
        return chance < 1 && chance >= 0.995 ? `>${percent(0.99)}` : percent(chance);
      },
      date: withYear,
      day: (date) => (date.startsWith(`${new Date().getFullYear()}`) ? withoutYear(date) : withYear(date)),
      month: dates({ month: 'long', year: 'numeric' }),
      weekday: dates({ weekday: 'short' }),
      time: times({ timeStyle: 'short' }),
      duration: (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`,
      cell,
      cells: (ship) => ship.map(cell).join('-'),
    },
  };
}
