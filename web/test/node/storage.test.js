import assert from 'node:assert/strict';
import { test } from 'node:test';
import { battle, cellsOf, christmas, daily, fleet, mini, old, sample } from '../games.js';
import { engine, MemoryStorage, openTab, setDate, site, tabWith } from './site.js';

const { refusal } = await site('engine/bridge.js');
const { makeBackup, readBackup, restoreBackup, undoRestore } = await site('state/backup.js');
const { countGame, readRecord, streak } = await site('state/record.js');

const version1 = JSON.parse(sample('storage-v1.json'));
const version2 = JSON.parse(sample('storage-v2.json'));
const keptTexts = ({ texts }) => [...texts].filter(([key]) => key.includes(':kept:')).map(([, text]) => text);

/** Copies of a value, each with one field or item, at any depth, of another type. */
function* mistyped(value) {
  for (const [key, field] of Object.entries(value)) {
    const withField = (other) => Object.assign(structuredClone(value), { [key]: other });
    for (const other of [[[]], 'x', -5, { x: null }]) {
      const sameType = typeof other === 'string' && typeof field === 'string';
      if (!sameType) yield withField(other);
    }
    if (typeof field === 'object' && field) for (const inner of mistyped(field)) yield withField(inner);
  }
}

test('a slot with any field of a wrong type is set aside', () => {
  let tried = 0;
  for (const [slot, value] of Object.entries(version2)) {
    assert.ok(tabWith({ [slot]: value }).store.read(slot));
    for (const wrong of mistyped(value)) {
      const tab = tabWith({ [slot]: JSON.stringify(wrong) });
      assert.equal(tab.store.read(slot), null, JSON.stringify(wrong));
      assert.deepEqual(keptTexts(tab.storage), [JSON.stringify(wrong)]);
      assert.deepEqual(tab.troubles, [`damaged ${slot}`]);
      tried++;
    }
  }
  assert.ok(tried > 150);
});

test('a date that does not exist is damage', () => {
  for (const date of ['2026-99-99', '2027-02-30']) {
    assert.equal(tabWith({ [`daily/${date}`]: daily() }).store.read(`daily/${date}`), null);
    assert.deepEqual(tabWith({ daily: old(daily(), { date }) }).strays.takeIn().unreadable, ['daily']);
  }
});

test('whatever version 1 holds, only its own slot can be lost', () => {
  for (const [name, value] of Object.entries(version1)) {
    for (const wrong of mistyped(value)) {
      const tab = tabWith({ mini: version1.mini });
      tab.storage.setItem(`battleship:/sea/:${name}`, JSON.stringify(wrong));
      assert.deepEqual(
        tab.strays.takeIn().unreadable.filter((slot) => slot !== name),
        [],
      );
      for (const slot of tab.store.slots()) assert.ok(openTab(tab.storage).store.read(slot), JSON.stringify(wrong));
    }
  }
  for (const wrong of [{ scores: 5 }, { counted: [] }, { streak: { date: '2026-12-25', days: 1e9 } }]) {
    assert.deepEqual(tabWith({ record: { ...version1.record, ...wrong } }).strays.takeIn().unreadable, ['record']);
  }
});

test('a failure of the engine is not taken for damage', () => {
  const storage = new MemoryStorage().fill({ mini: mini() });
  const state = () => {
    throw refusal('engine-failure', 'The engine has stopped.');
  };
  assert.throws(() => openTab(storage, { ...engine, state }).store.read('mini'), { code: 'engine-failure' });
  assert.deepEqual([...storage.texts.keys()], ['battleship2:/sea/:mini']);
});

test('a newer value or save is never overwritten', () => {
  const game = mini();
  for (const newer of [{ version: 3 }, { ...game, save: game.save.replace('battleship1', 'battleship9') }]) {
    const tab = tabWith({ mini: newer });
    tab.store.write('mini', game);
    assert.equal(tab.store.read('mini').id, game.id);
    assert.deepEqual([...tab.storage.texts.values()], [JSON.stringify(newer)]);
    assert.deepEqual(tab.troubles, ['newer mini']);
    assert.deepEqual(restoreBackup(tab.store, { slots: {} }), { problem: 'outdated' });
  }
});

