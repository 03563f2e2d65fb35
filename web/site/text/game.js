// The sentences that tell of a game in play.
import { afloat, capitalize, count, oddsNote, openingLine, rulesName, sentences, shipName } from './words.js';

/** The most characters of a turn's earlier shots that keep it to two lines on a phone. */
const longestTurn = 30;

/**
 * Who a side is, at the start of a sentence.
 * @param {GameView} view
 * @param {Side} side
 */
function shooter({ names, foe = 'The computer' }, side) {
  return (names ?? ['You', foe])[side === 'player' ? 0 : 1];
}

/**
 * The player's latest shot, then the other side's since.
 * @param {State} state
 */
export function latestRound({ log }) {
  const last = log.map(({ by }) => by).lastIndexOf('player');
  return last < 0 ? [] : log.slice(last);
}

/**
 * The latest shots that one side has fired in a row.
 * @param {State} state
 */
export function latestTurn({ log }) {
  return log.slice(log.map(({ by }) => by === log.at(-1)?.by).lastIndexOf(false) + 1);
}

/**
 * Such as "missed D3" or "sank your cruiser at C4".
 * @param {GameView} view
 * @param {Shot} shot
 */
function deed({ rules, state, names }, { by, cell, result }) {
  if (result !== 'sunk') return `${result === 'hit' ? 'hit' : 'missed'} ${cell}`;
  const wrecks = (by === 'player' ? state.enemy : state.own)?.sunk;
  const ship = wrecks?.find((line) => line.split('-').includes(cell)) ?? cell;
  return `sank ${by === 'player' || names ? 'the' : 'your'} ${shipName(rules, ship)} at ${cell}`;
}

/** @type {(view: GameView, shot: Shot) => string} */
export const logLine = (view, shot) => `${shooter(view, shot.by)} ${deed(view, shot)}`;

/**
 * One side's shots in a row.
 * @param {GameView} view
 * @param {Shot[]} turn
 * @param {{ brief: boolean }} options
 */
export function turnLine(view, turn, { brief }) {
  const shots = [...turn];
  const last = shots.pop();
  if (!last) return '';
  let before = shots.map((shot) => deed(view, shot)).join(', ');
  if (brief && before.length > longestTurn) {
    const sunk = shots.filter(({ result }) => result === 'sunk').length;
    before = `hit ${shots.length} times${sunk ? `, sinking ${count(sunk, 'ship')}` : ''}`;
  }
  return `${shooter(view, last.by)} ${before && `${before}, then `}${deed(view, last)}.`;
}

/** @param {GameView} view Of a finished game. */
export function verdict(view) {
  const { winner, log } = view.state;
  const shots = log.filter(({ by }) => by === winner).length;
  return view.ending?.title ?? `${shooter(view, winner ?? 'player')} won in ${count(shots, 'shot')}`;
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
  if (!shot) return { title: view.opening ?? '', line: openingLine(rules, { battle: !!state.opponent }) };

  const tally = `${shot.cell} · ${count(afloat(rules, state.enemy), 'ship')} left · ${count(state.shots, 'shot')}`;
  const answer = turnLine(view, replies, { brief: true });
  if (state.winner === 'player') return { title: verdict(view), line: `${shot.cell}: ${state.message}`, tone: 'won' };
  if (state.winner) return { title: verdict(view), line: answer, tone: 'hot' };

  const tooEarly = early && `${early} came too early, and was not fired.`;
  if (replies.length) {
    const title = state.turn === 'player' ? 'Your turn' : `${shooter(view, replies[0].by)} fires`;
    return { title, line: tooEarly ? sentences(answer, tooEarly) : sentences(`You ${deed(view, shot)}`, answer) };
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
    'not-your-turn': `${cell} was not fired: it is not your turn.`,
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
  if (event === 'odds') return odds && view.counted ? oddsNote(odds, state.opponent).join('') : 'The odds are showing.';
  if (event !== 'shot' && event !== 'elsewhere') return '';

  const [shot, ...replies] = latestRound(state);
  if (!shot) return '';
  if (replies.length) {
    const next = state.winner ? verdict(view) : 'Your turn';
    return state.turn === replies[0].by ? '' : sentences(turnLine(view, replies, { brief: false }), next);
  }
  const standing = `${count(afloat(rules, state.enemy), 'ship')} left after ${count(state.shots, 'shot')}`;
  return sentences(`${shot.cell}: ${state.message}`, state.winner ? verdict(view) : standing, dotsLine(view));
}
