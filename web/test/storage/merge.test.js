// A restore adds, and never takes away.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../support/seeded.js';
import { MemoryStorage, openTab, setDate, site, tabWith } from '../support/site.js';
import {
  battle,
  christmas,
  classic,
  daily,
  fire,
  keptTexts,
  mini,
  results,
  sample,
  solveDay,
} from '../support/stored.js';

const { daysOf } = await site('record/calendar.js');
const { beginDaily } = await site('play/dailies.js');
const { addDays } = await site('storage/dates.js');
const { countResult, readRecord, scoresOf, streak } = await site('storage/record.js');
const { makeBackup } = await site('storage/backup.js');
const { openBackup } = await site('storage/backup-reader.js');
const { mergeIn, portableSlots } = await site('storage/merge.js');
const { runAtOnce } = await site('storage/migration.js');
const { openMovedSite, otherPaths } = await site('storage/moved-site.js');

const backupOf = (tab) => runAtOnce(openBackup(tabWith({}), makeBackup(tab.store).text));
const restore = (tab, from) => mergeIn(tab, backupOf(from).slots);
const copyOf = (tab) => openTab(Object.assign(new MemoryStorage(), { texts: new Map(tab.storage.texts) }));
const total = (tab) => scoresOf(readRecord(tab.store)).reduce((sum, { wins, losses }) => sum + wins + losses, 0);
const calendar = (tab) => ['2027-01', '2027-02'].flatMap((month) => daysOf(tab, month));

/** Plays on some of the days from a date, in whole or in part, and at times the day before's games. */
async function play(t, tab, random, first) {
  for (let day = 0; day < 3; day++) {
    setDate(t, addDays(first, day));
    const date = addDays(first, day - Number(random(4) === 0));
    tab.visit();
    if (random(2)) fire(tab, beginDaily(tab, date), random(3) ? undefined : [`J${1 + random(10)}`]);
    if (random(2)) await solveDay(tab, date, random(3) ? undefined : 1 + random(5));
    const key = { mode: 'battle', rules: classic, level: ['easy', 'hard'][random(2)] };
    countResult(tab.store, key, { id: `${random(1e9)}`, won: !!random(2), shots: 30 + random(40), help: [] });
  }
}

test('two browsers that swap backups end alike, with all that either had, and a second time changes nothing', async (t) => {
  const rank = { open: 0, begun: 1, late: 2, done: 3 };
  for (let seed = 1; seed <= 6; seed++) {
    const random = seeded(seed * 7919);
    const [phone, laptop] = [tabWith({}), tabWith({})];
    await play(t, phone, random, '2027-01-27');
    const common = random(2) ? total(phone) : 0;
    if (common) restore(laptop, phone);
    for (const tab of [phone, laptop]) await play(t, tab, random, '2027-01-30');
    setDate(t, addDays('2027-02-01', random(3)));

    const [one, other] = [copyOf(phone), copyOf(laptop)];
    restore(one, laptop);
    restore(other, phone);
    assert.deepEqual(portableSlots(one.store), portableSlots(other.store), `seed ${seed}`);
    assert.equal(total(one), total(phone) + total(laptop) - common);

    const texts = new Map(one.storage.texts);
    for (const from of [laptop, phone, other]) {
      assert.deepEqual(restore(one, from), { changes: [], added: {}, updated: [], leftOut: [] });
      calendar(from).forEach((day, n) => {
        for (const kind of ['fleet', 'puzzle']) assert.ok(rank[calendar(one)[n][kind]] >= rank[day[kind]], day.date);
      });
      for (const { best, ...key } of scoresOf(readRecord(from.store)).filter(({ best }) => best)) {
        const same = (score) => ['mode', 'rules', 'level'].every((name) => score[name] === key[name]);
        assert.ok(readRecord(one.store).scores.find(same).best <= best);
      }
    }
    assert.deepEqual([one.storage.texts, one.troubles], [texts, []]);
  }
});

