import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listed } from './duelling.js';
import { engine, openTab, setDate, site, tabWith } from './site.js';
import { battle, christmas, daily, fire, mini, results, sample, sampleText } from './stored.js';

const { beginDaily } = await site('state/dailies.js');
const backups = await site('state/storage/backup.js');
const { lossesOf } = await site('state/storage/losses.js');
const { runAtOnce } = await site('state/storage/migration.js');
const { restoreQuestion } = await site('text/storage.js');

const { makeBackup, portableSlots, readFile, restoreBackup } = backups;
const openText = (text) => runAtOnce(backups.openBackup(engine, text));
const openJson = (file) => openText(JSON.stringify(file));
const undo = (tab) => runAtOnce(backups.undoRestore(tab));
const question = ({ store }, backup) => restoreQuestion(backup, lossesOf(portableSlots(store), backup.slots)).line;
const usualLine = 'It replaces all games, the record and the settings in this browser. You can undo that.';

function visited(slots) {
  const tab = tabWith(slots);
  tab.visit();
  return openTab(tab.storage);
}

const current = portableSlots(visited(sample('storage-v2')).store);

test('a backup holds every slot but this browser’s own', (t) => {
  setDate(t, '2026-12-25');
  const { name, text } = makeBackup(visited(sample('storage-v1')).store);
  assert.equal(name, 'battleship-2026-12-25.json');
  assert.deepEqual(JSON.parse(text), { ...sample('backup-v1'), slots: current });
});

test('a backup is read as editors save it', async () => {
  const text = sampleText('backup-v1');
  for (const saved of [`\ufeff${text.replaceAll('\n', '\r\n')}`, JSON.stringify(JSON.parse(text))]) {
    const backup = openText(await readFile(new Blob([saved])));
    assert.deepEqual(backup, { saved: '2026-12-25', slots: current, damaged: [], unknown: [] });
  }
});

test('a backup of the second release restores its duel', () => {
  const tab = tabWith({});
  restoreBackup(tab.store, openText(sampleText('backup-v1-duel')));
  assert.deepEqual(portableSlots(tab.store), portableSlots(visited(sample('backup-v1-duel').slots).store));
  assert.ok(listed(tab).includes('Ana beat Sam: Review'));
  assert.deepEqual(results(tab, 'duel'), [0, 0], 'its record is restored as it was saved');
});

test('a backup takes all to another browser, also a later build’s slot', () => {
  const from = visited({ ...sample('storage-v2-friends'), ...current, 'voyage/1': { version: 3, moves: 3 } });
  const backup = openText(makeBackup(from.store).text);
  const to = tabWith({ 'daily/2027-01-01': daily() });
  assert.equal(restoreBackup(to.store, backup), undefined);
  assert.deepEqual(portableSlots(to.store), portableSlots(from.store));
  assert.deepEqual([backup.damaged, backup.unknown, listed(to)], [[], ['voyage/1'], listed(from)]);
  assert.deepEqual(lossesOf(portableSlots(from.store), backup.slots), []);
});

test('each fault of a file has its own refusal', async () => {
  const backup = sample('backup-v1');
  for (const [file, problem] of [
    [null, 'otherFile'],
    [sample('storage-v1'), 'otherFile'],
    [{ ...backup, slots: [] }, 'cutShort'],
    [{ ...backup, version: 2 }, 'newer'],
    [{ ...backup, slots: { mini: { version: 4 } } }, 'newer'],
  ]) {
    assert.deepEqual(openJson(file), { problem });
  }
  for (const text of ['', '%PDF-1.7']) assert.deepEqual(openText(text), { problem: 'otherFile' });
  assert.deepEqual(openText(sampleText('backup-v1').slice(0, 500)), { problem: 'cutShort' });
  assert.deepEqual(await readFile(new Blob([' '.repeat(5e6 + 1)])), { problem: 'tooLarge' });
});

