// Challenges and duels, to and from their links.
import { fleetText } from './fleets.js';
/** @import { Call } from './bridge.js' */
/** @import { Fleet } from './fleets.js' */

/** @typedef {('odds' | 'hints' | 'grid')[]} Help What a player used in a game. */

/**
 * @typedef {object} ChallengeParts
 * @property {string} rules
 * @property {Fleet} fleet
 * @property {number} score To beat, or 0.
 * @property {Help} help That the score was made with.
 * @property {number} [answer] The friend's shots, in a result that is sent back, or else 0.
 * @property {Help} [answerHelp]
 */

/**
 * With its tidy link, and the code that it shares with every link for that fleet and score.
 * @typedef {Required<ChallengeParts> & { link: string, code: string }} Challenge
 */

/** @typedef {number[][]} SeriesScore For each seat, how many of its invitations it won, lost and withdrew. */

/** @typedef {{ host: number, score: SeriesScore }} Rematch The seat that hosts it, and the score in its invitation. */

/** @typedef {{ name: string, shots: string[], help: Help }} Duellist */

/**
 * @typedef {object} Duel All that a duel's link holds. What belongs to a later step is empty.
 * @property {string[]} links Of the invitation, the reply and the result, as far as this link's own.
 * @property {string} rules
 * @property {Duellist} host
 * @property {Duellist} guest
 * @property {string} hunt The save of the guest's game against the host's fleet.
 * @property {string} battle The save of the host's battle.
 * @property {string | null} series Its id. A first duel has one from its reply on.
 * @property {Rematch | null} rematch
 * @property {SeriesScore} score As this link's sender knew it. All zeros in a first duel.
 * @property {string | null} last The result of the duel before, if this invitation carries it.
 */

/** @param {Call} call */
export function linkCalls(call) {
  return {
    /** @type {(address: string) => 'challenge' | 'duel' | 'puzzle' | null} */
    linkKind: (address) => call('linkKind', address),
    /** @type {(challenge: ChallengeParts) => string} */
    challengeLink: ({ rules, fleet, score, help, answer = 0, answerHelp = [] }) =>
      call('challenge', rules, fleetText(fleet), `${score}`, help.join(' '), `${answer}`, answerHelp.join(' ')),
    /** @type {(link: string) => Challenge} */
    readChallenge: (link) => call('readChallenge', link),
    /** @type {(name: string) => string} */
    tidyName: (name) => call('name', name),
    /** @type {(host: { rules: string, fleet: Fleet, name: string }) => string} */
    invite: ({ rules, fleet, name }) => call('invite', rules, fleetText(fleet), name),
    /**
     * The link that follows a finished game: the guest's reply to an invitation, or the result of a reply.
     * @type {(link: string, game: { save: string, help: Help }, guest?: { name: string, fleet: Fleet }) => string}
     */
    answerDuel: (link, { save, help }, guest) =>
      call('answerDuel', save, link, help.join(' '), guest?.name ?? '', fleetText(guest?.fleet ?? [])),
    /**
     * Makes an invitation the next of a series. It can carry the result of the duel before.
     * @type {(invitation: string, series: string, rematch: Rematch, last?: string) => string}
     */
    rematch: (invitation, series, { host, score }, last = '') =>
      call('rematch', invitation, series, last, `${host}`, ...score.flat().map(String)),
    /** @type {(link: string, score: SeriesScore) => string} */
    withScore: (link, score) => call('withScore', link, ...score.flat().map(String)),
    /** @type {(link: string) => Duel} */
    readDuel: (link) => call('readDuel', link),
  };
}
