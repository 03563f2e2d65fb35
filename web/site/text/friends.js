// The Friends tab, its list of games, and hiding fleets on one device.
import { duelRow } from './duel.js';
import { afloat, count, dateName, rulesName, timeName } from './words.js';

/** @type {Headline} */
export const headline = { title: 'Play a friend', line: '' };

/** @type {Lead[]} */
export const ways = [
  {
    place: 'friends/device',
    icon: 'device',
    title: 'On this device',
    line: 'Hide in turn, then share the screen',
  },
  { place: 'friends/link', icon: 'link', title: 'By link', line: 'Three messages, at your own pace' },
];

export const buttons = {
  hide: 'Hide my fleet',
  startOver: 'Start over',
  rematch: 'Rematch',
  yourGame: 'Open your game',
  openAnyway: 'Open it anyway',
  yourGames: 'Your games',
  /** @type {(name: string) => string} */
  reviewOf: (name) => `${name}’s review`,
  /** @type {(title: string) => string} */
  remove: (title) => `Remove “${title}”`,
};

/**
 * Two names that differ, from two that may be empty or alike.
 * @param {string[]} typed
 */
export function seatNames(typed) {
  const [first, second] = typed.map((name, seat) => name || `Player ${seat + 1}`);
  return first === second ? [`${first} (1)`, `${second} (2)`] : [first, second];
}

/**
 * @param {string[]} names
 * @param {number} seat Of the one who is about to hide a fleet.
 * @returns {Headline}
 */
export const handOver = (names, seat) => ({
  title: `Hand the device to ${names[seat]}`,
  line: `${names[1 - seat]}, look away. Once both fleets are hidden you share the screen, and ${names[0]} fires first.`,
});

/** @type {(name: string) => ArrangeLines} */
export const hiding = (name) => ({ title: `${name}, hide your fleet`, start: 'Ready' });

/** @type {(first: string) => Question} */
export const startOverQuestion = (first) => ({
  title: 'Start over?',
  line: `${first} will have to hide a fleet again.`,
  no: 'Cancel',
  yes: 'Start over',
});

/**
 * How far the loser was from the end.
 * @param {Rules} rules
 * @param {State} state
 * @param {string[]} names
 */
export function shipsLeftLine(rules, { winner, enemy, own }, names) {
  const [loser, seen] = winner === 'player' ? [names[1], own ?? enemy] : [names[0], enemy];
  return `${loser} had ${count(afloat(rules, seen), 'ship')} left to sink.`;
}

/**
 * @param {string} date May be empty.
 * @param {{ today: string, yesterday: string }} days
 */
export function dayName(date, { today, yesterday }) {
  return date && ({ [today]: 'today', [yesterday]: 'yesterday' }[date] ?? dateName(date, { year: false }));
}

/** @param {ListedGame} game */
function deviceRow({ names: [first, second], state }) {
  const [ahead, other] = (state?.winner ?? state?.turn) === 'player' ? [first, second] : [second, first];
  if (state?.winner) return { title: `${ahead} beat ${other}`, note: 'on this device' };
  return { title: `${first} against ${second}`, note: `${ahead}’s turn`, badge: 'Play on' };
}

/** @param {ListedGame} game */
function challengeRow({ state }) {
  return {
    title: 'A friend’s challenge',
    note: `${state?.winner ? 'sunk in ' : ''}${count(state?.shots ?? 0, 'shot')}`,
  };
}

/**
 * @param {ListedGame} game
 * @param {Rules} rules
 * @param {string} day On which it began.
 * @returns {GameRow}
 */
export function gameRow(game, rules, day) {
  const { kind, slot, place, move, since } = game;
  // An invitation names nobody, so only its time tells it from another.
  const when = kind === 'invited' && since ? `${day} at ${timeName(since)}` : day;
  const { note, ...lines } = (kind === 'device' ? deviceRow : kind === 'challenge' ? challengeRow : duelRow)(game);
  return {
    slot,
    place,
    icon: kind === 'device' ? 'device' : 'link',
    line: [rulesName(rules), note, when].filter(Boolean).join(' · '),
    badge: { you: 'Your move', friend: 'Waiting', nobody: 'Review' }[move],
    urgent: move === 'you',
    ...lines,
  };
}

/** @type {(title: string) => Question} */
export const removeQuestion = (title) => ({
  title: `Remove “${title}”?`,
  line: 'What was played here is lost. Your record stays as it is.',
  no: 'Keep it',
  yes: 'Remove',
});
