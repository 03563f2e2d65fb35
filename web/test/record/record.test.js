import assert from 'node:assert/strict';
import { test } from 'node:test';
import { history } from '../support/history.js';
import { engine, setDate, site, tabWith } from '../support/site.js';
import { classic, sample } from '../support/stored.js';

const { latestAims } = await site('review/aims.js');
const { daysOf, monthAfter } = await site('record/calendar.js');
const { countResult, levelToTry, longestStreak, readRecord, scoresOf, streak } = await site('storage/record.js');
const { makeBackup } = await site('storage/backup.js');
const { openBackup } = await site('storage/backup-reader.js');
const { runAtOnce } = await site('storage/migration.js');
const { resultTables } = await site('record/sentences.js');
const { dailyResult } = await site('play/ending.sentences.js');

test('either daily keeps the one streak, and a day to come is in none', (t) => {
  setDate(t, '2026-12-29');
  const record = readRecord(tabWith(history()).store);
  assert.deepEqual([streak(record), longestStreak(record)], [3, 5]);
  setDate(t, '2026-12-03');
  assert.deepEqual([streak(record), longestStreak(record)], [3, 3]);
});

test('the calendar has each day of a month, and tells a late finish from one in time', () => {
  const tab = tabWith(history());
  const days = daysOf(tab, '2026-12').map(({ fleet, puzzle }) => `${fleet} ${puzzle}`);
  assert.deepEqual(days.slice(23), [
    'open open',
    'late open',
    'open done',
    'done done',
    'open done',
    'open open',
    'open open',
    'open open',
  ]);
  assert.deepEqual(
    ['2028-02', '2027-02', '2026-12-25'].map((start) => daysOf(tab, start).length),
    [29, 28, 1],
  );
  assert.deepEqual(
    [monthAfter('2026-12', 1), monthAfter('2027-03', -1), monthAfter('2027-01', 1)],
    ['2027-01', '2027-02', '2027-02'],
  );
});

test('results are listed by rules and level, and puzzles by size', () => {
  const tables = resultTables(scoresOf(readRecord(tabWith(history()).store)), engine.rules);
  assert.deepEqual(
    tables.map(({ title, rows }) => [title, ...rows.map(({ name, figure }) => `${name} ${figure}`)]),
    [
      ['Classic', 'Easy 5–0', 'Normal 7–4', 'Hard 3–6'],
      ['Best puzzle times', '6×6, easy 1:35', '10×10, hard 12:34'],
      ['Best scores on your own', 'Daily fleet 46 shots'],
    ],
  );
});

test('a week in version 3 opens whole', (t) => {
  setDate(t, '2026-12-27');
  const week = sample('storage-v3-week');
  const tab = tabWith(week);
  tab.upgrade();
  const { record, ...others } = week;
  for (const [slot, { version, ...value }] of Object.entries(others))
    assert.deepEqual(tab.store.read(slot), value, `${slot} ${version}`);
  assert.deepEqual(new Set(scoresOf(readRecord(tab.store))), new Set(record.scores));
  assert.deepEqual([streak(readRecord(tab.store)), tab.troubles], [6, []]);
  assert.deepEqual(daysOf(tab, '2026-12-27'), [{ date: '2026-12-27', fleet: 'open', puzzle: 'begun' }]);
});

test('the chart of aim is of the rules played most', () => {
  const { aims } = history();
  aims.games.push({ id: 'x', rules: engine.rules('8x8').spelling, aim: 0.1 });
  assert.equal(latestAims(tabWith({ aims }).store).aims.at(-1), 0.91);
  assert.equal(latestAims(tabWith({}).store), undefined);
});

test('three wins in a row at a level offer the next, and that is in the backup', (t) => {
  setDate(t, '2027-01-05');
  const { store } = tabWith({});
  const offers = ['easy', 'easy', 'lost', 'easy', 'easy', 'easy', 'hard', 'expert', 'expert', 'expert'].map(
    (name, n) => {
      const level = name === 'lost' ? 'easy' : name;
      const result = { id: `${n}`, won: name !== 'lost', shots: 50, help: [] };
      for (const mode of ['battle', 'battle', 'mini']) countResult(store, { mode, rules: classic, level }, result);
      return levelToTry(readRecord(store), level) ?? '-';
    },
  );
  assert.equal(offers.join(' '), '- - - - - normal - - - -');
  const { slots } = runAtOnce(openBackup(tabWith({}), makeBackup(store).text));
  assert.deepEqual(slots.record.run, { level: 'expert', wins: 3, since: Date.now() });
});

test('a daily’s result leads with aim, and leaves room for its link in five lines', () => {
  assert.deepEqual(dailyResult({ date: '2026-12-25', help: [], shots: 71, aim: 0.84, hardScore: 55 }).split('\n'), [
    'Battleship daily, 25 December 2026',
    'Aim: 84% ●●●●●●●●○○',
    '71 shots, no odds or hints (hard computer: 55)',
  ]);
});
