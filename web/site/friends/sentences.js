// The rows of the Friends tab: one for each rival, and one for each game.
import { rulesName } from '../text/rules.js';
import { say, sayAll, sideBySide, write } from '../text/say.js';
/** @import { Rules } from '../engine/rules.js' */
/** @import { FriendGame } from './list.js' */
/** @import { DeviceGame } from './players.js' */
/** @import { Rival } from './rivals.js' */
/** @import { GameRow } from './screen.js' */

/**
 * @param {FriendGame} game
 * @param {Rules} rules
 * @param {string} day On which it began, in words, if that is to be said.
 * @returns {GameRow}
 */
export function gameRow(game, rules, day) {
  const { kind, slot, place, move, since } = game;
  const { title, note, badge = say('friends.badge', { move }) } = linesOf(game);
  // An invitation names nobody, so only its time tells it from another.
  const when = kind === 'invitation' && day ? say('friends.dayAndTime', { day, time: since }) : day;
  const icon = kind === 'device' || kind === 'firstFleet' ? 'device' : 'link';
  return { slot, place, icon, title, line: sideBySide(rulesName(rules), note, when), badge, urgent: move === 'you' };
}

/** @type {(rival: Rival) => string} */
const rivalName = ({ names: [first, second] }) =>
  second ? say('friends.pair', { first, second }) : write(first, 'Friend');

/** @type {(rival: Rival) => { high: number, low: number }} */
const figuresOf = ({ wins }) => ({ high: Math.max(...wins), low: Math.min(...wins) });

/**
 * Who leads, once a game has been finished.
 * @param {Rival} [rival]
 */
export function scoreLine(rival) {
  if (!rival?.wins.some(Boolean)) return '';
  const { names, wins } = rival;
  if (wins[0] > wins[1] && names.length === 1) return say('friends.yourScore', figuresOf(rival));
  const leader = wins[0] === wins[1] ? '' : write(wins[0] > wins[1] ? names[0] : names.at(-1), 'Friend');
  return say('friends.score', { leader, ...figuresOf(rival) });
}

/**
 * What goes with the invitation to a rematch.
 * @param {Rival} rival
 * @param {Rules} rules
 */
export function rematchMessage(rival, rules) {
  const [mine, yours] = rival.wins;
  const leader = mine === yours ? 'nobody' : mine > yours ? 'me' : 'you';
  return say('duel.rematch.message', { leader, ...figuresOf(rival), rules: rulesName(rules) });
}

/**
 * Whose move it is, where the player's may be to `send` a link, or to play on `here` at one device.
 * @param {FriendGame} game
 */
export function nextMove(game) {
  if (game.move !== 'you') return game.move;
  if (game.kind === 'device' || game.kind === 'firstFleet') return 'here';
  return game.kind === 'invitation' || (game.kind === 'duel' && ['replied', 'fought'].includes(game.value.stage))
    ? 'send'
    : 'you';
}

/**
 * A rival's name, how things stand, and the one thing to do next.
 * @param {Rival} rival
 * @param {string} day Of the game that comes first, in words.
 */
export function rivalLines(rival, day) {
  const move = nextMove(rival.games[0]);
  const status = (day || !['friend', 'nobody'].includes(move)) && say('friends.status', { move, day });
  const next = say('friends.next', { move });
  return { title: rivalName(rival), line: sideBySide(scoreLine(rival), status), next };
}

/**
 * @param {string} date
 * @param {{ today: string, yesterday: string }} days
 */
export function dayName(date, { today, yesterday }) {
  if (date === today) return say('page.today');
  return date === yesterday ? say('page.yesterday') : write(date, 'day');
}

/**
 * @param {FriendGame} game
 * @returns {{ title: string, note: string, badge?: string }}
 */
function linesOf(game) {
  const sent = game.move === 'nobody' ? say('friends.sent') : undefined;
  switch (game.kind) {
    case 'invitation':
      return { ...sayAll('friends.row.invitation', game), badge: sent };
    case 'duel':
      return duelLines(game);
    case 'firstFleet': {
      const [first, second] = seatNames(game.names);
      return { ...sayAll('friends.row.firstFleet', { first, second }), badge: say('friends.playOn') };
    }
    case 'device':
      return deviceLines(game.value);
    case 'challenge': {
      const { shots, winner } = game.value.standing;
      return sayAll('friends.row.challenge', { isOwn: game.isOwn, shots, finished: !!winner });
    }
    case 'ownChallenge':
      return { ...sayAll('friends.row.ownChallenge', game.value), badge: sent };
    case 'challengeResult':
      return sayAll('friends.row.challengeResult', game.value);
  }
}

/** @param {FriendGame & { kind: 'duel' }} game */
function duelLines({ value, role, move }) {
  const { stage, names } = value;
  const [host, guest] = names;
  const friend = role === 'host' ? guest : host;
  const sent = move !== 'you';
  if (!value.winner && move === 'nobody') return sayAll('friends.row.settled');
  if (!value.winner) {
    const shots = 'standing' in value ? value.standing?.shots : undefined;
    return sayAll('friends.row.duel', { stage, sent, host, guest, shots });
  }
  if (role !== 'onlooker') return sayAll('friends.row.duelEnded', { won: value.winner === role, friend, sent });
  const [winner, loser] = value.winner === 'host' ? seatNames(names) : seatNames(names).reverse();
  return { title: say('friends.row.othersDuel', { winner, loser }), note: '' };
}

/** @param {DeviceGame} game */
function deviceLines({ names: [first, second], standing }) {
  const [ahead, behind] = (standing.winner ?? standing.turn) === 'player' ? [first, second] : [second, first];
  if (standing.winner) return sayAll('friends.row.deviceEnded', { winner: ahead, loser: behind });
  return { ...sayAll('friends.row.device', { first, second, next: ahead }), badge: say('friends.playOn') };
}

/**
 * Two names that differ, from two that may be empty or alike.
 * @param {string[]} typed
 */
export function seatNames(typed) {
  const [first, second] = typed.map((name, n) => name || say('device.unnamed', { seat: n + 1 }));
  return first === second ? [`${first} (1)`, `${second} (2)`] : [first, second];
}
