// Where a duel stands in each browser, and what Friends lists of it.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import * as player from '../support/duelling.js';
import { engine, setDate, settle, site, tabWith } from '../support/site.js';
import { classic, fire, results, small } from '../support/stored.js';

const { Arrangement } = await site('arrange/arrangement.js');
const { chooseRules } = await site('arrange/setup.js');
const { signReply } = await site('friends/duels.js');
const { seenByGuest } = await site('friends/replay.js');
const { removeFriendGame } = await site('friends/list.js');
const { changeFriends, hideFirst, hideSecond } = await site('friends/players.js');
const { battleRemark } = await site('friends/duel.sentences.js');

const { accept, anas, fight, invite, leos, listed, openLink, reply, rows, send, start, watch, whose } = player;

let host, guest, invitation;
beforeEach(() => {
  [host, guest] = [tabWith({}), tabWith({})];
  invitation = invite(host);
});

test('each step is the player’s move until its link has been sent', (t) => {
  setDate(t, '2099-01-05');
  assert.deepEqual(listed(host), ['Your invitation: Your move']);
  send(host, invitation);
  assert.deepEqual(listed(host), ['Your invitation: Waiting']);

  const answer = reply(guest, invitation);
  assert.deepEqual(listed(guest), ['Your reply to Ana: Your move']);
  assert.match(rows(guest)[0].line, /send your reply/);
  send(guest, answer);
  assert.deepEqual(listed(guest), ['Your reply to Ana: Waiting']);

  const result = fight(t, host, answer);
  assert.equal(listed(host)[0], 'You beat Sam: Your move');
  assert.match(rows(host)[0].line, /send the result/);
  send(host, result);
  assert.equal(listed(host)[0], 'You beat Sam: Review');

  watch(guest, result);
  assert.deepEqual(listed(guest), ['Ana beat you: Review']);
  for (const link of [invitation, answer, result]) assert.match(link, /^d1[a-z\d]{20,447}$/);
});

test('a link once opened is kept, as the player’s move, and its row leads back to it', (t) => {
  setDate(t, '2027-01-05');
  const opens = (tab, link, row) => {
    openLink(tab, link);
    assert.deepEqual([listed(tab)[0], rows(tab)[0].place], [row, link]);
  };
  opens(guest, invitation, 'Ana invites you: Your move');
  const answer = send(guest, reply(guest, send(host, invitation)));
  opens(host, answer, 'Sam has fired: Your move');
  opens(guest, fight(t, host, answer), 'Ana has fought back: Your move');
  assert.equal(rows(guest).length, 1);
});

test('a finished duel that is removed is gone, and its result stays in the record', (t) => {
  setDate(t, '2027-01-05');
  watch(guest, send(host, fight(t, host, send(guest, reply(guest, send(host, invitation))))));
  for (const tab of [host, guest]) removeFriendGame(tab.store, rows(tab).find(({ title }) => /beat/.test(title)).slot);
  for (const tab of [host, guest]) tab.visit();
  assert.deepEqual([listed(host), listed(guest)], [['Your invitation: Sent'], []]);
  assert.deepEqual([...results(host, 'duel'), ...results(guest, 'duel')], [1, 0, 0, 1]);
});

test('a duel that is removed while its fleet is being hidden does not come back', () => {
  chooseRules(guest, `hiding/${invitation}`, small);
  removeFriendGame(guest.store, openLink(guest, invitation).slot);
  guest.visit();
  assert.deepEqual(guest.store.slots(), []);
});

test('an invitation can still be sent after a reply, and each reply is a duel', (t) => {
  setDate(t, '2099-01-05');
  accept(host, reply(tabWith({}), send(host, invitation), { name: '' }));
  send(host, fight(t, host, reply(guest, invitation), ['B4']));
  assert.deepEqual(listed(host), ['Your friend has fired: Your move', 'Sam beat you: Review', 'Your invitation: Sent']);
  assert.deepEqual([rows(host)[2].place, whose(host, invitation)], [invitation, 'own']);
  assert.deepEqual(results(host, 'duel'), [0, 1]);
});

test('each browser knows its own links, and those that would spoil its game', (t) => {
  setDate(t, '2027-01-05');
  const [leo, elsewhere] = [tabWith({}), tabWith({})];
  const answer = reply(guest, invitation);
  const links = [invitation, answer, fight(t, host, answer)];
  const view = (tab) => links.map((link) => whose(tab, link)).join(' ');
  assert.equal(view(host), 'own player own');
  assert.equal(view(guest), 'player own player');

  openLink(leo, invitation);
  assert.equal(view(leo), 'player player player');
  start(leo, invitation);
  assert.equal(view(leo), 'player spoiler spoiler');

  openLink(elsewhere, invitation);
  accept(elsewhere, answer);
  assert.equal(view(elsewhere), 'own player spoiler');
  assert.deepEqual(listed(elsewhere), ['Sam has fired: Your move']);
});

