// Finished duels are packed, and the slots of friends merge.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as player from '../support/duelling.js';
import { seeded } from '../support/seeded.js';
import { engine, openTab, schema, setDate, site, tabWith } from '../support/site.js';
import { keptTexts, results, sample, small } from '../support/stored.js';

const { isAnyoneWaiting, removeFriendGame } = await site('friends/list.js');
const { slots: friendSlots } = await site('friends/slots.js');
const { checkPast, readPast } = await site('friends/past-duels.js');
const { inviteAgain, linkToSend, seriesWith } = await site('friends/rematches.js');
const { listRivals } = await site('friends/rivals.js');

const { accept, fight, follow, invite, listed, rematch, reply, rows, send, tidy, watch } = player;

const valuesOf = ({ store }) =>
  Object.fromEntries(
    store.slots().flatMap((slot) => (schema.kindName(slot) in friendSlots ? [[slot, store.read(slot)]] : [])),
  );

const withValues = (values) =>
  tabWith(Object.fromEntries(Object.entries(values).map(([slot, value]) => [slot, { version: 3, ...value }])));

function merged(here, there) {
  const both = Object.keys(there).filter((slot) => here[slot]);
  const joined = both.map((slot) => [slot, friendSlots[schema.kindName(slot)].merge(here[slot], there[slot])]);
  return { ...here, ...there, ...Object.fromEntries(joined) };
}

function finished(t) {
  setDate(t, '2027-01-05');
  const [host, guest] = [tabWith({}), tabWith({})];
  const invitation = send(host, invite(host));
  const answer = send(guest, reply(guest, invitation));
  const before = [host, guest].map(valuesOf);
  const result = send(host, fight(t, host, answer));
  watch(guest, result);
  return { host, guest, before, links: [invitation, answer, result] };
}

test('a packed duel is listed as it was, and each of its links opens as it did', (t) => {
  const { host, guest, links } = finished(t);
  for (const tab of [host, guest]) {
    const { slot, title, line } = rows(tab).find((row) => /beat/.test(row.title));
    const { save, fleet, help } = tab.store.read(slot);
    for (const link of links) {
      const whose = follow(tab, link);
      tidy(tab);
      assert.deepEqual(Object.keys(valuesOf(tab)), ['past-duels']);
      assert.deepEqual(
        rows(tab).map((row) => [row.title, row.line]),
        [[title, line]],
      );
      assert.equal(follow(tab, link), whose);
      const again = openTab(tab.storage).store.read(slot);
      assert.deepEqual([again.save, again.fleet, again.help, rows(tab).length], [save, fleet, help, 1]);
    }
  }
  assert.deepEqual([...results(host, 'duel'), ...results(guest, 'duel')], [1, 0, 0, 1]);
});

test('a packed duel that is removed stays gone, also if it was open', (t) => {
  const { host, guest, links } = finished(t);
  for (const tab of [host, guest]) tidy(tab);
  follow(guest, links[2]);
  for (const tab of [host, guest]) {
    removeFriendGame(tab.store, rows(tab)[0].slot);
    tidy(tab);
    assert.deepEqual(listed(tab), []);
  }
});

test('an earlier copy of a packed duel, as a restore brings it, is dropped', (t) => {
  const { host, guest, before } = finished(t);
  for (const [n, tab] of [host, guest].entries()) {
    tidy(tab);
    const restored = withValues(merged(valuesOf(tab), before[n]));
    tidy(restored);
    assert.deepEqual(valuesOf(restored), valuesOf(tab));
  }
});

test('a packed duel whose link is damaged is set aside by whatever opens it, and stays aside', (t) => {
  const { host, guest, before, links } = finished(t);
  for (const tab of [host, guest]) tidy(tab);
  const damagedAt = (n) => links[2].slice(0, n) + (links[2][n] === 'a' ? 'b' : 'a') + links[2].slice(n + 1);
  const inSeries = withValues(valuesOf(host));
  const id = seriesWith(inSeries, listRivals(inSeries)[0]);
  const invite = (tab) => inviteAgain(tab, id, { rules: small, fleet: player.anas, name: '' });

  for (const [values, place, use] of [
    [valuesOf(host), 25, (tab) => assert.equal(seriesWith(tab, listRivals(tab)[0]), undefined)],
    [valuesOf(inSeries), 25, (tab) => assert.equal(engine.readDuel(linkToSend(tab, invite(tab))).series, id)],
    [valuesOf(guest), 25, (tab) => assert.equal(follow(tab, links[2]), 'player')],
    [valuesOf(guest), 25, (tab) => checkPast(tab, damagedAt(25))],
    [{ ...valuesOf(guest), ...before[1] }, 25, tidy],
    [valuesOf(guest), 0, listed],
  ]) {
    const tab = withValues(JSON.parse(JSON.stringify(values).replace(links[2], damagedAt(place))));
    use(tab);
    assert.deepEqual(tab.troubles, ['damaged past-duels']);
    assert.ok(keptTexts(tab.storage)[0].includes(damagedAt(place)));
    const later = openTab(tab.storage);
    later.visit();
    assert.deepEqual([readPast(later.store), later.troubles], [{}, []]);
  }

  checkPast(guest, damagedAt(25));
  assert.deepEqual([listed(guest).length, guest.troubles], [1, []]);
});