test('an old backup takes nothing from the month played since', (t) => {
  setDate(t, '2026-12-25');
  const tab = tabWith(sample('backup-v1').slots);
  tab.visit();
  const old = runAtOnce(openBackup(tabWith({}), JSON.stringify(sample('backup-v1'))));
  for (let day = 0; day < 30; day++) {
    setDate(t, addDays('2026-12-25', day));
    fire(tab, beginDaily(tab, addDays('2026-12-25', day)));
  }
  assert.deepEqual(mergeIn(tab, old.slots).added, {});
  assert.deepEqual([streak(readRecord(tab.store)), results(tab, 'daily'), results(tab, 'mini')], [30, [30, 0], [1, 0]]);
});

/** A browser with a record from before browsers had ids: a win for each id, and some whose ids it has dropped. */
function oldBrowser(counted, dropped = 0) {
  const score = { mode: 'battle', rules: classic, level: 'easy', wins: counted.length + dropped, losses: 0, best: 50 };
  return tabWith({ record: { version: 3, scores: [score], days: [], counted } });
}

function win(tab, id) {
  countResult(tab.store, { mode: 'battle', rules: classic, level: 'easy' }, { id, won: true, shots: 60, help: [] });
}

test('counts from before ids add up where their ids prove two histories, however long each plays on', () => {
  const [phone, laptop] = [oldBrowser(['a', 'b', 'c']), oldBrowser(['x', 'y'])];
  for (let n = 0; n < 120; n++) win(phone, `later ${n}`);
  const before = [phone, laptop].map(copyOf);
  for (let n = 0; n < 2; n++) {
    restore(phone, laptop);
    restore(laptop, before[0]);
    restore(phone, before[1]);
    assert.deepEqual([phone, laptop].map(total), [125, 125]);
  }
  assert.deepEqual(portableSlots(phone.store), portableSlots(laptop.store));
});

test('no series of restores counts a game from before ids twice', () => {
  const random = seeded(23);
  for (let round = 0; round < 40; round++) {
    const browsers = Array.from({ length: 4 }, () => {
      const games = new Set(Array.from({ length: 1 + random(4) }, () => `${random(12)}`));
      const dropped = random(4) ? 0 : 1;
      return { games, tab: oldBrowser([...games].slice(dropped), dropped) };
    });
    for (let step = 0; step < 8; step++) {
      const [to, from] = [browsers[random(4)], browsers[random(4)]];
      const least = Math.max(total(to.tab), total(from.tab));
      restore(to.tab, from.tab);
      to.games = new Set([...to.games, ...from.games]);
      assert.ok(least <= total(to.tab) && total(to.tab) <= to.games.size, `round ${round}`);
      assert.deepEqual(restore(to.tab, from.tab).changes, []);
    }
  }
});

test('the games played after a record was damaged add to those of its backup', () => {
  const tab = tabWith({});
  for (const id of ['a', 'b', 'c']) win(tab, id);
  const { slots } = backupOf(tab);
  tab.storage.fill({ record: '{"version":4,"sco' });
  for (const id of ['d', 'e']) win(tab, id);
  mergeIn(tab, slots);
  assert.equal(total(tab), 5);
});

test('a daily that a tab of the last release finished, and could not count, keeps the streak', async (t) => {
  const tab = tabWith({});
  setDate(t, '2027-01-04');
  fire(tab, beginDaily(tab, '2027-01-04'));
  const record = tab.storage.slot('record');
  setDate(t, '2027-01-05');
  for (const date of ['2027-01-05', '2027-01-03']) fire(tab, beginDaily(tab, date));
  setDate(t, '2027-01-06');
  await solveDay(tab, '2027-01-06');
  tab.storage.fill({ record });
  tab.visit();
  assert.equal(streak(readRecord(tab.store)), 3);
});

