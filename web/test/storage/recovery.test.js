// Values outside the slots: those of version 1, and those that were set aside.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openTab, setDate, site, tabWith } from '../support/site.js';
import * as games from '../support/stored.js';

const { readRecord, scoresOf, streak } = await site('storage/record.js');
const { portableSlots } = await site('storage/merge.js');

const { asVersion, battle, christmas, classic, daily, fleet, mini, mistyped, results, sample, sampleText } = games;
const version1 = sample('storage-v1');
const nothing = { offers: [], unreadable: [] };

test('version 1 becomes what the sample of version 2 does, once, and is left in place', () => {
  const tab = tabWith(version1);
  const before = [...tab.storage.texts];
  for (let visit = 0; visit < 2; visit++) assert.deepEqual(tab.visit(), nothing);
  assert.deepEqual(portableSlots(openTab(tab.storage).store), portableSlots(reopened(sample('storage-v2')).store));
  assert.deepEqual([...tab.storage.texts].slice(0, before.length), before);
  assert.deepEqual(tab.troubles, []);

  tab.store.write('battle', null);
  tab.visit();
  assert.equal(tab.store.read('battle'), null);
});

function reopened(slots) {
  const tab = tabWith(slots);
  tab.visit();
  return openTab(tab.storage);
}

test('what version 2 took from version 1 is not taken again', () => {
  const after = JSON.parse(sampleText('storage-v2-after-v1').replaceAll('/some/path/', '/sea/'));
  const tab = tabWith(version1);
  tab.storage.fill({ ...after, record: { ...after.record, counted: [] } });
  for (let visit = 0; visit < 2; visit++) assert.deepEqual(tab.visit(), nothing);
  assert.deepEqual(results(tab, 'mini'), [2, 0]);
  assert.equal(tab.store.read('battle'), null);
  assert.equal(tab.store.read('mini').id, after.mini.id);
});

test('a record does not double where there is no room to note that it was taken', () => {
  const { storage } = tabWith(version1);
  storage.takes = (key) => !key.endsWith('local/taken');
  for (let visit = 0; visit < 3; visit++) openTab(storage).visit();
  assert.deepEqual(results(openTab(storage), 'mini'), [1, 0]);
});

test('whatever version 1 holds, only its own slot can be lost', () => {
  for (const [name, value] of Object.entries(version1)) {
    for (const wrong of mistyped(value)) {
      const tab = tabWith({ mini: version1.mini });
      tab.storage.setItem(`battleship:/sea/:${name}`, JSON.stringify(wrong));
      assert.deepEqual(
        tab.visit().unreadable.filter((slot) => slot !== name),
        [],
      );
      assert.ok(name === 'mini' || tab.store.read('mini'));
      for (const slot of tab.store.slots()) assert.ok(openTab(tab.storage).store.read(slot), JSON.stringify(wrong));
    }
  }
  for (const wrong of [{ scores: 5 }, { counted: [] }, { streak: { date: '2026-12-25', days: 1e9 } }]) {
    assert.deepEqual(tabWith({ record: { ...version1.record, ...wrong } }).visit().unreadable, ['record']);
  }
});

test('a damaged slot of version 1 is told of once', () => {
  const tab = tabWith({ ...version1, challenge: { ...version1.challenge, code: [] } });
  assert.deepEqual([tab.visit().unreadable, tab.visit().unreadable], [['challenge'], []]);
  assert.ok(tab.store.read('mini') && tab.store.read('battle'));
});

test('a streak, an arranged fleet and an uncounted win come over from version 1', (t) => {
  setDate(t, '2026-12-25');
  const tab = tabWith({
    record: { ...version1.record, streak: { date: '2026-12-24', days: 9 } },
    daily: asVersion(1, daily(christmas.flat()), { date: '2026-12-25' }),
    setup: { version: 1, rules: 'classic', level: 'easy', fleet: fleet.map((ship) => ship.join('-')).join(' ') },
  });
  tab.visit();
  assert.equal(streak(readRecord(tab.store)), 10);
  assert.deepEqual(results(tab, 'daily'), [1, 0]);
  assert.deepEqual(tab.store.read('setup').fleets, { [classic]: [fleet] });
});

test('the wins of version 1 are added to those that are here', () => {
  const score = { mode: 'battle', rules: classic, level: 'normal', losses: 0 };
  const tab = tabWith({ record: { version: 3, scores: [{ ...score, wins: 1, best: 20 }], days: [], counted: ['a'] } });
  const scores = { 'classic/classic/normal': { wins: 4, losses: 0, best: 40 } };
  tab.storage.fill({ record: { ...version1.record, scores } });
  assert.deepEqual(tab.visit(), nothing);
  assert.deepEqual(scoresOf(readRecord(tab.store)), [{ ...score, wins: 5, best: 20 }]);
});

test('a battle that has just been started is not replaced', () => {
  const started = battle();
  const tab = tabWith({ battle: started, classic: asVersion(1, battle()) });
  assert.deepEqual(tab.visit(), nothing);
  assert.deepEqual(tab.storage.slot('battle'), started);
});

test('an offer stays until it is answered, and a game with no shots is not offered', () => {
  const here = mini(['A1']);
  const tab = tabWith({ mini: here, 'mini:kept:1': mini() });
  assert.deepEqual(tab.visit(), nothing);
  tab.storage.fill({ 'mini:kept:2': mini(['B2']) });
  tab.visit();
  tab.visit().offers[0].answer(false);
  assert.deepEqual(tab.visit(), nothing);
  assert.deepEqual(tab.storage.slot('mini'), here);
});

test('values of any version that were set aside come back if they open', () => {
  const [lostBattle, lostMini, lostDaily] = [battle(['A1']), mini(['B2']), daily(['A1'])];
  const { links, steps } = sample('storage-v2-duel-steps');
  const tab = tabWith({
    'classic:kept:1': asVersion(1, lostBattle),
    'mini:kept:2': asVersion(2, lostMini),
    'daily/2026-12-25:kept:3': lostDaily,
    [`guest/${links.invitation}:kept:4`]: steps['guest firing'][`guest/${links.invitation}`],
    'helper:kept:5': 'damaged',
    mini: mini(['D3']),
  });
  const { offers, unreadable } = tab.visit();
  assert.deepEqual([tab.storage.slot('battle'), tab.storage.slot('daily/2026-12-25')], [lostBattle, lostDaily]);
  assert.equal(tab.store.read(`duel/${links.invitation}`).stage, 'hunting');
  assert.deepEqual([offers.map(({ slot }) => slot), unreadable], [['mini'], []]);
  offers[0].answer(true);
  assert.deepEqual(tab.storage.slot('mini'), lostMini);
});
