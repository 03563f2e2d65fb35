// What a game says to two people who watch one screen.
import { afloat, openingLine } from '../text/rules.js';
import { say, sentences } from '../text/say.js';
import { answerTo, latestTurn, nameOf, turnLine, verdict } from './shots.sentences.js';
/** @import { Position, Side } from '../engine/games.js' */
/** @import { Headline } from '../shell/stage.js' */
/** @import { MatchEvent } from './match.js' */
/** @import { GameView } from './screen.js' */

/**
 * A side's name, the other's, and how many ships it has left to sink.
 * @param {Pick<GameView, 'rules' | 'state' | 'names'>} view
 * @param {Side} side
 */
export function seatOf(view, side) {
  const { enemy, own } = view.state;
  const [other, seen] = /** @type {[Side, Position]} */ (side === 'player' ? ['friend', enemy] : ['player', own]);
  return { name: nameOf(view, side), other: nameOf(view, other), afloat: afloat(view.rules, seen) };
}

/** @param {GameView} view */
function standing(view) {
  const { turn } = view.state;
  return turn ? say('play.fires', seatOf(view, turn)) : verdict(view);
}

/**
 * @param {GameView} view
 * @param {{ isPassing: boolean }} moment Whether the turn has passed, and the next board is not yet there to fire at.
 * @returns {Headline}
 */
export function headline(view, { isPassing }) {
  const { rules, state } = view;
  const line = turnLine(view, latestTurn(state), { brief: true }) || openingLine(rules, { battle: true });
  return { title: isPassing ? answerTo(view, state.log[state.log.length - 1]) : standing(view), line };
}

/**
 * @param {GameView} view
 * @param {MatchEvent} event
 */
export function announcement(view, event) {
  if (event !== 'shot' && event !== 'elsewhere') return '';
  return sentences(turnLine(view, view.state.log.slice(-1), { brief: false }), standing(view));
}
