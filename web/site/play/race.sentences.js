// How both fleets of a battle stand. It goes by the ships seen to sink, so it gives nothing away.
import { afloat } from '../text/rules.js';
import { say, write } from '../text/say.js';
/** @import { Position } from '../engine/games.js' */
/** @import { GameView } from './screen.js' */

/**
 * The first seat's fleet, and then the other's.
 * @param {GameView} view Of a battle.
 */
export function fleetsOf({ rules, state, names, opponentName }) {
  const owners = names ?? [say('race.you'), opponentName ?? write(state.opponent, 'level')];
  const positions = /** @type {Position[]} */ ([state.own, state.enemy]);
  return positions.map((position, n) => ({ name: owners[n], position, afloat: afloat(rules, position) }));
}

/**
 * Tells of a fleet that has come down to its last ship between two views, if one has.
 * @param {GameView} before
 * @param {GameView} view Of a battle.
 */
export function lastShipLine(before, view) {
  const { state, names, opponentName } = view;
  if (state.winner) return '';
  const [earlier, fleets] = [fleetsOf(before), fleetsOf(view)];
  const seat = fleets.findIndex((fleet, n) => fleet.afloat === 1 && earlier[n].afloat > 1);
  if (seat < 0) return '';
  if (fleets[1 - seat].afloat === 1) return say('race.lastShip.both');
  if (names || (opponentName && seat === 1)) return say('race.lastShip.named', fleets[seat]);
  return say(seat === 0 ? 'race.lastShip.yours' : 'race.lastShip.enemy');
}
