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
