// What each mode says of its own games: how they open and end, and where to go next.
import { capitalize, count, dateName, helpName, rulesName, sentences, withHelp } from './words.js';

export const openings = {
  mini: 'Fire when ready',
  battle: 'Your turn',
  /** @type {(date: string) => string} */
  daily: (date) => `The fleet of ${dateName(date, { year: false })}`,
  /** @type {(score: number) => string} */
  challenge: (score) => (score ? `Can you beat ${score} shots?` : 'Sink your friend’s fleet'),
};

/** @type {(challenge: Challenge) => string} */
export const challengeCaption = ({ score, help }) => (score ? `${score} to beat${withHelp(help)}` : 'Challenge');

export const choices = { again: 'Play again', review: 'Review', challenge: 'Challenge' };

/** @type {Question} */
export const giveUp = {
  title: 'Give up this game for a new one?',
  line: 'It will not count in your record.',
  no: 'Keep playing',
  yes: 'New game',
};

/**
 * @param {Rules} rules
 * @param {string} opponent
 * @param {Score} score
 */
export function winsLine(rules, opponent, { wins, losses }) {
  const against = opponent === 'friend' ? 'duels' : `against ${capitalize(opponent)}`;
  return `${rulesName(rules)} ${against}: ${wins} won, ${losses} lost`;
}

/**
 * The record that a finished game is part of.
 * @param {GameView} view
 * @param {StoredGame} game
 * @param {Score} score
 * @param {number} [streak] Of dailies.
 */
export function recordLine({ rules, state }, game, score, streak) {
  const { wins, best } = score;
  const { opponent, winner, shots } = state;
  const against = opponent && winsLine(rules, opponent, score);
  const parts = [
    best && `Best: ${count(best, 'shot')}`,
    streak ? `Streak: ${count(streak, 'day')}` : (against ?? `${count(wins, 'game')} played`),
  ];
  const wouldBeBest = winner === 'player' && shots < (best ?? Infinity);
  const help = wouldBeBest && helpName(game);
  const line = parts.filter(Boolean).join(' · ');
  return help ? sentences(line, `A win with ${help} sets no best`) : line;
}

/**
 * The aim of the latest few unaided games.
 * @param {(number | undefined)[]} aims Undefined for one that is being worked out.
 */
export function aimsLine(aims) {
  const latest = aims.slice(-3).map((aim) => (aim === undefined ? '…' : Math.round(100 * aim)));
  return latest.length ? `Aim lately: ${latest.join('→')}%` : '';
}

/** @type {(shots: number) => string} */
export const rivalLine = (shots) => `The hard computer needs ${shots} shots for this fleet.`;

/**
 * @param {number} shots
 * @param {Challenge} challenge
 */
export function challengeRemark(shots, { score, help }) {
  if (!score) return '';
  const outcome = shots === score ? 'matched' : shots < score ? 'beat' : 'did not beat';
  return `You ${outcome} your friend’s ${score} shots${withHelp(help)}.`;
}

/**
 * What a daily that was played on another day means for the streak.
 * @param {string} date
 * @param {{ early: boolean, late: boolean }} played
 */
export function streakRemark(date, { early, late }) {
  if (early) return `It joins your streak on ${dateName(date, { year: false })}.`;
  return late && 'It was begun after its day, so it is part of no streak.';
}

/** @param {string} [date] One that has not begun, or none if the link names no date. */
export function dailyRefused(date) {
  if (!date) return 'That link’s date is cut short or wrong. Here is the current fleet.';
  return `${dateName(date)} has not begun anywhere yet. Here is the current fleet.`;
}

/** The cards that lead from one game to another. */
export const leads = {
  battle: { icon: 'battle', title: 'Battle the computer', line: 'Four levels, any rules' },
  friends: { icon: 'friends', title: 'Play a friend', line: 'On this device, or by link' },
  /** @param {number} streak */
  today: (streak) => ({
    icon: 'daily',
    title: 'Today’s fleet',
    line: streak > 1 ? `${streak} days in a row so far` : 'The same ten ships for everyone',
  }),
  /**
   * @param {string} date
   * @param {State} state
   */
  earlier: (date, { winner, shots }) => ({
    icon: 'daily',
    title: openings.daily(date),
    line: winner ? `Sunk in ${shots} shots: review or share it` : `Unfinished, after ${count(shots, 'shot')}`,
  }),
};