test('a damaged value that cannot be copied aside is left where it is', () => {
  const tab = tabWith({ mini: 'precious' });
  tab.storage.takes = (key) => !key.includes(':kept:');
  tab.store.write('mini', mini(['A1']));
  assert.ok(tab.store.read('mini'));
  assert.deepEqual([...tab.storage.texts.values()], ['precious']);
});

test('full storage is told of once, and so is its recovery', () => {
  const tab = tabWith({});
  for (const room of [false, false, true]) {
    tab.storage.takes = () => room;
    tab.store.write('settings', { sound: room });
    assert.deepEqual(tab.store.read('settings'), { sound: room });
  }
  assert.deepEqual(tab.troubles, ['unsaved settings', 'saved settings']);
});

test('version 1 becomes the sample of version 2, once', () => {
  const tab = tabWith(version1);
  for (let visit = 0; visit < 2; visit++) assert.deepEqual(tab.strays.takeIn(), { offers: [], unreadable: [] });
  const slots = tab.store.slots().filter((slot) => !slot.startsWith('local/'));
  assert.deepEqual(Object.fromEntries(slots.map((slot) => [slot, tab.storage.slot(slot)])), version2);

  tab.store.write('battle', null);
  tab.strays.takeIn();
  assert.equal(tab.store.read('battle'), null);
});

test('a streak, an arranged fleet and an uncounted win come over from version 1', (t) => {
  setDate(t, '2026-12-25');
  const tab = tabWith({
    record: { ...version1.record, streak: { date: '2026-12-24', days: 9 } },
    daily: old(daily(cellsOf(christmas)), { date: '2026-12-25' }),
    setup: { version: 1, rules: 'classic', level: 'easy', fleet },
  });
  tab.strays.takeIn();
  assert.equal(streak(readRecord(tab.store)), 10);
  assert.deepEqual(tab.store.read('setup').fleets, { classic: [fleet] });
});

test('wins in an old tab are added to wins in a new one', () => {
  const scores = (wins, best) => ({ 'classic/classic/normal': { wins, losses: 0, best } });
  const tab = tabWith({ record: { ...version1.record, scores: scores(2, 50) } });
  tab.strays.takeIn();
  const won = battle(cellsOf(fleet));
  countGame(tab.store, 'battle', won, engine.state(won.save));
  tab.storage.fill({ record: { ...version1.record, scores: scores(4, 40) } });
  assert.deepEqual(tab.strays.takeIn().offers, []);
  assert.deepEqual(readRecord(tab.store).scores, { 'battle/classic/normal': { wins: 5, losses: 0, best: 20 } });
});

test('a daily that an old tab and a new one both finish has one result', () => {
  const playedTo = (shots) => old(daily(cellsOf(christmas).slice(0, shots)), { id: 'old', date: '2026-12-25' });
  const tab = tabWith({ daily: playedTo(18), record: version1.record });
  tab.strays.takeIn();
  const won = { id: 'daily/2026-12-25', save: playedTo(20).save, ended: '2026-12-25' };
  tab.store.write(won.id, won);
  countGame(tab.store, won.id, won, engine.state(won.save));

  tab.storage.fill({ daily: playedTo(19) });
  assert.deepEqual(tab.strays.takeIn().offers, []);
  const scores = { 'daily/classic/solo': { wins: 1, losses: 0, best: 20 } };
  tab.storage.fill({ daily: playedTo(20), record: { ...version1.record, scores, counted: { daily: 'old' } } });
  tab.strays.takeIn();
  assert.equal(readRecord(tab.store).scores['daily/classic/solo'].wins, 1);
});

test('an old tab replaces neither a battle just started nor the fleets to undo back to', () => {
  const [started, other] = [battle(), fleet.replace('J10', 'J5')];
  const tab = tabWith({ battle: started, setup: { ...version2.setup, fleets: { classic: [fleet] } } });
  tab.storage.fill({ classic: old(battle()), setup: { ...version1.setup, fleet: other } });
  tab.strays.takeIn().offers.forEach((offer) => offer.answer(true));
  assert.deepEqual(tab.storage.slot('battle'), started);
  assert.deepEqual(tab.store.read('setup').fleets, { classic: [fleet, other] });
});

