// All that version 2 stored opens whole. The samples are its own.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { fight, listed, reply, rows, watch, whose } from '../support/duelling.js';
import { engine, openTab, schema, setDate, site, tabWith } from '../support/site.js';
import { classic, fleetOf, keptTexts, miniRules, results, sample } from '../support/stored.js';

const { removeFriendGame } = await site('friends/list.js');
const { scoresOf } = await site('storage/record.js');
const { listRivals } = await site('friends/rivals.js');

const { links, steps } = sample('storage-v2-duel-steps');
const [guestSlot, hostSlot] = [`duel/${links.invitation}`, `duel/${links.reply}`];
const sams = fleetOf(steps['guest firing'][`guest/${links.invitation}`].fleet);

/** A later visit to the page, after one that has migrated some slots. */
function migrated(slots) {
  const first = tabWith(slots);
  assert.deepEqual([first.upgrade(), first.troubles], [{ offers: [], unreadable: [] }, []]);
  return openTab(first.storage);
}

const files = readdirSync(new URL('../testdata', import.meta.url)).filter((file) => /^(storage|backup)-/.test(file));
const everySample = files.flatMap((file) => {
  const content = sample(file.replace('.json', ''));
  return Object.entries(content.steps ?? { [file]: content.slots ?? content });
});

for (const [name, slots] of everySample) {
  test(`${name}: every slot opens, no game is lost, and a second visit changes nothing`, () => {
    const tab = migrated(slots);
    const before = new Map(tab.storage.texts);
    tab.upgrade();
    const values = tab.store.slots().map((slot) => [slot, tab.store.read(slot)]);
    rows(tab);
    assert.deepEqual([tab.storage.texts, tab.troubles, keptTexts(tab.storage)], [before, [], []]);
    for (const [slot] of values) assert.equal(tab.storage.slot(slot).version, schema.versionOf(slot) || 3, slot);
    const savesOf = (entries) => entries.flatMap(([, { save }]) => save ?? []).sort();
    assert.deepEqual(savesOf(values), savesOf(Object.entries(slots)));

    const scores = () => listRivals(tab).flatMap(({ wins }) => (wins.some(Boolean) ? [wins] : []));
    const unpacked = scores();
    tab.visit();
    const packed = new Map(tab.storage.texts);
    tab.visit();
    assert.deepEqual([tab.storage.texts, tab.troubles, scores()], [packed, [], unpacked]);
  });
}

test('help, rules, fleets, drafts and scores keep their meaning', () => {
  const old = sample('storage-v2-after-v1');
  const { store } = migrated(old);
  const house = old.setup.house;
  assert.deepEqual(store.read('daily/2026-12-25').help, ['odds', 'hints']);
  assert.deepEqual(store.read('mini').help, ['grid']);
  assert.deepEqual(store.read(guestSlot).help, ['hints']);
  assert.deepEqual({ ...store.read('helper'), version: 2, rules: 'classic' }, old.helper);
  assert.equal(store.read('helper').rules, classic);
  assert.equal(store.read(`challenge/${old.challenge.code}`).link, old[`challenge/${old.challenge.code}`].link);
  assert.deepEqual(store.read('settings'), { sound: true, debug: true });
  assert.deepEqual(scoresOf(store.read('record')), [
    { mode: 'mini', rules: miniRules, level: 'solo', wins: 2, losses: 0, best: 4 },
  ]);
  assert.deepEqual(store.read('setup'), {
    ...{ rules: house, house, level: 'hard', draft: 'a1-a4 c1', draftLeads: true },
    fleets: { [classic]: old.setup.fleets.classic.map(fleetOf), [house]: old.setup.fleets[house].map(fleetOf) },
  });
});

test('what the expert and the coach stored is kept under the rules’ spelling', () => {
  const old = sample('storage-v2-expert');
  const { store } = migrated(old);
  assert.deepEqual(store.read('expert').fleets, { [classic]: old.expert.fleets.classic.map(fleetOf) });
  assert.deepEqual(
    store.read('aims').games,
    old.aims.games.map((game) => ({ ...game, rules: classic })),
  );
});

test('stored house rules still open once a preset has the same spelling', () => {
  const spelling = engine.rules('8x8').spelling;
  const setup = { version: 2, rules: spelling, house: spelling, level: 'easy', fleets: {} };
  assert.equal(migrated({ setup }).store.read('setup').house, spelling);
});

const sinksSams = (t, tab) => assert.equal(fight(t, tab, links.reply), links.result);
const hostsResult = [1, 0];

/** Each step's rows, what plays it to its end, and the wins and losses that it must then have counted. */
const endings = {
  'host invited': [['Your invitation: Waiting'], sinksSams, hostsResult],
  'host fighting': [['Sam has fired: Your move', 'Your invitation: Sent'], sinksSams, hostsResult],
  'host finished': [['You beat Sam: Review', 'Your invitation: Sent'], sinksSams, hostsResult],
  'reply begun in another browser': [['Sam has fired: Your move'], sinksSams, hostsResult],
  'guest hiding': [['Ana invites you: Your move'], replyAndWatch, [0, 1]],
  'guest firing': [['Sink Ana’s fleet: Your move'], replyAndWatch, [0, 1]],
  'guest replied': [['Your reply to Ana: Waiting'], replyAndWatch, [0, 1]],
  'guest watching': [['Ana has fought back: Your move'], replyAndWatch, [0, 1]],
  'guest finished': [['Ana beat you: Review'], replyAndWatch, [0, 1]],
  'result watched in another browser': [['Ana beat you: Review'], (_, tab) => watch(tab, links.result), [0, 0]],
};