test('damaged parts are left out, and the question names them', () => {
  const file = JSON.parse(sampleText('backup-v1').replace('J10,A7', 'J10,A8'));
  const backup = openJson({ ...file, slots: { ...file.slots, mini: file.slots.battle, settings: null } });
  assert.deepEqual(backup.damaged.sort(), ['daily/2026-12-25', 'mini', 'settings']);
  assert.deepEqual([...Object.keys(backup.slots), ...backup.damaged].sort(), Object.keys(current));
  assert.match(question(tabWith({}), backup), /^Damaged in this backup, and left out: daily game, Mini game,? and /);
});

test('a backup cannot write this browser’s own slots, or one set aside', () => {
  const slots = { 'local/undo': { version: 2, before: [] }, 'mini:kept:1': mini() };
  const backup = openJson({ ...sample('backup-v1'), slots });
  assert.deepEqual([backup.slots, backup.unknown], [{}, Object.keys(slots)]);
});

test('the question says what an older backup would lose', (t) => {
  setDate(t, '2026-12-25');
  const tab = tabWith({ ...current, battle: battle() });
  const backup = openText(makeBackup(tab.store).text);
  assert.equal(question(tab, backup), usualLine);
  for (const date of ['2026-12-25', '2026-12-26']) {
    setDate(t, date);
    fire(tab, beginDaily(tab, date));
  }
  fire(tab, { slot: 'battle' }, ['A1']);
  assert.match(
    question(tab, backup),
    /^You would lose 2 results in your record, 2 days towards a streak, 2 daily games,? and 1 game under way\./,
  );
});

test('the question says which games with friends, marks and fleets would be lost', () => {
  const tab = visited({ ...sample('storage-v2-friends'), ...sample('backup-v1-duel').slots });
  const lost = Object.fromEntries(lossesOf(portableSlots(tab.store), {}).map(({ kind, count }) => [kind, count]));
  assert.deepEqual(lost, { results: 2, dailies: 1, friends: listed(tab).length, marks: 3, fleets: 1 });
});

test('the question says what a misspelt name would lose', () => {
  const backup = openText(sampleText('backup-v1').replace('"record"', '"recrod"'));
  assert.equal(
    question(tabWith(current), backup),
    `You would lose 1 result in your record. This version has no use for what the backup calls “recrod”. ${usualLine}`,
  );
});

test('however many restores there were, undoing them reaches the player’s own data', () => {
  const tab = tabWith({ mini: mini(['A1']), settings: { version: 2, sound: false } });
  const before = new Map(tab.storage.texts);
  for (let n = 0; n < 5; n++) assert.equal(restoreBackup(tab.store, { slots: current }), undefined);
  for (let n = 0; n < 5; n++) assert.equal(undo(tab), undefined);
  assert.deepEqual(tab.storage.texts, before);
});

test('a restore that the second release made can be undone', () => {
  const { 'local/undo': step } = sample('storage-v2-after-v1');
  const tab = visited({ 'local/undo': step, 'daily/2027-01-01': daily(christmas[0]) });
  assert.equal(undo(tab), undefined);
  assert.deepEqual(portableSlots(tab.store), portableSlots(visited(step.before[0]).store));
  assert.equal(backups.canUndoRestore(tab.store), false);
});

test('a restore that storage has no room for changes nothing', () => {
  const tab = tabWith({ mini: mini(['A1']), 'daily/2027-01-01': daily() });
  const before = new Map(tab.storage.texts);
  tab.storage.takes = (key) => !key.endsWith('setup');
  assert.deepEqual(restoreBackup(tab.store, { slots: current }), { problem: 'noRoom' });
  assert.deepEqual(tab.storage.texts, before);
});

test('opening a backup reports progress that only grows', () => {
  const shares = [...backups.openBackup(engine, sampleText('backup-v1-duel'))];
  assert.ok(shares.length > 5 && shares.every((share, n) => share >= (shares[n - 1] ?? 0) && share <= 1), `${shares}`);
});
