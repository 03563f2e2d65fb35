// The second board of two people who share a screen: the one that the second fires at.
// Where there is room for only one large board, the style sheets make it this one while
// the stage has the class `forward`. The stage's data-seat gives the banner its colour.
import { cellOf, focusCell } from '../board/board.js';
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { byId, setText } from '../shell/dom.js';
import { say } from '../text/say.js';
import { addSecondBoard } from './own-board.screen.js';
import { latestResult, latestShots } from './shots.sentences.js';
import { seatOf } from './two-players.sentences.js';
/** @import { BoardInput } from '../board/input.js' */
/** @import { Position, Side, State } from '../engine/games.js' */
/** @import { Stage } from '../shell/stage.js' */
/** @import { GameView } from './screen.js' */

/** Milliseconds that the last shot of a turn stays on the large board, by its result. */
const showingTime = { miss: 1100, hit: 1400, sunk: 1900 };

export class SecondBoard {
  /** Whether the turn has passed, and the large board still shows the shot that ended it. */
  isPassing = false;

  #stage;
  #isWatching;
  #onSwap;
  #timer = 0;

  /**
   * @param {Stage} stage
   * @param {GameView} view
   * @param {BoardInput} input
   * @param {() => void} onSwap Told when the boards have changed places.
   * @param {AbortSignal} signal
   */
  constructor(stage, view, input, onSwap, signal) {
    this.#stage = stage;
    this.#isWatching = view.watching;
    this.#onSwap = onSwap;
    this.board = addSecondBoard(stage);
    stage.root.classList.add('two-players');
    // Colours and shapes go by the order of the names, so each keeps theirs when a rematch swaps the seats.
    const [first, second] = view.names ?? [];
    stage.root.classList.toggle('swapped', first > second);
    listen(this.board, input, signal);
    this.#bringForward(view.state.turn ?? view.state.winner);

    // The small board's cells take no taps, so a tap there only makes it the large one.
    this.board.root.addEventListener('click', (event) => cellOf(event) || this.#swapTo('friend'), { signal });
    stage.board.root.addEventListener('click', (event) => cellOf(event) || this.#swapTo('player'), { signal });
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      delete stage.root.dataset.seat;
    });
  }

  /**
   * @param {GameView} view
   * @param {string[]} chosen
   */
  draw(view, chosen) {
    const { rules, state } = view;
    const { root } = this.#stage;
    const position = /** @type {Position} */ (state.own);
    const seat = this.isPassing ? state.log.at(-1)?.by : (state.turn ?? state.winner);
    const small = root.classList.contains('forward') ? 'player' : 'friend';
    const isFiring = state.turn === 'friend';
    root.dataset.seat = `${seat}`;
    setText(byId('first-caption'), say('device.shotsOf', seatOf(view, 'player')));
    setText(byId('own-caption'), say('device.shotsOf', seatOf(view, 'friend')));
    setText(
      byId('small-board'),
      say(small === seat || state.winner ? 'device.shotsOf' : 'device.next', seatOf(view, small)),
    );
    drawBoard(this.board, {
      side: 'own',
      name: say('device.shotsOf', seatOf(view, 'friend')),
      rules,
      position,
      fleet: state.ownFleet,
      takes: isFiring && !view.watching ? 'unmarked' : undefined,
      last: latestShots(state, 'friend').map(({ cell }) => cell),
      chosen: isFiring ? chosen : [],
    });
  }

  /**
   * Shows the latest shot, and then the board of whoever fires next.
   * @param {State} state
   */
  follow(state) {
    const { log, turn } = state;
    const { by } = log[log.length - 1];
    this.#bringForward(by);
    if (!turn || turn === by) return;
    this.isPassing = this.board.root.offsetWidth !== this.#stage.board.root.offsetWidth;
    // In a replay the next shot brings its own board forward.
    if (this.#isWatching) return;
    this.#timer = setTimeout(() => this.#swapTo(turn), this.isPassing ? showingTime[latestResult(state)] : 0);
    const [from, to] = turn === 'friend' ? [this.#stage.board, this.board] : [this.board, this.#stage.board];
    if (from.grid.contains(document.activeElement)) focusCell(to);
  }

  /** @param {Side} side */
  #swapTo(side) {
    this.#bringForward(side);
    this.#onSwap();
  }

  /** @param {Side | null} side The one whose shots are to be on the large board. */
  #bringForward(side) {
    clearTimeout(this.#timer);
    this.isPassing = false;
    this.#stage.root.classList.toggle('forward', side === 'friend');
  }
}
