// What a Salvo battle says, to one player or to two who share the screen.
import { openingLine } from '../text/rules.js';
import { say, sentences } from '../text/say.js';
import * as onePlayer from './one-player.sentences.js';
import { isYou, latestShots, latestTurn, nameOf, sunkBy, verdict } from './shots.sentences.js';
/** @import { Shot } from '../engine/games.js' */
/** @import { Headline } from '../shell/stage.js' */
/** @import { MatchEvent } from './match.js' */
/** @import { GameView } from './screen.js' */

/** @type {(shots: Shot[], isWanted: (result: string) => boolean) => string[]} */
const cellsOf = (shots, isWanted) => shots.filter(({ result }) => isWanted(result)).map(({ cell }) => cell);

/**
 * Sums up a volley, with each ship that it sank.
 * @param {GameView} view
 * @param {Shot[]} volley
 */
function volleyLine(view, volley) {
  if (volley.length === 0) return '';
  const [{ by }] = volley;
  const sunk = volley.flatMap((shot) => sunkBy(view, shot) ?? []);
  const sunkOf = (/** @type {number} */ ship) =>
    say('salvo.sunk', { ship, count: sunk.filter((other) => other === ship).length });
  return say(isYou(view, by) ? 'salvo.yours' : 'salvo.theirs', {
    name: nameOf(view, by),
    shots: volley.length,
    hits: cellsOf(volley, (result) => result !== 'miss').length,
    ships: [...new Set(sunk)].map(sunkOf),
  });
}

/**
 * What is to be done next, or who won.
 * @param {GameView} view
 */
function standing(view) {
  const { state, names } = view;
  if (!state.turn) return verdict(view);
  const values = { name: nameOf(view, state.turn), shots: state.volley };
  if (state.turn === 'computer') return say('play.fires', values);
  const lost = latestTurn(state).filter(({ result }) => result === 'sunk').length;
  return say(names ? 'salvo.nameAims' : 'salvo.aim', { ...values, lost });
}

/**
 * @param {GameView} view
 * @param {{ isPassing: boolean }} moment Whether the turn has passed, and the next board is not yet there to choose on.
 * @returns {Headline}
 */
export function headline(view, { isPassing }) {
  const { rules, state, names } = view;
  const latest = latestTurn(state);
  const yours = !names && latest[0]?.by === 'computer' ? latestShots(state, 'player') : [];
  const line = sentences(volleyLine(view, yours), volleyLine(view, latest)) || openingLine(rules, { battle: true });
  if (isPassing)
    return { title: say('salvo.landed', { hits: cellsOf(latest, (result) => result !== 'miss').length }), line };
  if (names) return { title: standing(view), line };
  const hasLostShip = state.turn === 'player' && latest.some(({ result }) => result === 'sunk');
  return {
    title: standing(view),
    line,
    tone: state.winner === 'player' ? 'won' : state.winner || hasLostShip ? 'hot' : '',
  };
}

/**
 * What a screen reader is told of an event, if anything.
 * @param {GameView} view
 * @param {MatchEvent} event
 */
export function announcement(view, event) {
  const { state, volley } = view;
  if (event === 'chosen' || event === 'hint') {
    const left = (volley?.size ?? 0) - (volley?.chosen.length ?? 0);
    return sentences(say('salvo.aimedAt', { cells: volley?.chosen }), say('salvo.left', { left }));
  }
  if (event !== 'shot' && event !== 'elsewhere') return onePlayer.announcement(view, event);
  const latest = latestTurn(state);
  const [hits, misses] = [
    cellsOf(latest, (result) => result !== 'miss'),
    cellsOf(latest, (result) => result === 'miss'),
  ];
  return sentences(
    volleyLine(view, latest),
    hits.length > 0 && say('salvo.hitCells', { cells: hits }),
    misses.length > 0 && say('salvo.missedCells', { cells: misses }),
    state.turn !== 'computer' && standing(view),
  );
}