function replyAndWatch(t, tab) {
  const isSamplesGame = tab.store.read(guestSlot).help?.includes('hints');
  const link = reply(tab, links.invitation, { fleet: sams });
  if (isSamplesGame) assert.equal(link, links.reply);
  watch(tab, fight(t, tabWith({}), link));
}

for (const [step, [list, playOn, counted]] of Object.entries(endings)) {
  test(`${step}: the duel is listed, can be played to its end, and counts once`, (t) => {
    setDate(t, '2026-12-28');
    const tab = migrated(steps[step]);
    assert.deepEqual(listed(tab), list);
    for (let time = 0; time < 2; time++) playOn(t, tab);
    assert.deepEqual(results(tab, 'duel'), counted);
    const later = openTab(tab.storage);
    for (const slot of later.store.slots()) assert.ok(later.store.read(slot), slot);
  });
}

test('a fleet that was being hidden for a duel is still on the board', () => {
  for (const [step, slot] of [
    ['host arranging', 'hiding/invitation'],
    ['guest hiding', `hiding/${links.invitation}`],
  ]) {
    const { rules, fleets } = migrated(steps[step]).store.read(slot);
    assert.deepEqual(fleets[rules], steps[step][slot].fleets['8x8'].map(fleetOf));
  }
});

test('a migrated browser knows its own links, and those that would spoil its game', () => {
  for (const [step, expected] of Object.entries({
    'host fighting': ['own', 'player', 'spoiler'],
    'host finished': ['own', 'player', 'own'],
    'guest hiding': ['player', 'spoiler', 'spoiler'],
    'guest replied': ['player', 'own', 'player'],
  })) {
    const tab = migrated(steps[step]);
    assert.deepEqual(
      Object.values(links).map((link) => whose(tab, link)),
      expected,
    );
  }
});

test('a migrated duel that is removed stays gone, and does not count again if it is fought again', (t) => {
  setDate(t, '2026-12-28');
  const tab = migrated(steps['host finished']);
  removeFriendGame(tab.store, hostSlot);
  tab.upgrade();
  assert.deepEqual(listed(tab), ['Your invitation: Sent']);
  sinksSams(t, tab);
  assert.deepEqual(results(tab, 'duel'), hostsResult);
});

test('a migration that storage has no room for loses nothing, and is done at a later visit', () => {
  const old = { ...sample('storage-v2'), ...steps['guest watching'] };
  const tab = tabWith(old);
  const before = new Map(tab.storage.texts);
  tab.storage.takes = () => false;
  tab.upgrade();
  assert.deepEqual(tab.storage.texts, before);
  assert.deepEqual(listed(tab), listed(migrated(old)));

  tab.storage.takes = () => true;
  const later = openTab(tab.storage);
  later.upgrade();
  assert.deepEqual(listed(later), listed(tab));
});

test('a damaged step of a duel is set aside, and takes no other with it', () => {
  const slot = `host/${links.reply}`;
  const wrong = { ...steps['host fighting'][slot], save: steps['guest firing'][`guest/${links.invitation}`].save };
  const tab = tabWith({ ...steps['host fighting'], [slot]: wrong });
  tab.upgrade();
  assert.deepEqual([tab.troubles, keptTexts(tab.storage)], [[`damaged ${slot}`], [JSON.stringify(wrong)]]);
  assert.deepEqual(listed(tab), ['Your invitation: Waiting']);
});

test('a step that has been moved leaves nothing behind', () => {
  const slot = `host/${links.reply}`;
  for (const slots of [steps['host fighting'], { [slot]: { version: 3 } }])
    assert.equal(migrated(slots).storage.slot(slot), null);
});

test('a duel goes forward with a later step in version 2, and never back', () => {
  const tab = migrated(steps['guest firing']);
  for (const step of ['guest replied', 'guest firing']) {
    tab.storage.fill(steps[step]);
    tab.upgrade();
    assert.equal(tab.store.read(guestSlot).stage, 'replied');
  }
});

test('a reply is not replaced by another in version 2', () => {
  const slot = `guest/${links.invitation}`;
  const tab = migrated(steps['guest replied']);
  const shots = ['H8', 'H7', ...engine.fleets(engine.readDuel(links.invitation).hunt).enemy.flat()];
  const save = shots.reduce((before, cell) => engine.shoot(before, cell), engine.readDuel(links.invitation).hunt);
  tab.storage.fill({ [slot]: { ...steps['guest replied'][slot], save } });
  tab.upgrade();
  assert.deepEqual([tab.store.read(guestSlot).links[1], tab.troubles], [links.reply, []]);
});

test('a watched result in version 2 counts once, after the rest of its duel has moved', () => {
  const slot = `watched/${links.result}`;
  const tab = migrated(steps['guest watching']);
  for (let time = 0; time < 2; time++) {
    tab.storage.fill({ [slot]: steps['guest finished'][slot] });
    tab.upgrade();
    assert.deepEqual([listed(tab), results(tab, 'duel')], [['Ana beat you: Review'], [0, 1]]);
  }
});