test('where there is room for one, this browser’s stays unless it is untouched or finished', () => {
  const won = mini(['C1', 'A2', 'C3']);
  const begun = mini(['A1']);
  const board = (...lines) => ({ version: 3, rules: classic, letters: 'rows', lines, cleared: [] });
  for (const [slot, here, there, isTaken, isTold] of [
    ['mini', mini(), mini(['B1']), true],
    ['mini', won, mini(['B1']), true],
    ['mini', mini(['A1']), mini(['B1']), false, true],
    ['mini', mini(['A1']), won, false],
    ['mini', begun, { ...mini(['A1', 'B1']), id: begun.id }, true],
    ['mini', won, { ...begun, id: won.id }, false],
    ['battle', battle(), battle(['A1']), false, true],
    ['helper', board(), board('A1 miss'), true],
    ['helper', board('B2 hit'), board('A1 miss'), false, true],
    ['settings', { version: 2, sound: false }, { version: 2, sound: true }, false, true],
  ]) {
    const tab = tabWith({ [slot]: here });
    assert.deepEqual(mergeIn(tab, { [slot]: there }).leftOut, isTold ? [slot] : []);
    assert.deepEqual(tab.storage.slot(slot), isTaken ? there : here);
  }
});

test('aims from two browsers are united in the order of play, up to their limit', () => {
  const aims = (first) => {
    const games = Array.from({ length: 15 }, (_, n) => ({
      id: `${first + 2 * n}`,
      rules: classic,
      since: first + 2 * n,
      aim: 0.5,
    }));
    return { aims: { version: 3, games } };
  };
  const tab = tabWith(aims(0));
  for (let n = 0; n < 2; n++) mergeIn(tab, aims(1));
  assert.deepEqual(
    tab.store.read('aims').games.map(({ since }) => since),
    Array.from({ length: 20 }, (_, n) => 10 + n),
  );
});

test('a restore that runs out of room at any write changes nothing', (t) => {
  setDate(t, '2026-12-25');
  const { slots } = runAtOnce(openBackup(tabWith({}), JSON.stringify(sample('backup-v1'))));
  for (const refused of Object.keys(slots)) {
    const tab = tabWith({ 'daily/2027-01-01': daily(['A1']) });
    const before = new Map(tab.storage.texts);
    tab.storage.takes = (key) => !key.endsWith(`:${refused}`);
    assert.deepEqual(mergeIn(tab, slots), { problem: 'noRoom' });
    assert.deepEqual(tab.storage.texts, before);
  }
});

test('the copies kept to undo a restore are merged in at a visit, and a game with no room is offered', (t) => {
  setDate(t, '2026-12-26');
  const { 'local/undo': undo } = sample('storage-v2-after-v1');
  const theirs = battle(['A1']);
  const tab = tabWith({
    'local/undo': { ...undo, before: [undo.before[0], { battle: theirs, helper: { version: 3 } }] },
    'daily/2026-12-26': daily(christmas[0]),
    battle: battle(['B1']),
  });
  const { offers } = tab.visit();
  const copy = tabWith(undo.before[0]);
  copy.visit();
  assert.deepEqual(results(tab, 'mini'), results(copy, 'mini'));
  assert.deepEqual([tab.storage.slot('local/undo'), tab.store.read('daily/2026-12-26').standing.shots], [null, 4]);
  assert.ok(keptTexts(tab.storage).includes('{"version":3}'));
  offers.at(-1).answer(true);
  assert.deepEqual(tab.storage.slot('battle'), theirs);
});

test('the games under another path are found and brought in, and their keys stay', (t) => {
  setDate(t, '2026-12-25');
  for (const name of ['storage-v1', 'storage-v2', 'storage-v3-week']) {
    const [there, tab] = [tabWith(sample(name)), tabWith({})];
    const old = [...there.storage.texts].map(([key, text]) => [key.replace('/sea/', '/battleship/'), text]);
    tab.storage.texts = new Map([...old, ['battleship2:/seen/:mini', JSON.stringify(mini())], ['other:/a/:b', '1']]);
    assert.deepEqual(otherPaths(tab.safe, '/sea/'), ['/battleship/']);
    for (let n = 0; n < 2; n++) mergeIn(tab, runAtOnce(openMovedSite(tab, tab.safe, '/battleship/')).slots);
    there.visit();
    assert.deepEqual(portableSlots(tab.store), portableSlots(there.store));
    assert.deepEqual([...tab.storage.texts].slice(0, old.length), old);
  }
});
