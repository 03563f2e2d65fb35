// The sentences that tell of a game in play.
import { capitalize, count, oddsNote, ruleLine, rulesName, sentences, shipName } from './words.js';

/** The most characters of the computer's earlier shots that keep its turn to two lines on a phone. */
const longestTurn = 30;

/** @type {(rules: Rules, position: Position) => number} */
const afloat = (rules, { sunk }) => rules.lengths.length - sunk.length;

/**
 * The player's latest shot, then the computer's since.
 * @param {State} state
 */
export function latestRound({ log }) {
  const last = log.map(({ by }) => by).lastIndexOf('player');
  return last < 0 ? [] : log.slice(last);
}

/**
 * Such as "missed D3" or "sank your cruiser at C4".
 * @param {GameView} view
 * @param {Shot} shot
 */
function deed({ rules, state }, { by, cell, result }) {
  if (result !== 'sunk') return `${result === 'hit' ? 'hit' : 'missed'} ${cell}`;
  const wrecks = (by === 'player' ? state.enemy : state.own)?.sunk;
  const ship = wrecks?.find((line) => line.split('-').includes(cell)) ?? cell;
  return `sank ${by === 'player' ? 'the' : 'your'} ${shipName(rules, ship)} at ${cell}`;
}

/** @type {(view: GameView, shot: Shot) => string} */
export const logLine = (view, shot) => `${shot.by === 'player' ? 'You' : 'The computer'} ${deed(view, shot)}`;

/**
 * The computer's turn so far.
 * @param {GameView} view
 * @param {{ brief: boolean }} options
 */
function computerLine(view, { brief }) {
  const shots = latestRound(view.state).slice(1);
  const last = shots.pop();
  if (!last) return '';
  let before = shots.map((shot) => deed(view, shot)).join(', ');
  if (brief && before.length > longestTurn) {
    const sunk = shots.filter(({ result }) => result === 'sunk').length;
    before = `hit ${shots.length} times${sunk ? `, sinking ${count(sunk, 'ship')}` : ''}`;
  }
  return `The computer ${before && `${before}, then `}${deed(view, last)}.`;
}

/** @param {State} state */
export function verdict({ winner, shots, log }) {
  if (winner === 'player') return `You won in ${count(shots, 'shot')}`;
  return `The computer won in ${count(log.length - shots, 'shot')}`;
}

/**
 * Explains the dots, after the shot that draws the first.
 * @param {GameView} view
 */
function dotsLine({ rules, state }) {
  const hits = state.log.filter(({ by, result }) => by === 'player' && result !== 'miss');
  const first = hits.length === 1 && hits[0] === latestRound(state)[0];
  return first && !rules.repeats && state.enemy.ruledOut.length > 0 && 'Dots mark water where no ship can be.';
}

/**
 * @param {GameView} view
 * @param {string} [early] A cell that the player chose out of turn, since their last shot.
 * @returns {Headline}
 */
export function headline(view, early) {
  const { rules, state } = view;
  const [shot, ...replies] = latestRound(state);
  if (!shot) {
    const again = state.opponent && rules.fireAgain && 'A hit earns another shot.';
    return { title: view.opening, line: sentences(ruleLine(rules), again) };
  }

  const tally = `${shot.cell} · ${count(afloat(rules, state.enemy), 'ship')} left · ${count(state.shots, 'shot')}`;
  const computer = computerLine(view, { brief: true });
  if (state.winner === 'player') return { title: verdict(state), line: `${shot.cell}: ${state.message}`, tone: 'won' };
  if (state.winner) return { title: verdict(state), line: computer, tone: 'hot' };

  const tooEarly = early && `${early} came too early, and was not fired.`;
  if (replies.length) {
    const title = state.turn === 'player' ? 'Your turn' : 'The computer fires';
    return { title, line: tooEarly ? sentences(computer, tooEarly) : sentences(`You ${deed(view, shot)}`, computer) };
  }
  const remark = tooEarly || dotsLine(view);
  const tone = shot.result === 'miss' ? undefined : 'hot';
  return { title: state.message, line: remark ? sentences(tally, remark) : tally, tone };
}

/** @type {(cell: string) => string} */
export const hintTitle = (cell) => `Try ${cell}`;

/** @type {(cell: string) => string} */
export const aimTitle = (cell) => `Tap ${cell} again to fire`;

/** @type {(rules: Rules) => string} */
export const exampleCell = ({ cells }) => `e.g. ${cells[1][6] ?? cells.flat().at(-1)}`;

/**
 * Why a shot was not fired.
 * @param {Declined} declined
 */
export function declinedLines({ code, cell, detail }) {
  if (code === 'invalid-cell') return { title: 'invalid cell', cause: detail };
  const causes = /** @type {Record<string, string>} */ ({
    'ruled-out': `${cell} is ruled out: ships keep apart, so none can be there.`,
    'not-your-turn': `${cell} was not fired: it is the computer’s turn.`,
  });
  return { title: 'No shot spent', cause: causes[code] ?? detail };
}

/**
 * The game's rules and level, and its counts.
 * @param {GameView} view
 */
export function facts({ rules, state, caption }) {
  return {
    caption: `${caption ?? capitalize(state.opponent ?? '')} · ${rulesName(rules)}`,
    enemy: `Enemy: ${afloat(rules, state.enemy)} afloat`,
    own: state.own ? `You: ${afloat(rules, state.own)} afloat` : '',
    shots: count(state.shots, 'shot'),
  };
}

/**
 * What a screen reader is told of an event, if anything.
 * @param {GameView} view
 * @param {MatchEvent} event
 */
export function announcement(view, event) {
  const { rules, state, odds, hint } = view;
  if (event === 'hint') return `${hintTitle(hint ?? '')}. The hard computer would fire there.`;
  if (event === 'odds' && !view.showsOdds) return 'The odds are hidden.';
  if (event === 'odds') return odds && view.counted ? oddsNote(odds).join('') : 'The odds are showing.';
  if (event !== 'shot' && event !== 'elsewhere') return '';

  const [shot, ...replies] = latestRound(state);
  if (!shot) return '';
  if (replies.length) {
    const next = state.winner ? verdict(state) : 'Your turn';
    return state.turn === 'computer' ? '' : sentences(computerLine(view, { brief: false }), next);
  }
  const standing = `${count(afloat(rules, state.enemy), 'ship')} left after ${count(state.shots, 'shot')}`;
  return sentences(`${shot.cell}: ${state.message}`, state.winner ? verdict(state) : standing, dotsLine(view));
}
