// What a duel by link says. A name may be empty, and then a word stands in.
import { afloat, rulesName } from '../text/rules.js';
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
  const help = { hostHelp: host.help, guestHelp: guest.help };
  return { step: stepOf(duel), host: host.name, guest: guest.name, ...help, rules: rulesName(rules) };
}

/**
 * The host's name and the guest's, for a screen that shows both.
 * @param {string[]} names As the link has them.
 */
export function duelNames([host, guest]) {
  const isShared = host === guest;
  return [say('duel.host', { name: host, isShared }), say('duel.guest', { name: guest, isShared })];
}

/**
 * What the host reads after the battle.
 * @param {Duel} duel
 * @param {Rules} rules
 * @param {State} state
 */
export function battleRemark({ guest }, rules, { winner, shots, enemy }) {
  if (winner === 'player') {
    const needed = say('duel.needed', { ...guest, shots: guest.shots.length });
    return sentences(needed, shots === guest.shots.length && say('duel.yourTie'));
  }
  const left = say('duel.youHadLeft', { afloat: afloat(rules, enemy) });
  return sentences(left, guest.help.length > 0 && say('duel.wonWithHelp', guest));
}

/**
 * What the guest reads after watching it.
 * @param {Duel} duel
 * @param {Rules} rules
 * @param {State} state
 */
export function replayRemark({ host, guest }, rules, { winner, shots, enemy }) {
  const [hostName, guestName] = duelNames([host.name, guest.name]);
  const hosts = { name: hostName, help: host.help, shots, afloat: afloat(rules, enemy) };
  return sentences(
    say('duel.needed', { name: guestName, help: guest.help, shots: guest.shots.length }),
    say(winner === 'player' ? 'duel.needed' : 'duel.hadLeft', hosts),
    winner === 'player' && shots === guest.shots.length && say('duel.hostsTie'),
  );
}
