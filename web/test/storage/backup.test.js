import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { listed } from '../support/duelling.js';
import { openTab, schema, site, tabWith } from '../support/site.js';
import { classic, daily, mini, results, sample, sampleText } from '../support/stored.js';

const { makeBackup } = await site('storage/backup.js');
const { readFile, ...backups } = await site('storage/backup-reader.js');
const { mergeIn, planMerge, portableSlots } = await site('storage/merge.js');
const { runAtOnce } = await site('storage/migration.js');
const { mergeLine } = await site('shell/restore.sentences.js');

const openText = (text) => runAtOnce(backups.openBackup(tabWith({}), text));
const openJson = (file) => openText(JSON.stringify(file));
const told = (tab, backup) => mergeLine(backup, planMerge(tab, backup.slots));

mock.timers.enable({ apis: ['Date'], now: new Date('2026-12-25T12:00') });

function visited(slots) {
  const tab = tabWith(slots);
  tab.visit();
  return openTab(tab.storage);
}

const current = portableSlots(visited(sample('storage-v2')).store);

test('a backup holds every slot but this browser’s own', () => {
  const { name, text } = makeBackup(visited(sample('storage-v1')).store);
  assert.equal(name, 'battleship-2026-12-25.json');
  assert.deepEqual([JSON.parse(text).slots, openText(text).slots], [current, current]);
});

test('a backup of version 2 opens whole, however it is spaced or sorted', () => {
  const { slots, ...rest } = sample('backup-v2');
  const reversed = Object.entries(slots).map(([name, value]) => [
    name,
    Object.fromEntries(Object.entries(value).reverse()),
  ]);
  const upToDate = Object.fromEntries(
    Object.entries(slots).map(([name, value]) => [name, { ...value, version: schema.versionOf(name) }]),
  );
  for (const text of [sampleText('backup-v2'), JSON.stringify({ slots: Object.fromEntries(reversed), ...rest })]) {
    assert.deepEqual(openText(text), { saved: rest.saved, slots: upToDate, damaged: [], unknown: [] });
  }
});

test('no change of one character passes for a sound backup', () => {
  const { text } = makeBackup(tabWith({ record: current.record, settings: current.settings }).store);
  for (let at = 0; at < text.trim().length; at++) {
    for (const other of ['', '1', 'x'].filter((each) => each !== text[at])) {
      const changed = text.slice(0, at) + other + text.slice(at + 1);
      const { problem, damaged } = openText(changed);
      assert.ok(problem || damaged.length, changed);
    }
  }
});

test('a backup is read as editors save it', async () => {
  const text = sampleText('backup-v1');
  for (const saved of [`\ufeff${text.replaceAll('\n', '\r\n')}`, JSON.stringify(JSON.parse(text))]) {
    const backup = openText(await readFile(new Blob([saved])));
    assert.deepEqual(backup, { saved: '2026-12-25', slots: current, damaged: [], unknown: [] });
  }
});

test('a backup of version 1 restores its duel', () => {
  const tab = tabWith({});
  mergeIn(tab, openText(sampleText('backup-v1-duel')).slots);
  assert.deepEqual(portableSlots(tab.store), portableSlots(visited(sample('backup-v1-duel').slots).store));
  assert.ok(listed(tab).includes('Ana beat you: Review'));
  assert.deepEqual(results(tab, 'duel'), [0, 0], 'its record is restored as it was saved');
});

test('a backup takes all to another browser, also a later build’s slot', () => {
  const from = visited({ ...sample('storage-v2-friends'), ...current, 'voyage/1': { version: 3, moves: 3 } });
  const backup = openText(makeBackup(from.store).text);
  const to = tabWith({});
  mergeIn(to, backup.slots);
  assert.deepEqual(portableSlots(to.store), portableSlots(from.store));
  assert.deepEqual([backup.damaged, backup.unknown, listed(to)], [[], ['voyage/1'], listed(from)]);
  assert.equal(
    told(from, backup),
    'There are no games to add. This version has no use for what the backup calls “voyage/1”.',
  );
});

