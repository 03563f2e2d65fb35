// The choice of another day, for either daily.
import { byId, connectFold, fieldById, onSubmit } from '../shell/dom.js';

/** @typedef {{ date: string, latest: string }} Days The day that shows, and the latest that can be chosen. */

/**
 * @param {() => Days | undefined} read
 * @param {(date: string) => void} open
 */
export function offerDays(read, open) {
  const box = fieldById('day');
  connectFold(byId('show-days'), () => {
    box.value = read()?.date ?? '';
    box.max = read()?.latest ?? '';
    box.focus();
  });
  onSubmit(byId('days'), () => open(box.value));
}