test('a rematch’s invitation that disagrees with its link is set aside before it can be sent', (t) => {
  const { host } = finished(t);
  const link = rematch(host);
  const stored = host.store.read(`invitation/${link}`);
  for (const change of [{ series: '!' }, { rematch: { ...stored.rematch, host: 1 } }]) {
    const tab = withValues({ [`invitation/${link}`]: { ...stored, ...change } });
    tidy(tab);
    assert.deepEqual([tab.store.read(`invitation/${link}`), tab.troubles], [null, [`damaged invitation/${link}`]]);
  }
});

test('the duels of an earlier release are packed in under 700 characters each, and keep their scores', () => {
  const tab = tabWith({ ...sample('storage-v2-friends') });
  tab.visit();
  const scores = () => listRivals(tab).flatMap(({ names, wins }) => (wins.some(Boolean) ? `${names} ${wins}` : []));
  const before = scores();
  tidy(tab);
  const { duels } = tab.store.read('past-duels');
  assert.ok(Object.entries(duels).every((duel) => JSON.stringify(duel).length < 700));
  assert.deepEqual([scores().sort(), tab.troubles], [before.sort(), []]);
});

test('neither the dot nor an idle tidying reads a packed duel, and the list replays none', (t) => {
  const { guest } = finished(t);
  tidy(guest);
  const tab = openTab(guest.storage, { ...engine, state: assert.fail, readDuel: assert.fail });
  assert.equal(listed(tab).length, 1);
  const { getItem } = tab.storage;
  tab.storage.getItem = (key) => (key.endsWith('past-duels') ? assert.fail(key) : getItem(key));
  assert.deepEqual([isAnyoneWaiting(tab), tidy(tab)], [false, []]);
});

test('merging is the same twice and in either order, and loses no result', (t) => {
  const { host, guest, before } = finished(t);
  const random = seeded(1);
  const copies = [before[0]];
  const keep = () => {
    t.mock.timers.tick(1000);
    if (!random(3)) tidy(host);
    copies.push(valuesOf(host));
  };
  for (let n = 0; n < 6; n++) {
    const [a, b] = random(2) ? [host, guest] : [guest, host];
    let link;
    for (const step of [
      () => (link = rematch(a, { name: `${n}` })),
      () => accept(b, (link = send(a, link))),
      () => (link = reply(b, link, { name: `${n}` })),
      () => accept(a, send(b, link)),
      () => (link = fight(t, a, link, random(2) ? ['B1', 'B2'] : [])),
      () => watch(b, send(a, link)),
    ]) {
      step();
      keep();
    }
  }
  const view = (values) => {
    const tab = withValues(values);
    tidy(tab);
    return [listRivals(tab).map(({ names, wins }) => [names, wins]), listed(tab).sort(), tab.troubles];
  };
  for (let n = 0; n < 60; n++) {
    const [i, j] = [random(copies.length), random(copies.length)];
    const both = merged(copies[i], copies[j]);
    assert.deepEqual(merged(copies[j], copies[i]), both);
    assert.deepEqual(merged(both, copies[j]), both);
    assert.deepEqual(view(both), view(copies[Math.max(i, j)]), `${i} ${j}`);
  }
});

test('a merge keeps every name that the player has had, and a link that either browser sent', () => {
  const [here, there] = [
    { name: 'Ana', names: ['', ''] },
    { name: 'Anna', earlierNames: ['A'], names: ['Leo', 'Sam'] },
  ];
  const both = friendSlots.friends.merge(here, there);
  assert.deepEqual(both, { name: 'Ana', earlierNames: ['Anna', 'A'], names: ['Leo', 'Sam'] });
  assert.deepEqual(friendSlots.friends.merge(both, there), both);
  const [sent, unsent] = [
    { since: 2, sent: true },
    { since: 1, sent: false },
  ];
  const { merge } = friendSlots['own-challenge/'];
  assert.deepEqual([merge(sent, unsent), merge(unsent, sent)], [sent, sent]);
});
