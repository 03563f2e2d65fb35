import assert from 'node:assert/strict';
import { test } from 'node:test';
import { history } from '../support/history.js';
import { site, tabWith } from '../support/site.js';
import { mini } from '../support/stored.js';

const { runsOf } = await site('storage/date-runs.js');
const { addDays } = await site('storage/dates.js');
const { addRecord } = await site('storage/record.js');
const { isTimeToOfferCopy, isTimeToPersist, putOffOffer } = await site('shell/keeping.js');
const { weekOf } = await site('record/calendar.js');

/** The days of two months of daily play on which a copy is offered. */
function offers(answer) {
  const tab = tabWith({});
  return Array.from({ length: 60 }, (_, n) => n + 1).filter((day) => {
    addRecord(tab.store, { days: runsOf([addDays('2027-01-01', day)]) });
    if (!isTimeToOfferCopy(tab)) return false;
    putOffOffer(tab, answer);
    return true;
  });
}

test('a copy is offered for each unsaved week, and after a No only when there is twice as much to lose', () => {
  assert.deepEqual(offers('saved'), [7, 14, 21, 28, 35, 42, 49, 56]);
  assert.deepEqual(offers('declined'), [7, 14, 28, 56]);
});

test('a rival is worth a copy', () => {
  const tab = tabWith({ friends: history().friends, 'device/a': history()['device/a'] });
  assert.ok(isTimeToOfferCopy(tab));
  putOffOffer(tab, 'saved');
  assert.ok(!isTimeToOfferCopy(tab));
});

test('the browser is asked to keep the storage once there is a result, and again unless it prompts the player', () => {
  assert.ok(!isTimeToPersist(tabWith({ mini: mini() }).store, { prompts: false }));
  for (const prompts of [false, true]) {
    const { store } = tabWith({ record: history().record });
    assert.deepEqual(
      [1, 2].map(() => isTimeToPersist(store, { prompts })),
      [true, !prompts],
    );
  }
});

test('the calendar’s week begins as it does in the browser’s region', () => {
  const firstDays = ['en-US', 'es-MX', 'en-GB', 'de', 'ar-EG'].map((locale) => new Date(weekOf(locale)[0]).getUTCDay());
  assert.deepEqual(firstDays, [0, 0, 1, 1, 6]);
});