test('an offer stays until it is answered, and a game with no shots is not offered', () => {
  const here = mini(['A1']);
  const tab = tabWith({ mini: here });
  tab.storage.fill({ mini: old(mini()) });
  assert.deepEqual(tab.strays.takeIn().offers, []);
  tab.storage.fill({ mini: old(mini(['B2'])) });
  tab.strays.takeIn();
  tab.strays.takeIn().offers[0].answer(false);
  assert.deepEqual(tab.strays.takeIn().offers, []);
  assert.deepEqual(tab.storage.slot('mini'), here);
});

test('values set aside that do open come back', () => {
  const [lostBattle, lostMini] = [battle(['A1']), mini(['B2'])];
  const tab = tabWith({
    'classic:kept:1': old(lostBattle),
    'mini:kept:2': lostMini,
    'helper:kept:3': 'damaged',
    mini: mini(['D3']),
  });
  const { offers, unreadable } = tab.strays.takeIn();
  assert.deepEqual([tab.storage.slot('battle'), unreadable], [lostBattle, []]);
  assert.deepEqual(
    offers.map(({ slot, kept }) => [slot, kept]),
    [['mini', true]],
  );
  offers[0].answer(true);
  assert.deepEqual(tab.storage.slot('mini'), lostMini);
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
    assert.equal(streak({ days: days.split(' ') }), length, days);
  }
});

const fileOf = (text) => new Blob([text]);

test('a backup holds every slot but this browser’s own, as the sample does', (t) => {
  setDate(t, '2026-12-25');
  const tab = tabWith(version1);
  tab.strays.takeIn();
  const { name, text } = makeBackup(tab.store);
  assert.equal(name, 'battleship-2026-12-25.json');
  assert.deepEqual(JSON.parse(text), JSON.parse(sample('backup-v1.json')));
});

test('a backup is read as editors save it', async () => {
  const text = sample('backup-v1.json');
  for (const saved of [`\ufeff${text.replaceAll('\n', '\r\n')}`, JSON.stringify(JSON.parse(text))]) {
    assert.deepEqual((await readBackup(engine, fileOf(saved))).slots, version2);
  }
});

test('each fault of a file has its own refusal', async () => {
  const backup = JSON.parse(sample('backup-v1.json'));
  for (const [file, problem] of [
    ['', 'other-file'],
    [null, 'other-file'],
    [version1, 'other-file'],
    [{ ...backup, slots: [] }, 'cut-short'],
    [{ ...backup, version: 2 }, 'newer'],
    [{ ...backup, slots: { mini: { version: 3 } } }, 'newer'],
    [{ ...backup, slots: { mini: version2.battle } }, 'damaged'],
    [{ ...backup, slots: { 'local/undo': { version: 2, before: [] } } }, 'damaged'],
    [{ ...backup, slots: { 'mini:kept:1': version2.mini } }, 'damaged'],
  ]) {
    assert.equal((await readBackup(engine, fileOf(file === '' ? file : JSON.stringify(file)))).problem, problem);
  }
});

test('however many restores there were, undoing them reaches the player’s own data', () => {
  const tab = tabWith({ mini: mini(['A1']), settings: { version: 2, sound: false } });
  const before = new Map(tab.storage.texts);
  for (let n = 0; n < 5; n++) assert.equal(restoreBackup(tab.store, { slots: version2 }), undefined);
  for (let n = 0; n < 5; n++) assert.equal(undoRestore(tab.store), undefined);
  assert.deepEqual(tab.storage.texts, before);
});

test('a restore that storage has no room for changes nothing', () => {
  const tab = tabWith({ mini: mini(['A1']), 'daily/2027-01-01': daily() });
  const before = new Map(tab.storage.texts);
  tab.storage.takes = (key) => !key.endsWith('setup');
  assert.deepEqual(restoreBackup(tab.store, { slots: version2 }), { problem: 'no-room' });
  assert.deepEqual(tab.storage.texts, before);
});
