// The sentences that text/ makes of a game, from plain views.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine, site } from '../support/site.js';

const { oddsNote } = await site('board/sentences.js');
const { announcement, headline } = await site('play/one-player.sentences.js');
const { recordLine } = await site('play/ending.sentences.js');
const { luckLine, progressLine } = await site('review/sentences.js');
const { details, presetLines, summary } = await site('text/rules.js');

const classic = engine.rules('classic');
const fleet = engine.readFleet('classic', 'A1-A2-A3-A4 C1-C2-C3 E1-E2-E3 G1-G2 I1-I2 A9-A10 C10 E10 G10 J10');

/** A battle in which the player has missed B7, and the other side has fired these shots. */
function viewAfter(replies) {
  const begun = engine.newGame({ rules: 'classic', opponent: 'friend', enemyFleet: fleet, ownFleet: fleet });
  return { rules: classic, state: engine.state(['B7', ...replies.split(' ')].reduce(engine.shoot, begun)) };
}

test('the other side’s turn is one sentence, which the headline shortens and the announcement does not', () => {
  for (const [replies, brief, whole = brief] of [
    ['B5', 'missed B5'],
    ['A1 B5', 'hit A1, then missed B5'],
    ['G1 G2 B5', 'hit G1 and G2, sinking a destroyer, then missed B5'],
    ['A1 A2 A3 E6', 'hit 3 times, then missed E6', 'hit A1, A2 and A3, then missed E6'],
    [
      'G1 G2 C10 B5',
      'hit 3 times, sinking 2 ships, then missed B5',
      'hit G1, G2 and C10, sinking a destroyer and a patrol boat, then missed B5',
    ],
  ]) {
    const view = viewAfter(replies);
    assert.deepEqual(headline(view), { title: 'Your turn', line: `You missed B7. The computer ${brief}.` });
    assert.equal(announcement(view, 'shot'), `The computer ${whole}. Your turn.`);
  }
});

test('a turn that goes on is shown, and not yet announced', () => {
  const view = viewAfter('C10');
  const line = 'You missed B7. The computer sank your patrol boat at C10.';
  assert.deepEqual(headline(view), { title: 'The computer fires', line });
  assert.equal(announcement(view, 'shot'), '');
});

test('the odds’ note says whether they are exact, and what they assume', () => {
  for (const [layouts, exact, opponent, note] of [
    [84, true, null, 'Exact odds. 84 fleets still fit.'],
    [1, true, 'expert', 'Exact odds, assuming a random fleet. 1 fleet still fits.'],
    [382820608, true, null, 'Exact odds.'],
    [123456, false, null, 'Estimated odds.'],
    [1.8555e15, false, 'hard', 'Estimated odds.'],
  ]) {
    assert.equal(oddsNote({ layouts, exact }, opponent).join(' ').trim(), note);
  }
});

test('a win with help says that it sets no best, if it would have', () => {
  const standing = { opponent: null, winner: 'player', shots: 3 };
  for (const [help, best, line] of [
    [[], 3, 'Best: 3 shots · 1 game played'],
    [['hints'], 3, 'Best: 3 shots · 1 game played'],
    [['hints'], null, '1 game played. A win with hints sets no best.'],
    [['odds', 'grid'], null, '1 game played. A win with odds and the hidden grid sets no best.'],
  ]) {
    assert.equal(recordLine({ standing, help }, { wins: 1, best }), line);
  }
});

test('rules are summed up, and those of a known game name it', () => {
  const helper = { battle: false };
  assert.match(details(engine.rules('five-ships'), helper), /rules of the Hasbro box\.$/);
  assert.equal(details(engine.rules('5x4/2-1/corners/again'), helper), 'Ships of 2 and 1.');
  assert.deepEqual(summary(engine.rules('6x6/3-2-2/touching/alternate'), { battle: true, level: 'easy' }), {
    title: 'Junior, against Easy',
    line: 'Ships may touch. One shot a turn.',
  });
  assert.equal(presetLines(engine.rules('8x8'), { battle: true }).note, 'Quick');
  assert.equal(presetLines(engine.rules('7x7/3-2/apart/again'), { battle: true }).note, '7×7');
  assert.match(details(engine.rules('classic'), { battle: true }), /luck decides most\. 10×10\. Ships of 4, /);
  assert.equal(presetLines(engine.rules('8x8'), helper).note, '7 ships');
});

test('luck is told in whole hits, and progress once there are four games', () => {
  assert.deepEqual(
    [0.4, 1.2, -2.6].map((luck) => luckLine({ luck })),
    [
      'Neither lucky nor unlucky: as many hits as expected.',
      'Lucky: 1 more hit than expected.',
      'Unlucky: 3 fewer hits than expected.',
    ],
  );
  assert.equal(progressLine([0.5, 0.6, 0.7, undefined]), '');
  assert.equal(
    progressLine([0.5, 0.6, 0.7, 0.9]),
    'Your latest two unaided games average 80%, and the two before them 55%.',
  );
});
