// Challenges in the browser that makes one and in the one that takes it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listed, rows } from '../support/duelling.js';
import { engine, site, tabWith } from '../support/site.js';
import { battle, fire, miniFleet, miniRules, results } from '../support/stored.js';

const { beginChallenge, isOwnChallenge, keepResult, latestChallenge, makeChallenge } =
  await site('friends/challenges.js');
const { markSent, removeFriendGame } = await site('friends/list.js');
const { compareWith, resultHeadline, resultMessage } = await site('friends/challenge.sentences.js');

const [code, otherCode] = ['c1gebp446k1mh66pa8m5x56edkab30', 'c1t5qnx5cbxmwrd24r70r0'];
const parts = { rules: miniRules, fleet: miniFleet, score: 4, help: ['odds'] };
const begin = (tab, link) => beginChallenge(tab, engine.readChallenge(link));
const answered = (challenge) =>
  engine.readChallenge(engine.challengeLink({ ...challenge, answer: 3, answerHelp: ['hints'] }));

test('a challenge is its maker’s own, and is listed once it has been sent', () => {
  const maker = tabWith({});
  const challenge = makeChallenge(maker, parts);
  assert.deepEqual([isOwnChallenge(maker.store, challenge), listed(maker)], [true, []]);
  assert.equal(isOwnChallenge(tabWith({}).store, challenge), false);
  markSent(maker.store, `own-challenge/${challenge.code}`);
  makeChallenge(maker, parts);
  assert.deepEqual([listed(maker), rows(maker)[0].place], [['Your challenge: Sent'], challenge.link]);

  beginChallenge(maker, challenge);
  assert.deepEqual(listed(maker), ['Your challenge: Your move']);
  removeFriendGame(maker.store, rows(maker)[0].slot);
  assert.deepEqual(listed(maker), []);
});

test('a result is its sender’s own, and is listed once where it comes back', () => {
  const [maker, friend] = [tabWith({}), tabWith({})];
  const challenge = makeChallenge(maker, parts);
  fire(friend, beginChallenge(friend, challenge));
  assert.deepEqual(listed(friend), ['A friend’s challenge: Review']);
  assert.match(rows(friend)[0].line, /sunk in 3 shots/);

  const result = answered(challenge);
  assert.deepEqual([isOwnChallenge(friend.store, result), isOwnChallenge(maker.store, result)], [true, false]);
  for (let time = 0; time < 2; time++) keepResult(maker.store, result);
  assert.deepEqual([listed(maker), rows(maker)[0].place], [['A friend’s result: Review'], result.link]);
});

test('a score made with help says so, and so does its result', () => {
  const result = answered(parts);
  assert.equal(compareWith('challenge.outcome', result, 3), 'You beat your friend’s 4 shots, with odds.');
  assert.match(resultMessage(result), /I sank your fleet in 3 shots, with hints\./);
  const { title, line } = resultHeadline(result, engine.rules(miniRules));
  assert.equal(title, 'Sunk in 3 shots, with hints');
  assert.match(line, /That beats the challenge’s 4 shots, with odds\.$/);
});

test('each link keeps its game and its result, and leaves the battle alone', () => {
  const tab = tabWith({ battle: battle(['A1']) });
  fire(tab, begin(tab, code));
  fire(tab, begin(tab, otherCode), ['I4']);
  assert.equal(latestChallenge(tab.store), otherCode);
  const slots = [begin(tab, code).slot, begin(tab, otherCode).slot, 'battle'];
  assert.deepEqual(
    slots.map((slot) => tab.store.read(slot).standing.shots),
    [20, 1, 1],
  );
  assert.deepEqual(results(tab, 'challenge'), [1, 0]);
});

test('whatever follows a link, it is one challenge in one slot', () => {
  for (const link of [code, engine.challengeLink(parts)]) {
    const tab = tabWith({});
    for (const after of ['', '.', '. ', ').', '™️', 'ℹ️', '²']) begin(tab, link + after);
    assert.deepEqual(tab.store.slots('challenge/'), [`challenge/${engine.readChallenge(link).code}`]);
    assert.equal(latestChallenge(tab.store), link);
  }
});

test('a link that is cut short or too long is refused, and says so', () => {
  for (const [link, words] of [
    [code.slice(0, -2), /cut short/],
    ['c', /cut short/],
    [code.repeat(200), /4,096/],
  ]) {
    assert.equal(engine.linkKind(link), 'challenge');
    assert.throws(() => engine.readChallenge(link), { detail: words });
  }
});
