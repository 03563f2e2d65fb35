// Dates, the daily fleet and the streak, in a time zone far from UTC.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine, setDate, site, tabWith } from '../support/site.js';
import { christmas, fire, results } from '../support/stored.js';

process.env.TZ = 'Pacific/Auckland';

const { frontCards } = await site('play/cards.js');
const { beginDaily, currentDaily, earlierDaily } = await site('play/dailies.js');
const { isDate, latestDate, today } = await site('storage/dates.js');
const { isLate, readRecord, streak } = await site('storage/record.js');
const { write } = await site('text/say.js');
const { dailyResult } = await site('play/ending.sentences.js');

function at(t, time) {
  t.mock.timers.reset();
  t.mock.timers.enable({ apis: ['Date'], now: new Date(time) });
}

const play = (tab, date, cells) => fire(tab, beginDaily(tab, date), cells);
const streakOf = ({ store }) => streak(readRecord(store));
const withDays = (...days) => tabWith({ record: { version: 3, scores: [], counted: [], days } });

test('the daily follows the local date, and can be finished after midnight', (t) => {
  const tab = tabWith({});
  at(t, '2026-12-25T00:30');
  assert.deepEqual(engine.fleets(play(tab, currentDaily(tab.store), ['J10']).save).enemy, christmas);
  at(t, '2026-12-26T00:30');
  assert.equal(currentDaily(tab.store), '2026-12-25');
  assert.equal(frontCards(tab)[0].place, 'daily/2026-12-25');
  assert.equal(play(tab, '2026-12-25').standing.shots, 21);
  assert.equal(currentDaily(tab.store), '2026-12-25', 'its ending stays on the day that it ends');

  const { standing, help } = play(tab, today());
  assert.deepEqual([currentDaily(tab.store), streakOf(tab)], ['2026-12-26', 2]);
  assert.equal(readRecord(tab.store).scores[0].best, 20);
  assert.match(
    dailyResult({ date: today(), help, shots: standing.shots, aim: 1, hardScore: 55 }),
    /20 shots, no odds or hints/,
  );
});

test('a date is written as itself in any time zone', (t) => {
  t.after(() => (process.env.TZ = 'Pacific/Auckland'));
  for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    process.env.TZ = zone;
    assert.equal(write('2026-12-25', 'date'), '25 December 2026');
  }
});

test('a day missed ends the streak', (t) => {
  const tab = withDays('2026-12-22', '2026-12-23');
  setDate(t, '2026-12-25');
  play(tab, today());
  assert.equal(streakOf(tab), 1);
  setDate(t, '2026-12-26');
  assert.equal(currentDaily(tab.store), '2026-12-26');
});

test('a result from just before midnight is on offer just after', (t) => {
  const tab = tabWith({});
  at(t, '2026-12-25T23:57');
  play(tab, today());
  at(t, '2026-12-26T00:01');
  assert.deepEqual([currentDaily(tab.store), earlierDaily(tab.store).date], ['2026-12-26', '2026-12-25']);
});

test('a week later Daily opens on today’s fleet, with a way back to the unfinished one', (t) => {
  const tab = withDays('2026-12-24');
  setDate(t, '2026-12-25');
  play(tab, today(), ['J10', 'A7']);
  setDate(t, '2027-01-01');
  assert.deepEqual([currentDaily(tab.store), earlierDaily(tab.store).date], ['2027-01-01', '2026-12-25']);
  play(tab, '2026-12-25');
  assert.deepEqual([results(tab, 'daily'), streakOf(tab)], [[1, 0], 0]);
});

test('a date has one result, even after a flight west', (t) => {
  const tab = tabWith({});
  at(t, '2027-03-11T01:00');
  play(tab, today());
  at(t, '2027-03-10T20:00');
  assert.equal(currentDaily(tab.store), '2027-03-10');
  at(t, '2027-03-11T09:00');
  assert.ok(tab.store.read(beginDaily(tab, currentDaily(tab.store)).slot).ended);
  assert.deepEqual(results(tab, 'daily'), [1, 0]);
});

test('a date can be played once it has begun somewhere, and joins the streak when it comes', (t) => {
  const tab = withDays('2026-12-24');
  at(t, '2026-12-24T22:59');
  assert.equal(latestDate(), '2026-12-24');
  at(t, '2026-12-24T23:00');
  play(tab, latestDate());
  assert.equal(streakOf(tab), 1);
  at(t, '2026-12-25T08:00');
  assert.deepEqual([tab.store.read(`daily/${currentDaily(tab.store)}`).standing.shots, streakOf(tab)], [20, 2]);
});

test('an earlier day keeps its result, and mends no streak', (t) => {
  const tab = withDays('2026-12-24', '2026-12-26');
  setDate(t, '2026-12-26');
  assert.ok(isLate(play(tab, '2026-12-25'), '2026-12-25'));
  assert.deepEqual([streakOf(tab), currentDaily(tab.store)], [1, '2026-12-26']);
  assert.equal(tab.store.read(beginDaily(tab, '2026-12-25').slot).standing.winner, 'player');
});

test('only a whole date that exists is one', () => {
  assert.deepEqual(['2028-02-29', '2026-12-2', '2026-02-30', '2026-99-99', 5].filter(isDate), ['2028-02-29']);
});

test('the streak is the run of dates that today can extend', (t) => {
  setDate(t, '2027-03-10');
  for (const [days, length] of [
    ['', 0],
    ['2027-03-01 2027-03-02', 0],
    ['2027-03-08 2027-03-09', 2],
    ['2028-03-07 2027-03-08 2027-03-09 2027-03-10', 3], // the clock was once a year ahead
    ['2027-03-11 2027-03-09 2027-03-10', 2], // tomorrow's counts when its date comes
    ['2027-03-07 2027-03-09 2027-03-10', 2],
  ]) {
    assert.equal(streakOf(withDays(...days.split(' ').filter(Boolean))), length, days);
  }
});
