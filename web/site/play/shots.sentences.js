// Shots in words.
import { kindOf, rulesName } from '../text/rules.js';
import { say, sideBySide } from '../text/say.js';
/** @import { Shot, Side, State } from '../engine/games.js' */
/** @import { GameView } from './screen.js' */

/** The most hits of a turn that are named in a headline, which has two lines on a phone. */
const mostNamed = 2;

/**
 * The name of a side other than "you".
 * @param {Pick<GameView, 'names' | 'opponentName'>} view
 * @param {Side} side
 */
export function nameOf({ names, opponentName = say('play.computer') }, side) {
  return names ? names[side === 'player' ? 0 : 1] : opponentName;
}

/**
 * What kind of game it is, and its rules.
 * @param {GameView} view
 */
export const caption = ({ caption, rules, state }) =>
  sideBySide(caption, rulesName(rules), state.isSalvo && !rules.name && say('rules.name', { name: 'salvo' }));

/** @type {(view: Pick<GameView, 'names'>, side: Side) => boolean} */
export const isYou = ({ names }, side) => side === 'player' && !names;

/**
 * The player's latest shot, then the other side's since.
 * @param {State} state
 */
export function latestRound({ log }) {
  const last = log.map(({ by }) => by).lastIndexOf('player');
  return last < 0 ? [] : log.slice(last);
}

/**
 * The latest shots that one side has fired in a row.
 * @param {Pick<State, 'log'>} state
 */
export function latestTurn({ log }) {
  return log.slice(log.map(({ by }) => by === log.at(-1)?.by).lastIndexOf(false) + 1);
}

/**
 * A side's latest shot or, under Salvo, its latest volley.
 * @param {State} state
 * @param {Side} side
 */
export function latestShots(state, side) {
  const log = state.log.slice(0, state.log.map(({ by }) => by).lastIndexOf(side) + 1);
  return state.isSalvo ? latestTurn({ log }) : log.slice(-1);
}

/**
 * The most that the latest shot or volley did.
 * @param {State} state After a shot.
 */
export function latestResult(state) {
  const results = latestShots(state, state.log[state.log.length - 1].by).map(({ result }) => result);
  return results.includes('sunk') ? 'sunk' : results.includes('hit') ? 'hit' : 'miss';
}

/**
 * The kind of ship that a shot sank, if it sank one.
 * @param {GameView} view
 * @param {Shot} shot
 */
export function sunkBy({ rules, state }, { by, cell, result }) {
  const ship = (by === 'player' ? state.enemy : state.own)?.sunk.find((cells) => cells.includes(cell));
  return result === 'sunk' && ship ? kindOf(rules, ship) : undefined;
}

/** @type {(view: GameView, shot: Shot) => string} */
export const answerTo = (view, shot) => say('play.answer', { result: shot.result, ship: sunkBy(view, shot) });

/**
 * @param {GameView} view
 * @param {Shot} shot
 */
export function shotLine(view, shot) {
  const values = { ...shot, ship: sunkBy(view, shot), name: nameOf(view, shot.by), yours: !view.names };
  return say(isYou(view, shot.by) ? 'play.yourShot' : 'play.theirShot', values);
}

/**
 * Some shots in a row, of a side other than "you". Only the last can be a miss.
 * @param {GameView} view
 * @param {Shot[]} turn
 * @param {{ brief: boolean }} options
 */
export function turnLine(view, turn, { brief }) {
  if (turn.length < 2) return turn.length ? shotLine(view, turn[0]) : '';
  const name = nameOf(view, turn[0].by);
  const hits = turn.filter(({ result }) => result !== 'miss').map(({ cell }) => cell);
  const miss = turn.find(({ result }) => result === 'miss')?.cell ?? '';
  const ships = turn.flatMap((shot) => sunkBy(view, shot) ?? []);
  if (brief && hits.length > mostNamed)
    return say('play.longTurn', { name, hits: hits.length, sunk: ships.length, miss });
  return say('play.turn', { name, hits, ships, miss });
}

/** @param {GameView} view Of a finished game. */
export function verdict(view) {
  const winner = view.state.winner ?? 'player';
  const values = { name: nameOf(view, winner), shots: view.state.log.filter(({ by }) => by === winner).length };
  return view.ending?.title ?? say(isYou(view, winner) ? 'play.youWon' : 'play.theyWon', values);
}
