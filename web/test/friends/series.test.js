// Two friends see one score, whatever becomes of their links.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as player from '../support/duelling.js';
import { seeded } from '../support/seeded.js';
import { engine, setDate, site, tabWith } from '../support/site.js';
import { results, small } from '../support/stored.js';

const { placeOf } = await site('friends/duels.js');
const { isAnyoneWaiting, removeFriendGame } = await site('friends/list.js');
const { listRivals } = await site('friends/rivals.js');
const { rivalLines } = await site('friends/sentences.js');

const { fight, follow, invite, leos, listed, rematch, reply, rows, send, start, tidy, watch } = player;

/** First shots with which a host loses. */
const wasted = ['B1', 'B2'];

const people = (tab) => listRivals(tab).map((rival) => Object.values(rivalLines(rival, 'today')).join(' | '));

/** Plays a duel from its invitation, and returns the result. The clock goes on, as it orders the list. */
function play(t, host, guest, invitation, { name = '', shots } = {}) {
  t.mock.timers.tick(1000);
  return fight(t, host, send(guest, reply(guest, send(host, invitation), { name })), shots);
}

/** Ana, who has beaten Sam once, and Sam. */
function friends(t) {
  setDate(t, '2027-01-05');
  const [ana, sam] = [tabWith({}), tabWith({})];
  watch(sam, send(ana, play(t, ana, sam, invite(ana), { name: 'Sam' })));
  t.mock.timers.tick(1000);
  return [ana, sam];
}

test('a name that is skipped or changed is only a label', (t) => {
  const [ana, sam] = friends(t);
  watch(ana, send(sam, play(t, sam, ana, rematch(sam))));
  assert.deepEqual(people(ana), ['Sam | Level at 1–1 · Played today | Rematch']);
  watch(sam, send(ana, play(t, ana, sam, rematch(ana, { name: 'Anna' }), { name: 'Sammy', shots: wasted })));
  assert.deepEqual(people(ana), ['Sammy | Sammy leads 2–1 · Played today | Rematch']);
  assert.deepEqual(people(sam), ['Anna | You lead 2–1 · Played today | Rematch']);
});

test('two who give no names have a score and a rematch', (t) => {
  setDate(t, '2027-01-05');
  const [host, guest] = [tabWith({}), tabWith({})];
  const invitation = engine.invite({ rules: small, fleet: leos, name: '' });
  watch(guest, send(host, fight(t, host, reply(guest, invitation, { name: '' }))));
  assert.deepEqual(people(guest), ['Your friend | Your friend leads 1–0 · Played today | Rematch']);
  watch(host, send(guest, play(t, guest, host, rematch(guest), { shots: wasted })));
  assert.deepEqual(people(host), ['Your friend | You lead 2–0 · Played today | Rematch']);
});

test('a series begins from the score that its sender sees, and counts no earlier duel twice', (t) => {
  const [ana, sam] = friends(t);
  watch(
    ana,
    send(sam, fight(t, sam, reply(ana, engine.invite({ rules: small, fleet: leos, name: 'Sam' }), { name: 'Ana' }))),
  );
  tidy(sam);
  watch(sam, send(ana, play(t, ana, sam, rematch(ana))));
  assert.deepEqual(
    [ana, sam].map((tab) => listRivals(tab).map(({ wins }) => wins)),
    [[[2, 1]], [[1, 2]]],
  );
});

test('a result that was never sent comes with the rematch', (t) => {
  const [ana, sam] = friends(t);
  play(t, ana, sam, rematch(ana, { name: 'Ana' }), { shots: wasted });
  t.mock.timers.tick(1000);
  const again = send(ana, rematch(ana));
  assert.equal(isAnyoneWaiting(ana), false);
  follow(sam, again);
  assert.ok(listed(sam).includes('Ana has fought back: Your move'));
  start(sam, again);
  assert.deepEqual(
    [listRivals(sam)[0].wins, results(sam, 'duel')],
    [
      [1, 1],
      [1, 1],
    ],
  );
});

test('a result that the friend has heard of is no longer to be sent', (t) => {
  const [ana, sam] = friends(t);
  watch(sam, play(t, ana, sam, rematch(ana)));
  follow(ana, send(sam, rematch(sam)));
  assert.deepEqual(
    listed(ana).filter((row) => /Your move/.test(row)),
    ['Your friend invites you: Your move'],
  );
});

