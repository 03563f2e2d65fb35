// The sentences that go with a daily's or a challenge's link.
import { count, dateName, percent, rulesName, sentences, withHelp } from './words.js';

export const labels = {
  shareResult: 'Share result',
  sendBack: 'Send result',
  result: 'Your result',
  challenge: 'Challenge a friend to sink this fleet',
};

export const copied = 'Copied to the clipboard.';
export const notCopied = 'Copy the text above, and send it.';

/** @type {(shots: number, help: Help) => string} */
const score = (shots, help) => `${count(shots, 'shot')}${withHelp(help)}`;

/**
 * @param {Dare} challenge
 * @param {Rules} rules
 */
export function challengeMessage({ score: shots, help }, rules) {
  const game = `Battleship (${rulesName(rules)})`;
  if (!shots) return `${game}: how few shots do you need to sink this fleet?`;
  return `${game}: I sank this fleet in ${score(shots, help)}. Can you beat that?`;
}

/** @param {Challenge} challenge */
function against({ score: shots, help, answer }) {
  const outcome = answer === shots ? 'matches' : answer < shots ? 'beats' : 'does not beat';
  return shots > 0 && `That ${outcome} the challenge’s ${score(shots, help)}`;
}

/** @type {(challenge: Challenge) => string} */
export const answerMessage = (challenge) =>
  sentences(`Battleship: I sank your fleet in ${score(challenge.answer, challenge.answerHelp)}`, against(challenge));

/**
 * What a result that has been sent back opens as.
 * @param {Challenge} challenge
 * @param {Rules} rules
 */
export const answerCard = (challenge, rules) => ({
  title: `Sunk in ${score(challenge.answer, challenge.answerHelp)}`,
  line: sentences(`This is the result of a challenge (${rulesName(rules)}), for whoever sent it`, against(challenge)),
});

/** @type {(date: string, game: StoredGame, state: State) => string} */
export const dailyChallenge = (date, game, { shots }) =>
  `Battleship: I sank the fleet of ${dateName(date)} in ${score(shots, game)}. Can you beat that?`;

/**
 * A daily's result, which names no cell.
 * @param {{ date: string, game: StoredGame, state: State, aim: number, rival?: number }} result
 */
export function dailyResult({ date, game, state, aim, rival }) {
  const shots = `${state.shots} shots${withHelp(game) || ', no odds or hints'}`;
  const marks = state.log.map(({ result }) => (result === 'miss' ? '○' : '●')).join('');
  const heading = `Battleship daily ${date}: ${shots}${rival ? ` (hard computer: ${rival})` : ''}`;
  return [heading, `Aim: ${percent(aim)}`, ...(marks.match(/.{1,10}/g) ?? [])].join('\n');
}
