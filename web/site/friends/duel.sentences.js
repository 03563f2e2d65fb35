// What a duel by link says. A name may be empty, and then a word stands in.
import { rulesName } from '../text/rules.js';
import { say, sentences } from '../text/say.js';
/** @import { State } from '../engine/games.js' */
/** @import { Duel } from '../engine/links.js' */
/** @import { Rules } from '../engine/rules.js' */

/** @param {Duel} duel */
export const stepOf = ({ links }) => /** @type {const} */ (['invitation', 'reply', 'result'])[links.length - 1];

/**
 * The values that the catalogue's sentences about a duel's links may use.
 * @param {Duel} duel
 * @param {Rules} rules
 */
export function duelValues(duel, rules) {
  const { host, guest } = duel;
  return { host: host.name, guest: guest.name, rules: rulesName(rules) };
}

/**
 * The name of the one whom a link is for, if it has one. An invitation is for anyone.
 * @param {Duel} duel
 */
export const recipientOf = (duel) => ({ invitation: '', reply: duel.host.name, result: duel.guest.name })[stepOf(duel)];

/**
 * Warns others off a reply or a result, which shows both fleets.
 * @param {Duel} duel
 */
export const onlyFor = (duel) =>
  say(stepOf(duel) === 'reply' ? 'duel.reply.onlyFor' : 'duel.result.onlyFor', { name: recipientOf(duel) });

/**
 * What the host reads after the battle, besides its story.
 * @param {Duel} duel
 * @param {State} state
 */
export function battleRemark({ guest }, { winner, shots }) {
  if (winner !== 'player') return guest.help.length > 0 ? say('duel.hadHelp', guest) : '';
  const needed = say('duel.needed', { ...guest, shots: guest.shots.length });
  return sentences(needed, shots === guest.shots.length && say('duel.yourTie'));
}

/**
 * What is read after watching it.
 * @param {Duel} duel
 * @param {State} state
 * @param {string[]} names The host's, and the guest's unless that is the player.
 */
export function replayRemark({ host, guest }, { winner, shots }, [hostName, guestName]) {
  return sentences(
    say(guestName ? 'duel.needed' : 'duel.youNeeded', { name: guestName, help: guest.help, shots: guest.shots.length }),
    winner === 'player' && say('duel.needed', { name: hostName, help: host.help, shots }),
    winner === 'player' && shots === guest.shots.length && say('duel.hostsTie'),
    winner !== 'player' && host.help.length > 0 && say('duel.hadHelp', { name: hostName, help: host.help }),
  );
}
