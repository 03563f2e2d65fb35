// Slots that are damaged or from a later build, and storage that is full.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTask } from 'node:timers/promises';
import { accept, fight, invite, listed, reply, watch } from '../support/duelling.js';
import { engine, MemoryStorage, openTab, schema, setDate, site, tabWith } from '../support/site.js';
import * as games from '../support/stored.js';

const { refusal } = await site('engine/bridge.js');
const { keepResult, makeChallenge } = await site('friends/challenges.js');
const { makeBackup } = await site('storage/backup.js');
const { mergeIn, portableSlots } = await site('storage/merge.js');

const { asVersion, battle, daily, fire, keptTexts, mini, miniFleet, miniRules, mistyped, results, sample } = games;

function assertSetAside(slot, text) {
  const tab = tabWith({ [slot]: text });
  const left = tab.store.read(slot);
  // A list loses only its damaged entry.
  assert.ok(left === null || ['record', 'aims', 'past-duels'].includes(slot), text);
  assert.deepEqual(openTab(tab.storage).store.read(slot), left);
  assert.deepEqual(keptTexts(tab.storage), [text]);
  assert.deepEqual(tab.troubles, [`damaged ${slot}`]);
  return tab;
}

/** A slot of every kind that is played with friends. */
function friendsSlots(t) {
  setDate(t, '2027-01-05');
  const [host, guest] = [tabWith(sample('storage-v2-friends')), tabWith({})];
  host.visit();
  watch(guest, fight(t, host, reply(guest, invite(host))));
  const challenge = makeChallenge(host, { rules: miniRules, fleet: miniFleet, score: 4, help: [] });
  keepResult(host.store, engine.readChallenge(engine.challengeLink({ ...challenge, answer: 3 })));
  return { ...portableSlots(host.store), ...portableSlots(guest.store) };
}

test('a slot of either version with any field of a wrong type is set aside', (t) => {
  const older = [sample('storage-v2'), sample('storage-v2-expert')];
  delete older[0].setup.draftLeads; // It is no longer read.
  const current = older.map(tabWith).map((tab) => portableSlots(tab.store));
  let tried = 0;
  for (const [slot, value] of [older[0], ...current, friendsSlots(t)].flatMap(Object.entries)) {
    assert.ok(tabWith({ [slot]: value }).store.read(slot), slot);
    for (const wrong of mistyped(value)) {
      assertSetAside(slot, JSON.stringify(wrong));
      tried++;
    }
  }
  assert.ok(tried > 1000);
});

test('a value that is cut short, altered or of another mode is set aside once, and its slot can be used', () => {
  const good = JSON.stringify(mini(['B2']));
  for (const [slot, text] of [
    ['mini', good.slice(0, -9)],
    ['mini', good.replace('B2', 'B3')],
    ['mini', good.replace('"shots":1', '"shots":2')],
    ['battle', good],
    ['helper', '{"version":2,"rules":"classic","letters":"rows","lines":[7],"cleared":[]}'],
    ['challenge', '{"version":2,"code":[]}'],
  ]) {
    const { store, storage } = assertSetAside(slot, text);
    store.write(slot, tabWith(sample('storage-v2')).store.read(slot));
    const later = openTab(storage);
    assert.deepEqual(later.visit(), { offers: [], unreadable: [] });
    assert.ok(later.store.read(slot));
    assert.deepEqual([later.troubles, keptTexts(storage)], [[], [text]]);
  }
});

test('a date that does not exist is damage', () => {
  for (const date of ['2026-99-99', '2027-02-30']) {
    assertSetAside(`daily/${date}`, JSON.stringify(daily()));
    assert.deepEqual(tabWith({ daily: asVersion(1, daily(), { date }) }).visit().unreadable, ['daily']);
  }
});

