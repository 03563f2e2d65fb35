// What a game says to a player who has the screen to themselves.
import { oddsNote } from '../board/sentences.js';
import { afloat, openingLine } from '../text/rules.js';
import { say, sayReason, sentences, sideBySide, write } from '../text/say.js';
import { answerTo, latestRound, nameOf, shotLine, turnLine, verdict } from './shots.sentences.js';
/** @import { Shot } from '../engine/games.js' */
/** @import { Headline } from '../shell/stage.js' */
/** @import { Declined, MatchEvent } from './match.js' */
/** @import { GameView } from './screen.js' */

/** @type {(view: GameView, shot: Shot) => string} */
const cellAndAnswer = (view, shot) => say('play.cellAndAnswer', { cell: shot.cell, answer: answerTo(view, shot) });

/** @param {GameView} view */
const lastShotLine = (view) => sentences(...view.state.log.slice(-1).map((shot) => shotLine(view, shot)));

/** @param {GameView} view */
const countsOf = ({ rules, state }) => ({ afloat: afloat(rules, state.enemy), shots: state.shots });

/**
 * Explains the dots, after the shot that draws the first.
 * @param {GameView} view
 */
function dotsLine({ rules, state }) {
  const hits = state.log.filter(({ by, result }) => by === 'player' && result !== 'miss');
  const isFirst = hits.length === 1 && hits[0] === latestRound(state)[0];
  return isFirst && rules.showsRuledOut && state.enemy.ruledOut.length > 0 && say('play.dots');
}

/**
 * @param {GameView} view
 * @param {{ early?: string }} [moment] With a cell that the player chose out of turn, since their last shot.
 * @returns {Headline}
 */
export function headline(view, { early } = {}) {
  const { rules, state } = view;
  if (view.watching && !state.winner)
    return { title: say('duel.watching', { name: nameOf(view, 'friend') }), line: lastShotLine(view) };
  const [shot, ...replies] = latestRound(state);
  if (!shot && !state.winner)
    return { title: view.opening ?? '', line: openingLine(rules, { battle: !!state.opponent }) };

  const reply = turnLine(view, replies, { brief: true });
  if (state.winner === 'player') return { title: verdict(view), line: cellAndAnswer(view, shot), tone: 'won' };
  if (state.winner) return { title: verdict(view), line: reply || lastShotLine(view), tone: 'hot' };

  const tooEarly = early && say('play.tooEarly', { cell: early });
  if (replies.length) {
    const title = say(state.turn === 'player' ? 'play.yourTurn' : 'play.fires', { name: nameOf(view, replies[0].by) });
    return { title, line: tooEarly ? sentences(reply, tooEarly) : sentences(shotLine(view, shot), reply) };
  }
  // A battle shows the ships afloat under the board.
  const tally = state.own
    ? sideBySide(write(shot.cell, 'cell'), write(state.shots, 'shots'))
    : say('play.tally', { cell: shot.cell, ...countsOf(view) });
  const remark = tooEarly || dotsLine(view);
  const tone = shot.result === 'miss' ? undefined : 'hot';
  return { title: answerTo(view, shot), line: remark ? sentences(tally, remark) : tally, tone };
}

/**
 * Why a shot was not fired.
 * @param {Declined} declined
 */
export function declinedLines({ code, cell, counts, reason }) {
  const title = say(code === 'invalid-cell' ? 'play.invalidCell' : 'play.noShotSpent');
  if (code === 'ruled-out') return { title, cause: say('play.ruledOut', { cell }) };
  if (['fired-at', 'volley-full', 'volley-over', 'volley-short'].includes(code))
    return { title, cause: say('salvo.declined', { code, cell, ...counts }) };
  if (code === 'not-your-turn') return { title, cause: say('play.notYourTurn', { cell }) };
  return { title, cause: sayReason(reason) };
}

/**
 * What a screen reader is told of an event, if anything.
 * @param {GameView} view
 * @param {MatchEvent} event
 */
export function announcement(view, event) {
  const { state, odds, hint } = view;
  if (event === 'hint') return sentences(say('play.tryCell', { cell: hint }), say('play.whyTry'));
  if (event === 'odds' && !view.showsOdds) return say('play.oddsHidden');
  if (event === 'odds')
    return odds && view.counted ? sentences(...oddsNote(odds, state.opponent)) : say('play.oddsShowing');
  if (event !== 'shot' && event !== 'elsewhere') return '';
  if (view.watching) return sentences(lastShotLine(view), state.winner && verdict(view));

  const [shot, ...replies] = latestRound(state);
  if (!shot) return '';
  if (replies.length) {
    const next = state.winner ? verdict(view) : say('play.yourTurn');
    return state.turn === replies[0].by ? '' : sentences(turnLine(view, replies, { brief: false }), next);
  }
  // A battle has its own sentence for a last ship.
  const isTold = state.own && shot.result === 'sunk' && afloat(view.rules, state.enemy) === 1;
  const standing = state.winner ? verdict(view) : !isTold && say('play.standing', countsOf(view));
  return sentences(cellAndAnswer(view, shot), standing, dotsLine(view));
}
