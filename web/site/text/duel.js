// The sentences of a duel by link. A name may be empty, and then a word stands in.
import { afloat, count, rulesName, sentences, withHelp } from './words.js';

/** @type {(name: string) => string} */
const subject = (name) => name || 'Your friend';

/** @type {(name: string) => string} */
const object = (name) => name || 'your friend';

/** @type {(duel: Duel) => string} */
const theHost = ({ host }) => host.name || 'the host';

/** @type {(duel: Duel) => string} */
const theGuest = ({ guest }) => guest.name || 'the guest';

/** @type {(duel: Duel) => string} */
const stepName = ({ reply, result }) => (result ? 'result' : reply ? 'reply' : 'invitation');

/** @type {(player: Duellist) => string} */
const helpOf = ({ help }) => withHelp(help) || ', with no odds or hints';

/** @type {ArrangeLines} */
export const hosting = {
  title: 'Hide a fleet for a friend',
  start: 'Ready',
  note: 'Your friend sinks it and sends a reply, and then you sink theirs. Fewer shots wins, and you win a tie.',
};

/** @type {(duel: Duel) => ArrangeLines} */
export const answering = ({ host }) => ({
  title: 'Hide your fleet',
  start: 'Ready',
  note: `Next you sink ${object(host.name)}’s fleet. Fewer shots wins, and ${object(host.name)} wins a tie.`,
});

/** @type {(duel: Duel) => string} */
export const sendLabel = (duel) => `Send ${stepName(duel)}`;

/**
 * What goes with a link. It gives away no score.
 * @param {Duel} duel
 * @param {Rules} rules
 */
export function message(duel, rules) {
  const { host, guest, reply, result } = duel;
  if (result) return `Battleship: the result of our duel, for ${theGuest(duel)}. Watch the battle!`;
  if (!reply)
    return `${host.name ? `${host.name} invites` : 'I invite'} you to a duel of Battleship (${rulesName(rules)}).`;
  return `Battleship: ${guest.name ? `${guest.name} has` : 'I have'} fired, and it is your turn. This link is for ${theHost(duel)} alone.`;
}

/**
 * Whom a link is for, and what happens next.
 * @param {Duel} duel
 * @param {Rules} rules
 */
export function introduction(duel, rules) {
  const { host, guest } = duel;
  const [hostName, guestName] = [object(host.name), object(guest.name)];
  if (duel.result) {
    return {
      title: `${subject(host.name)} has fought back`,
      line: `This result is for ${theGuest(duel)}, who sent the reply.`,
      steps: [
        `${subject(host.name)} fired first${helpOf(host)}.`,
        'Watch the battle to see who won, or skip to its end.',
      ],
      start: 'Watch the battle',
    };
  }
  if (duel.reply) {
    return {
      title: `${subject(guest.name)} has fired`,
      line: `This reply is for ${theHost(duel)}, who sent the invitation. For anyone else it spoils the duel.`,
      steps: [
        `Battle the shots that ${guestName} fired${helpOf(guest)}.`,
        'You fire first, so fewer shots wins, and you win a tie.',
        `Send ${guestName} the result.`,
      ],
      start: 'Start the battle',
    };
  }
  return {
    title: `${subject(host.name)} invites you to a duel`,
    line: `This invitation is for anyone who wants to play ${hostName}. The rules: ${rulesName(rules)}.`,
    steps: [
      'Hide your fleet.',
      `Sink ${hostName}’s fleet, and send your reply.`,
      `${subject(host.name)} fires at yours. Fewer shots wins, and ${hostName} wins a tie.`,
    ],
    start: 'Accept',
  };
}

/** @param {Duel} duel */
export function ownLink(duel) {
  const next = {
    invitation: 'Send it to a friend, or to several. When a reply comes back, open its link to fire at their fleet.',
    reply: `Send it to ${theHost(duel)} alone, as it holds both fleets. The result will come back as a link.`,
    result: `Send it to ${theGuest(duel)}, who can then watch the battle.`,
  };
  const step = /** @type {keyof typeof next} */ (stepName(duel));
  return { title: `You made this ${step}`, line: next[step] };
}

