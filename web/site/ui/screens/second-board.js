// The second board of two people who share a screen: the one that the second
// fires at. Where there is room for only one large board, the style sheets make
// it this one while the stage has the class `forward`.
import { say } from '../../text/say.js';
import { seatOf } from '../../text/two-players.js';
import { cellOf, focusCell } from '../board/board.js';
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { byId, setText } from '../dom.js';
import { addSecondBoard } from './own-board.js';
/** @import { Position, Side, State } from '../../engine/games.js' */
/** @import { BoardInput } from '../board/input.js' */
/** @import { Stage } from '../stage.js' */
/** @import { GameView } from './play.js' */

/** Milliseconds that the last shot of a turn stays on the large board, by its result. */
const showingTime = { miss: 1100, hit: 1400, sunk: 1900 };

export class SecondBoard {
  #stage;
  #view;
  #timer = 0;

  /**
   * @param {Stage} stage
   * @param {GameView} view
   * @param {BoardInput} input
   * @param {AbortSignal} signal
   */
  constructor(stage, view, input, signal) {
    this.#stage = stage;
    this.#view = view;
    this.board = addSecondBoard(stage);
    stage.root.classList.add('two-players');
    listen(this.board, input, signal);
    this.#bringForward(view.state.turn ?? view.state.winner);

    // The small board's cells take no taps, so a tap there only makes it the large one.
    this.board.root.addEventListener('click', (event) => cellOf(event) || this.#bringForward('friend'), { signal });
    stage.board.root.addEventListener('click', (event) => cellOf(event) || this.#bringForward('player'), { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /**
   * @param {GameView} view
   * @param {string} aimed
   */
  draw(view, aimed) {
    const { rules, state } = (this.#view = view);
    const firing = state.turn === 'friend';
    this.#stage.root.classList.toggle('second-fires', firing);
    setText(byId('first-caption'), say('device.boardCaption', seatOf(view, 'player')));
    setText(byId('own-caption'), say('device.boardCaption', seatOf(view, 'friend')));
    drawBoard(this.board, {
      side: 'own',
      name: say('device.shotsOf', seatOf(view, 'friend')),
      rules,
      position: /** @type {Position} */ (state.own),
      fleet: state.ownFleet,
      takes: firing && !view.watching ? 'unmarked' : undefined,
      last: state.log.filter(({ by }) => by === 'friend').at(-1)?.cell,
      aimed: firing ? [aimed] : [],
    });
  }

  /**
   * Shows the latest shot, and then the board of whoever fires next.
   * @param {State} state
   */
  follow({ log, turn }) {
    const { by, result } = log[log.length - 1];
    this.#bringForward(by);
    // In a replay the next shot brings its own board forward.
    if (!turn || turn === by || this.#view.watching) return;
    this.#timer = setTimeout(() => this.#bringForward(turn), showingTime[result]);
    const [from, to] = turn === 'friend' ? [this.#stage.board, this.board] : [this.board, this.#stage.board];
    if (from.grid.contains(document.activeElement)) focusCell(to);
  }

  /** @param {Side | null} side The one whose shots are to be on the large board. */
  #bringForward(side) {
    clearTimeout(this.#timer);
    this.#stage.root.classList.toggle('forward', side === 'friend');
    setText(byId('large-board'), say('device.largeBoard', seatOf(this.#view, side ?? 'player')));
  }
}