test('each fault of a file has its own refusal', async () => {
  const backup = sample('backup-v1');
  for (const [file, problem] of [
    [null, 'otherFile'],
    [sample('storage-v1'), 'otherFile'],
    [{ ...backup, slots: [] }, 'cutShort'],
    [{ ...backup, version: 2 }, 'cutShort'],
    [{ ...backup, version: 3 }, 'newer'],
    [{ ...backup, slots: { mini: { version: 4 } } }, 'newer'],
  ]) {
    assert.deepEqual(openJson(file), { problem });
  }
  for (const text of ['', '%PDF-1.7']) assert.deepEqual(openText(text), { problem: 'otherFile' });
  assert.deepEqual(openText(sampleText('backup-v1').slice(0, 500)), { problem: 'cutShort' });
  assert.deepEqual(await readFile({ size: 5e7 + 1 }), { problem: 'tooLarge' });
});

test('damaged parts are left out, and the question names them', () => {
  const file = JSON.parse(sampleText('backup-v1').replace('J10,A7', 'J10,A8'));
  const backup = openJson({ ...file, slots: { ...file.slots, mini: file.slots.battle, settings: null } });
  const damaged = backup.damaged.map(({ slot }) => slot).sort();
  assert.deepEqual(damaged, ['daily/2026-12-25', 'mini', 'settings']);
  assert.deepEqual([...Object.keys(backup.slots), ...damaged].sort(), Object.keys(current));
  assert.match(told(tabWith({}), backup), /Damaged or changed, and left out: daily game, Mini game,? and /);
});

test('a damaged score or aim is named and set aside, and the rest opens', () => {
  const score = { mode: 'battle', rules: classic, level: 'hard', wins: 2, losses: 1, best: 50 };
  const aim = { id: 'a', rules: classic, aim: 0.8 };
  const misspelt = classic.replace('apart', 'apert');
  for (const [wrong, name] of [
    [{ level: 'herd' }, `battle ${classic} herd`],
    [{ rules: misspelt }, `battle ${misspelt} hard`],
    [{ mode: 'bottle' }, `bottle ${classic} hard`],
  ]) {
    const slots = {
      record: { version: 3, scores: [{ ...score, ...wrong }, score], days: ['2026-12-24'], counted: [] },
      aims: { version: 3, games: [aim, { ...aim, id: 'b', rules: misspelt }] },
    };
    const backup = openJson({ ...sample('backup-v1'), slots });
    const line = told(tabWith({}), backup);
    assert.ok(
      line.includes(`record, and set aside: “${name}”`) && line.includes(`aim, and set aside: “b ${misspelt}”`),
      line,
    );
    for (const tab of [tabWith(backup.slots), visited(slots)]) {
      tab.visit();
      assert.deepEqual([results(tab, 'battle'), tab.store.read('aims').games], [[2, 1], [aim]]);
    }
  }
});

test('a backup cannot write this browser’s own slots, or one set aside', () => {
  const slots = { 'local/undo': { version: 2, before: [] }, 'mini:kept:1': mini() };
  const backup = openJson({ ...sample('backup-v1'), slots });
  assert.deepEqual([backup.slots, backup.unknown], [{}, Object.keys(slots)]);
});

test('the page says what a backup adds, and what it leaves in the file', () => {
  const tab = tabWith({ mini: mini(['A1']) });
  const slots = {
    record: current.record,
    'daily/2026-12-24': daily(['A1']),
    helper: current.helper,
    mini: mini(['B1']),
  };
  assert.equal(
    told(tab, { slots, damaged: [], unknown: [] }),
    'New here: 1 daily game and 1 result in your record. Brought up to date: helper’s board. Not taken, since this browser has its own: Mini game.',
  );
});

test('it does not list what the page remembers in passing, but takes it', () => {
  const tab = tabWith({});
  const { aims, expert } = portableSlots(visited(sample('storage-v2-expert')).store);
  const { battle, setup } = current;
  const slots = { aims, expert, setup, friends: { version: 3, name: 'Ana', names: ['', ''] } };
  assert.equal(told(tab, { slots, damaged: [], unknown: [] }), 'There are no games to add.');
  assert.equal(told(tab, { slots: { ...slots, battle }, damaged: [], unknown: [] }), 'Brought up to date: battle.');
  assert.equal(planMerge(tab, slots).changes.length, 4);
});

test('opening a backup reports progress that only grows', () => {
  const shares = [...backups.openBackup(tabWith({}), sampleText('backup-v1-duel'))];
  assert.ok(shares.length > 5 && shares.every((share, n) => share >= (shares[n - 1] ?? 0) && share <= 1), `${shares}`);
});