test('a game with damaged rules takes no other row of Friends with it', (t) => {
  const slots = friendsSlots(t);
  const listedSlots = Object.keys(slots).filter((slot) => /^(duel|device|invitation|challenge-result)\//.test(slot));
  const all = listed(tabWith(slots)).length;
  for (const slot of listedSlots) {
    const tab = tabWith({ ...slots, [slot]: JSON.stringify(slots[slot]).replaceAll('"rules":"', '"rules":"x') });
    assert.equal(listed(tab).length, all - 1);
    assert.deepEqual(tab.troubles, [`damaged ${slot}`]);
  }
});

test('a duel whose stage does not fit its game or its links is set aside', (t) => {
  setDate(t, '2027-01-05');
  const [host, guest] = [tabWith({}), tabWith({})];
  const invitation = invite(host);
  const { slot } = accept(host, reply(guest, invitation));
  const [replied, fighting] = [guest.storage.slot(`duel/${invitation}`), host.storage.slot(slot)];
  assertSetAside(`duel/${invitation}`, JSON.stringify({ ...replied, stage: 'hunting', links: [invitation] }));
  assertSetAside(`duel/${invitation}`, JSON.stringify({ ...replied, stage: 'watched' }));
  assertSetAside(slot, JSON.stringify({ ...fighting, save: replied.save, standing: replied.standing }));
});

test('a failure of the engine is not taken for damage', () => {
  const state = () => {
    throw refusal('engine-failure', 'The engine has stopped.');
  };
  for (const game of [mini(), asVersion(2, mini())]) {
    const storage = new MemoryStorage().fill({ mini: game });
    assert.throws(() => openTab(storage, { ...engine, state }).store.read('mini'), { code: 'engine-failure' });
    assert.deepEqual([...storage.texts.values()], [JSON.stringify(game)]);
  }
});

test('a newer value or save is never overwritten', () => {
  const game = mini();
  const newerSave = { ...game, save: game.save.replace('battleship1', 'battleship9') };
  for (const newer of [{ version: schema.versionOf('mini') + 1 }, newerSave, asVersion(2, newerSave)]) {
    const tab = tabWith({ mini: newer });
    tab.visit();
    tab.store.write('mini', game);
    assert.equal(tab.store.read('mini').id, game.id);
    assert.deepEqual([...tab.storage.texts.values()], [JSON.stringify(newer)]);
    assert.deepEqual(tab.troubles, ['newer mini']);
    assert.deepEqual(mergeIn(tab, {}), { problem: 'outdated' });
    assert.deepEqual(makeBackup(tab.store), { problem: 'outdated' });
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

test('a win while storage was full is written with the first shot after there is room', (t) => {
  setDate(t, '2027-01-05');
  const tab = tabWith({ mini: mini(), battle: battle() });
  tab.storage.takes = () => false;
  fire(tab, { slot: 'mini', counts: { mode: 'mini' } });
  tab.storage.takes = () => true;
  fire(tab, { slot: 'battle' }, ['A1']);
  assert.deepEqual(tab.troubles, ['unsaved mini', 'saved battle']);

  const reloaded = openTab(tab.storage);
  assert.equal(reloaded.store.read('mini').standing.winner, 'player');
  assert.deepEqual(results(reloaded, 'mini'), [1, 0]);
});

test('what was held in memory does not replace what another tab has stored since', () => {
  const [tab, theirs] = [tabWith({ mini: mini() }), mini(['B2'])];
  tab.storage.takes = () => false;
  fire(tab, { slot: 'mini' }, ['A1']);
  tab.storage.fill({ mini: theirs }).takes = () => true;
  tab.store.flush();
  assert.deepEqual([tab.storage.slot('mini'), tab.store.saving], [theirs, true]);
});

test('neither Friends nor a backup replays a game', (t) => {
  const storage = new MemoryStorage().fill({ ...friendsSlots(t), 'daily/2026-12-25': daily(['A1']) });
  const tab = openTab(storage, { ...engine, state: assert.fail, readDuel: assert.fail });
  assert.ok(listed(tab).length > 5);
  assert.ok(makeBackup(tab.store).text.includes('daily/2026-12-25'));
});

test('a watcher is told once of its own tab’s changes, after the last, and not if nothing changed', async () => {
  const { store } = tabWith({});
  const [seen, watching] = [[], new AbortController()];
  function onChange() {
    seen.push(store.read('settings'));
    store.write('settings', store.read('settings'));
  }
  store.watch('settings', onChange, watching.signal);

  store.write('settings', { sound: false });
  store.write('settings', { sound: true });
  assert.deepEqual(seen, []);
  await nextTask();
  store.write('local/persist', {});
  await nextTask();
  store.writeAll([['settings', { version: 2, debug: true }]]);
  await nextTask();
  store.write('settings', null);
  watching.abort();
  await nextTask();
  assert.deepEqual(seen, [{ sound: true }, { debug: true }]);
});
