import assert from 'node:assert/strict';
import { test } from 'node:test';
import { history } from '../support/history.js';
import { fight, invite, openLink, rematch, reply, send, watch } from '../support/duelling.js';
import { engine, setDate, site, tabWith } from '../support/site.js';
import { sample, small } from '../support/stored.js';

const { isWaiting, listFriendGames } = await site('friends/list.js');
const { changeFriends, rename } = await site('friends/players.js');
const { listRivals, rivalIn } = await site('friends/rivals.js');
const { rematchMessage, rivalLines } = await site('friends/sentences.js');

const people = (tab) =>
  listRivals(tab)
    .filter(({ names }) => names.length)
    .map((rival) => Object.values(rivalLines(rival, 'today')).join(' | '));

const wasted = ['B1', 'B2'];

test('duels with one name, in any letter case, make one row that counts each once', (t) => {
  setDate(t, '2026-12-29');
  const [ana, sam] = [tabWith({}), tabWith({})];
  for (const [name, firstShots] of [
    ['SAM', wasted],
    ['sam', []],
    ['Sam', []],
  ]) {
    t.mock.timers.tick(1000);
    const result = send(ana, fight(t, ana, send(sam, reply(sam, invite(ana), { name })), firstShots));
    watch(sam, result);
    watch(sam, result);
  }
  assert.deepEqual(people(ana), ['Sam | You lead 2–1 · Played today | Rematch']);
  assert.deepEqual(people(sam), ['Ana | Ana leads 2–1 · Played today | Rematch']);
  assert.deepEqual([listRivals(ana).length, listRivals(sam).length], [1, 1]);
});

test('a rematch keeps the friend, gives the score, and tells whose move it is', (t) => {
  setDate(t, '2026-12-29');
  const [ana, sam] = [tabWith({}), tabWith({})];
  send(ana, fight(t, ana, reply(sam, invite(ana))));
  const again = rematch(ana);
  assert.match(people(ana)[0], /Not sent yet \| Send$/);
  send(ana, again);
  assert.match(people(ana)[0], /You lead 1–0 · Waiting since today \| Send again$/);
  assert.match(rematchMessage(rivalIn(ana, `invitation/${again}`), engine.rules(small)), /I lead 1–0\.$/);
  assert.equal(listFriendGames(ana).some(isWaiting), false);

  openLink(ana, reply(sam, again, { name: '' }));
  assert.deepEqual(people(ana), ['Sam | You lead 1–0 · Your move | Play']);
  assert.equal(listFriendGames(ana).some(isWaiting), true);
});

test('a second result for one reply does not count, and an onlooker’s is between two others', (t) => {
  setDate(t, '2026-12-29');
  const [sam, leo] = [tabWith({}), tabWith({})];
  const link = reply(sam, invite(tabWith({})));
  const results = [fight(t, tabWith({}), link), fight(t, tabWith({}), link, wasted)];
  for (const result of results) watch(sam, result);
  assert.deepEqual(listRivals(sam)[0].wins, [0, 1]);
  changeFriends(leo.store, { name: 'Leo' });
  watch(leo, results[0]);
  assert.match(people(leo)[0], /^Ana and Sam \| Ana leads 1–0/);
});

test('a game on one device joins a friend’s row if the player is in it, and otherwise the pair’s', () => {
  const tab = tabWith(history());
  const scores = () => people(tab).map((row) => row.split(' · ')[0]);
  assert.deepEqual(scores(), ['Leo | You lead 2–0', 'Leo and Sam | Leo leads 1–0']);
  rename(tab.store, 'Ana B');
  assert.equal(scores()[0], 'Leo | You lead 2–0');
  changeFriends(tab.store, { name: ' sam ', earlierNames: [] });
  assert.deepEqual(scores(), ['Ana and Leo | Ana leads 2–0', 'Leo | Leo leads 1–0']);
});

test('every game that version 2 stored has a place, those with no name too', () => {
  const tab = tabWith({ ...sample('storage-v2'), ...sample('storage-v2-friends') });
  tab.visit();
  const slots = (games) => games.map(({ slot }) => slot).sort();
  const rivals = listRivals(tab);
  assert.deepEqual(slots(rivals.flatMap(({ games }) => games)), slots(listFriendGames(tab)));
  assert.ok(rivals.some(({ names, games }) => names.length === 0 && games.length === 1));
});
