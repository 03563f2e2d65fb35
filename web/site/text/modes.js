// What each mode says of its own games: how they open and end, and where to go next.
import { capitalize, count, dateName, rulesName, sentences } from './words.js';

export const openings = {
  mini: 'Fire when ready',
  battle: 'Your turn',
  /** @type {(date: string) => string} */
  daily: (date) => `The fleet of ${dateName(date, { year: false })}`,
  /** @type {(score: number) => string} */
  challenge: (score) => (score ? `Can you beat ${score} shots?` : 'Sink your friend’s fleet'),
};

/** @type {(score: number) => string} */
export const challengeCaption = (score) => (score ? `${score} to beat` : 'Challenge');

export const playAgain = 'Play again';

/** @type {Question} */
export const giveUp = {
  title: 'Give up this game for a new one?',
  line: 'It will not count in your record.',
  no: 'Keep playing',
  yes: 'New game',
};

/**
 * @param {StoredGame} game
 * @returns {string} Such as "odds and hints", or nothing.
 */
function helpUsed({ usedOdds, usedHint, usedGrid }) {
  return [usedOdds && 'odds', usedHint && 'hints', usedGrid && 'the hidden grid'].filter(Boolean).join(' and ');
}

/**
 * The record that a finished game is part of.
 * @param {GameView} view
 * @param {StoredGame} game
 * @param {Score} score
 * @param {number} [streak] Of dailies.
 */
export function recordLine({ rules, state }, game, { wins, losses, best }, streak) {
  const { opponent, winner, shots } = state;
  const against = opponent && `${rulesName(rules)} against ${capitalize(opponent)}: ${wins} won, ${losses} lost`;
  const parts = [
    best && `Best: ${count(best, 'shot')}`,
    streak ? `Streak: ${count(streak, 'day')}` : (against ?? `${count(wins, 'game')} played`),
  ];
  const wouldBeBest = winner === 'player' && shots < (best ?? Infinity);
  const help = wouldBeBest && helpUsed(game);
  const line = parts.filter(Boolean).join(' · ');
  return help ? sentences(line, `A win with ${help} sets no best`) : line;
}

/** @type {(shots: number) => string} */
export const rivalLine = (shots) => `The hard computer needs ${shots} shots for this fleet.`;

/**
 * @param {number} shots
 * @param {number} score The friend's, or 0.
 */
export function challengeRemark(shots, score) {
  if (!score) return '';
  const outcome = shots === score ? 'matched' : shots < score ? 'beat' : 'did not beat';
  return `You ${outcome} your friend’s ${score} shots.`;
}

/**
 * A daily's result, which names no cell.
 * @param {{ date: string, game: StoredGame, state: State, rival?: number, link: string }} result
 */
export function dailyResult({ date, game, state, rival, link }) {
  const help = helpUsed(game);
  const score = `${state.shots} shots, ${help ? `with ${help}` : 'no odds or hints'}`;
  const marks = state.log.map(({ result }) => (result === 'miss' ? '○' : '●')).join('');
  const heading = `Battleship daily ${date}: ${score}${rival ? ` (hard computer: ${rival})` : ''}`;
  return [heading, ...(marks.match(/.{1,10}/g) ?? []), link].join('\n');
}

export const sharing = {
  result: 'Your result',
  challenge: 'Challenge a friend to sink this fleet',
  copied: 'Copied to the clipboard.',
  refused: 'The clipboard was refused. Copy the text above.',
};

/** The cards that lead from one game to another. */
export const leads = {
  battle: { icon: 'battle', title: 'Battle the computer', line: 'Three levels, any rules' },
  helper: { icon: 'helper', title: 'Helper', line: 'True odds for a game on paper' },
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