test('a reply that is fought in another browser counts in all three', (t) => {
  const [ana, sam] = friends(t);
  const elsewhere = tabWith({});
  watch(sam, send(elsewhere, fight(t, elsewhere, send(sam, reply(sam, send(ana, rematch(ana)))))));
  follow(ana, send(sam, rematch(sam)));
  assert.deepEqual(
    [ana, elsewhere, sam].map((tab) => listRivals(tab)[0].wins),
    [
      [2, 0],
      [2, 0],
      [0, 2],
    ],
  );
  assert.equal(listed(ana).filter((row) => /Waiting/.test(row)).length, 0);
});

test('two rematches that cross make one duel, and the other fleet is offered again', (t) => {
  const [ana, sam] = friends(t);
  const [anas, sams] = [send(ana, rematch(ana, { fleet: leos })), send(sam, rematch(sam))];
  assert.deepEqual([follow(sam, anas), follow(ana, sams)], ['crossed', 'player']);
  assert.deepEqual(ana.store.read(`hiding/${sams}`).fleets[small], [leos]);
  watch(ana, send(sam, play(t, sam, ana, sams)));
  for (const tab of [ana, sam]) assert.match(people(tab).join(), /^\w+ \| Level at 1–1 · Played today \| Rematch$/);
  assert.equal(follow(sam, anas), 'outdated');
});

test('Rematch leads to the invitation that was not sent, and a removed rematch stays gone', (t) => {
  const [ana, sam] = friends(t);
  const again = rematch(ana);
  assert.equal(rematch(ana), again);
  send(ana, play(t, ana, sam, again, { shots: wasted }));
  const before = listed(ana);
  removeFriendGame(ana.store, rows(ana)[0].slot);
  assert.deepEqual([listed(ana), listRivals(ana)[0].wins], [before.slice(1), [1, 1]]);
});

/** Does the next thing on a browser's row for its friend, and returns the link that that makes or sends again. */
function act(t, tab, random) {
  t.mock.timers.tick(1000);
  const [game] = listRivals(tab)[0].games;
  const name = ['', 'Ana', 'Sam'][random(3)];
  if (game.move === 'nobody') return send(tab, rematch(tab, { name }));
  const { stage, links } = game.value;
  if (game.kind === 'invitation') return send(tab, game.place);
  if (stage === 'invited') return send(tab, reply(tab, links[0], { name }));
  if (stage === 'replyOpened') return send(tab, fight(t, tab, links[1], random(2) ? wasted : []));
  if (stage === 'resultOpened') return watch(tab, placeOf(game.value));
  return send(tab, links.at(-1));
}

for (const hasOtherBrowsers of [false, true]) {
  const mishaps = `lost, repeated${hasOtherBrowsers ? ', crossed and opened in empty storage' : ' and crossed'}`;
  test(`two players agree, and one can go on, though links are ${mishaps}`, (t) => {
    for (let seed = 1; seed <= 20; seed++) {
      const random = seeded(seed);
      const players = friends(t).map((tab) => ({ tab, tabs: [tab], sent: [] }));
      const move = (me) => {
        const link = act(t, me.tab, random);
        if (link && !me.sent.includes(link)) Object.assign(me, { sent: [...me.sent, link], sentFrom: me.tab });
        return link;
      };
      const openLatest = (me, other) => other.sent.length && follow(me.tab, other.sent.at(-1));
      const scores = () => players.map(({ tab }) => listRivals(tab).map(({ wins }) => wins));

      for (let step = 0; step < 40; step++) {
        const [me, other] = random(2) ? players : [...players].reverse();
        const chance = random(12);
        if (chance < 5) move(me);
        else if (chance < 9) openLatest(me, other);
        else if (chance === 9) tidy(me.tab);
        else if (other.sent.length) {
          if (hasOtherBrowsers) me.tab = me.tabs[random(me.tabs.length + 1)] ?? me.tabs[me.tabs.push(tabWith({})) - 1];
          follow(me.tab, other.sent[random(other.sent.length)]);
        }
      }

      const [ana, sam] = players;
      for (const me of players) me.tab = me.sentFrom ?? me.tab;
      openLatest(ana, sam);
      openLatest(sam, ana);
      const moves = () => players.map(({ tab }) => listRivals(tab)[0].games[0].move);
      assert.notDeepEqual(moves(), ['friend', 'friend'], `seed ${seed}`);
      // A result may have been made in a browser that its host has since left. It comes back with the next new link.
      const agree = () => `${scores()[0]}` === `${[...scores()[1][0]].reverse()}`;
      for (let step = 0; step < (hasOtherBrowsers ? 6 : 0) && !agree(); step++) {
        const [me, other] = moves()[0] === 'you' || moves()[1] === 'friend' ? [ana, sam] : [sam, ana];
        const link = move(me);
        if (link) follow(other.tab, link);
      }
      assert.ok(agree() && scores()[1].length === 1, `seed ${seed}: ${JSON.stringify(scores())}`);
    }
  });
}
