// The sentences of a game that two people watch on one screen.
import { latestTurn, turnLine, verdict } from './game.js';
import { afloat, openingLine, rulesName, sentences } from './words.js';

/** @type {(view: GameView, side: Side | null) => string} */
const nameOf = ({ names = [] }, side) => names[side === 'player' ? 0 : 1];

/** @type {(view: GameView) => string} */
const standing = (view) => (view.state.winner ? verdict(view) : `${nameOf(view, view.state.turn)} fires`);

/**
 * @param {GameView} view
 * @returns {Headline}
 */
export function headline(view) {
  const { rules, state, ending } = view;
  const line = turnLine(view, latestTurn(state), { brief: true }) || openingLine(rules, { battle: true });
  return { title: standing(view), line, tone: ending && (ending.won ? 'won' : 'hot') };
}

/**
 * @param {GameView} view
 * @param {MatchEvent} event
 */
export function announcement(view, event) {
  if (event !== 'shot' && event !== 'elsewhere') return '';
  return sentences(turnLine(view, view.state.log.slice(-1), { brief: false }), standing(view));
}

/** @param {GameView} view */
export function facts({ rules, state, names: [first, second] = [] }) {
  return {
    caption: rulesName(rules),
    enemy: `${second}: ${afloat(rules, state.enemy)} afloat`,
    own: `${first}: ${afloat(rules, state.own ?? state.enemy)} afloat`,
    shots: '',
  };
}

/** @type {(view: GameView, side: Side) => string} */
export const boardName = (view, side) => `${nameOf(view, side)}’s shots`;

/** @type {(view: GameView, side: Side) => string} */
export const largeBoard = (view, side) => `Large board: ${boardName(view, side)}`;

/**
 * What stands over the board that a side fires at.
 * @param {GameView} view
 * @param {Side} side
 */
export function boardCaption(view, side) {
  const { enemy, own } = view.state;
  const [other, seen] = side === 'player' ? [nameOf(view, 'friend'), enemy] : [nameOf(view, 'player'), own ?? enemy];
  return `${boardName(view, side)} · ${afloat(view.rules, seen)} of ${other}’s ships afloat`;
}

/** @type {(view: GameView, cell: string) => string} */
export const wrongBoard = (view, cell) =>
  `${cell} was not fired: it is ${nameOf(view, view.state.turn)}’s turn, on the other board.`;