test('only the first result of a reply counts, and only where its shots were fired', (t) => {
  setDate(t, '2027-01-05');
  const answer = reply(guest, invitation);
  const [lost, better] = [fight(t, host, answer, ['B4']), fight(t, tabWith({}), answer)];
  for (const result of [lost, better, lost]) watch(guest, result);
  assert.deepEqual(results(guest, 'duel'), [1, 0]);
  assert.deepEqual(listed(guest).sort(), ['Ana beat you: Review', 'You beat Ana: Review']);

  const onlooker = tabWith({});
  watch(onlooker, lost);
  assert.deepEqual(results(onlooker, 'duel'), [0, 0]);
});

test('a host who loses is told of any help that the guest had', (t) => {
  setDate(t, '2027-01-05');
  const duel = engine.readDuel(fight(t, host, reply(guest, invitation), ['A1', 'B4', 'D3']));
  const state = engine.state(duel.battle);
  assert.equal(battleRemark(duel, state), '');
  assert.equal(battleRemark({ guest: { ...duel.guest, help: ['hints'] } }, state), 'Sam played with hints.');
});

test('a reply takes the name that is given before it is sent, and no later one', (t) => {
  setDate(t, '2027-01-05');
  const slot = `duel/${invitation}`;
  const sign = (name) => (signReply(guest, slot, name), guest.store.read(slot).links[1]);
  reply(guest, invitation, { name: '' });
  watch(guest, fight(t, host, send(guest, sign(' Sam '))));
  assert.deepEqual([listed(host)[0], results(guest, 'duel')], ['You beat Sam: Your move', [0, 1]]);

  guest = tabWith({});
  const unsigned = send(guest, reply(guest, invitation, { name: '' }));
  assert.equal(sign('Leo'), unsigned);
});

test('the guest sees the battle from their own seat', (t) => {
  setDate(t, '2027-01-05');
  const { battle } = engine.readDuel(fight(t, host, reply(guest, invitation), ['B4', 'D3']));
  const { winner, shots, log, own, enemy } = seenByGuest(engine.state(battle), leos);
  assert.deepEqual([winner, shots, log[0].by, own.misses, enemy.sunk.length], ['player', 3, 'friend', ['B4'], 2]);
});

test('two invitations of one day can be told apart', (t) => {
  for (const [fleet, now] of [
    [anas, new Date(2026, 11, 25, 9, 5)],
    [leos, new Date(2026, 11, 25, 17, 30)],
  ]) {
    t.mock.timers.reset();
    t.mock.timers.enable({ apis: ['Date'], now });
    invite(guest, fleet);
  }
  assert.deepEqual(
    rows(guest).map(({ line }) => line.split(' · ').at(-1)),
    ['today at 17:30', 'today at 09:05'],
  );
});

test('a rematch keeps an invitation that was being arranged', async () => {
  const { signal } = new AbortController();
  const arrangement = new Arrangement(guest, 'hiding/invitation', () => {}, signal);
  await arrangement.choose({ rules: small, house: small });
  arrangement.putBack(leos);
  for (const rules of [small, classic]) {
    chooseRules(guest, 'hiding/invitation', rules);
    new Arrangement(guest, 'hiding/invitation', () => {}, signal);
    await settle();
    assert.equal(arrangement.setup.rules, rules);
    assert.deepEqual(arrangement.setup.fleets[small].at(-1), leos);
  }
  const { invite } = await site('friends/duels.js');
  invite(guest, { rules: classic, fleet: arrangement.fleet, name: '' });
  assert.deepEqual(Object.keys(arrangement.setup.fleets), [small]);
});

test('a game on one device has a row from its first fleet on, and is in nobody’s record', () => {
  const names = ['Ana', 'Leo'];
  changeFriends(guest.store, { names });
  hideFirst(guest, { rules: small, fleet: anas });
  assert.deepEqual([listed(guest), rows(guest)[0].place], [['Ana against Leo: Play on'], 'friends/device']);
  assert.match(rows(guest)[0].line, /Leo has a fleet to hide/);

  const kind = { slot: `device/${hideSecond(guest, leos, names)}`, shared: true };
  fire(guest, kind, ['B4']);
  assert.equal(rows(guest).length, 1);
  assert.match(rows(guest)[0].line, /Leo’s turn/);
  const { save } = fire(guest, kind, ['A1', 'A1', 'A2', 'D3', 'C3']);
  assert.deepEqual([engine.state(save).winner, listed(guest)], ['friend', ['Leo beat Ana: Review']]);
  assert.equal(guest.store.read('record'), null);
});

test('a first fleet that is removed is gone, and the names stay', () => {
  changeFriends(guest.store, { names: ['Ana', 'Leo'] });
  hideFirst(guest, { rules: small, fleet: anas });
  removeFriendGame(guest.store, rows(guest)[0].slot);
  assert.deepEqual([listed(guest), guest.store.read('friends').names], [[], ['Ana', 'Leo']]);
});
