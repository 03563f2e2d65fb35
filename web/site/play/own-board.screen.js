// The player's own board in a battle. Where it is small, the style sheets make
// it the large one while the stage has the class `forward`.
import { copyBoard } from '../board/board.js';
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { byId } from '../shell/dom.js';
import { latestShots } from './shots.sentences.js';
/** @import { Position, State } from '../engine/games.js' */
/** @import { Stage } from '../shell/stage.js' */
/** @import { GameView } from './screen.js' */

/** Milliseconds that the board stays forward after a hit, by its result. */
const showingTime = { hit: 900, sunk: 1400 };

/** @param {Stage} stage */
export function addSecondBoard(stage) {
  const board = copyBoard(stage.board);
  byId('own').append(board.root);
  byId('own').hidden = false;
  return board;
}

export class OwnBoard {
  #stage;
  #isWatching;
  #timer = 0;

  /**
   * @param {Stage} stage
   * @param {GameView} view
   * @param {AbortSignal} signal
   */
  constructor(stage, view, signal) {
    this.#stage = stage;
    this.#isWatching = !!view.watching;
    this.board = addSecondBoard(stage);
    listen(this.board, {}, signal);
    // In a replay the player knows their own shots, and watches their fleet. A loss ends on the ships that they missed.
    this.#bringForward(this.#isWatching && view.state.winner !== 'friend');

    // A tap on the small board, whichever that is, or on the player's own, swaps them.
    byId('own').onclick = () => this.#bringForward(!stage.root.classList.contains('forward'));
    // Under a finger it stays, or the tap would land on the enemy's board.
    byId('own').onpointerdown = () => clearTimeout(this.#timer);
    byId('own').onpointercancel = () => this.#bringForward(false);
    stage.board.root.addEventListener('click', () => this.#bringForward(false), { signal });
    stage.board.root.addEventListener('keydown', () => this.#bringForward(false), { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** @param {GameView} view */
  draw({ rules, state }) {
    const last = latestShots(state, state.opponent === 'friend' ? 'friend' : 'computer').map(({ cell }) => cell);
    const position = /** @type {Position} */ (state.own);
    drawBoard(this.board, { side: 'own', rules, position, fleet: state.ownFleet, last });
  }

  /**
   * Comes forward for a moment if the latest shot has hit it, but never in the way of the player's turn.
   * @param {State} state
   */
  follow({ log, turn, winner }) {
    if (this.#isWatching && winner !== 'friend') return;
    const { by, result } = log[log.length - 1];
    const isHit = by !== 'player' && result !== 'miss';
    this.#bringForward(isHit && turn !== 'player');
    if (isHit) this.#timer = setTimeout(() => this.#bringForward(false), showingTime[result]);
  }

  /** @param {boolean} forward */
  #bringForward(forward) {
    clearTimeout(this.#timer);
    this.#stage.root.classList.toggle('forward', forward);
  }
}