/** @param {Duel} duel */
export const othersLink = (duel) => ({
  title: `This ${stepName(duel)} is for ${duel.result ? theGuest(duel) : theHost(duel)}`,
  line: 'You have a game of your own in this duel, and this link shows its fleet.',
});

/** @param {Duel} duel */
export const hunting = ({ host }) => ({ opening: `Sink ${object(host.name)}’s fleet`, caption: 'Duel' });

/**
 * @param {Duel} duel
 * @param {State} state
 */
export const huntEnding = (duel, { shots }) => ({
  title: `Sunk in ${count(shots, 'shot')}`,
  remark: `To win, ${theHost(duel)} must do as well or better. Send your reply to ${theHost(duel)} alone: it holds both fleets.`,
});

/** @param {Duel} duel */
export const battling = ({ guest }) => ({ opening: 'Your turn', caption: 'Duel', foe: subject(guest.name) });

/**
 * @param {Duel} duel
 * @param {Rules} rules
 * @param {State} state
 */
export function battleRemark({ guest }, rules, { winner, shots, enemy }) {
  const help = withHelp(guest.help);
  if (winner !== 'player') {
    return sentences(
      `You had ${count(afloat(rules, enemy), 'ship')} left to sink`,
      help && `${subject(guest.name)} won${help}`,
    );
  }
  const tie = shots === guest.shots.length && 'You fired first, so the tie is yours';
  return sentences(`${subject(guest.name)} needed ${count(guest.shots.length, 'shot')}${help}`, tie);
}

/**
 * The host's name and the guest's, for a screen that shows both.
 * @param {{ host: { name: string }, guest: { name: string } }} duel
 */
export function duelNames({ host, guest }) {
  const names = [host.name || 'Host', guest.name || 'Guest'];
  return names[0] === names[1] ? [`${names[0]} (host)`, `${names[1]} (guest)`] : names;
}

/**
 * @param {Duel} duel
 * @param {Rules} rules
 * @param {State} state
 */
export function replayRemark(duel, rules, { winner, shots, enemy }) {
  const { host, guest } = duel;
  const [hostName, guestName] = duelNames(duel);
  const hosts =
    winner === 'player' ? `needed ${count(shots, 'shot')}` : `had ${count(afloat(rules, enemy), 'ship')} left to sink`;
  return sentences(
    `${guestName} needed ${count(guest.shots.length, 'shot')}${withHelp(guest.help)}`,
    `${hostName} ${hosts}${withHelp(host.help)}`,
    winner === 'player' && shots === guest.shots.length && 'The host wins a tie',
  );
}

/**
 * A duel's row in the list of games.
 * @param {ListedGame} game
 * @returns {{ title: string, note?: string }}
 */
export function duelRow({ kind, names: [host, guest], move, state }) {
  const hostWon = state?.winner === 'player';
  if (kind === 'invited') return { title: 'Your invitation', note: 'no reply yet' };
  if (kind === 'hiding') return { title: `${subject(host)} invites you`, note: 'hide your fleet' };
  if (kind === 'guest' && move === 'you') return { title: `Sink ${object(host)}’s fleet` };
  if (kind === 'guest') return { title: `Your reply to ${object(host)}`, note: count(state?.shots ?? 0, 'shot') };
  if (kind === 'host' && move === 'you')
    return { title: `${subject(guest)} has fired`, note: 'your turn to fight back' };
  if (kind === 'host') return { title: hostWon ? `You beat ${object(guest)}` : `${subject(guest)} beat you` };
  if (move === 'you') return { title: `${subject(host)} has fought back`, note: 'watch the battle' };
  const names = duelNames({ host: { name: host }, guest: { name: guest } });
  return { title: (hostWon ? names : names.reverse()).join(' beat ') };
}
