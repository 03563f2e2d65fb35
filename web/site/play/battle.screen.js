// What a battle adds to the screen on which the player fires: the second board, both fleets, and its
// own sentences. A mode hands this class to the screen, so that a game for one need not wait for it to load.
import * as onePlayer from './one-player.sentences.js';
import { OwnBoard } from './own-board.screen.js';
import { drawRace } from './race.screen.js';
import { lastShipLine } from './race.sentences.js';
import * as salvo from './salvo.sentences.js';
import { SecondBoard } from './second-board.screen.js';
import * as twoPlayers from './two-players.sentences.js';
/** @import { BoardInput } from '../board/input.js' */
/** @import { Stage } from '../shell/stage.js' */
/** @import { GameView } from './screen.js' */

export class Battle {
  /** That a fleet has come down to its last ship. It is told until the player's next shot, and in a replay to the end. */
  lastShip = '';

  /**
   * @param {Stage} stage
   * @param {GameView} view
   * @param {BoardInput} input For the board that the second of two people fires at.
   * @param {() => void} onSwap Told when their boards have changed places.
   * @param {AbortSignal} signal
   */
  constructor(stage, view, input, onSwap, signal) {
    this.words = view.volley ? salvo : view.names ? twoPlayers : onePlayer;
    this.second = view.names ? new SecondBoard(stage, view, input, onSwap, signal) : new OwnBoard(stage, view, signal);
  }

  /** Whether the turn has passed, and the large board still shows the shot that ended it. */
  get isPassing() {
    return this.second instanceof SecondBoard && this.second.isPassing;
  }

  /**
   * Takes in a shot or a volley.
   * @param {GameView} before
   * @param {GameView} view
   * @param {boolean} isFromHere Whether a person at this screen fired it.
   * @returns {string} The news of a last ship, if there is any.
   */
  follow(before, view, isFromHere) {
    const news = lastShipLine(before, view);
    if (news || view.state.winner || (isFromHere && !view.watching)) this.lastShip = news;
    this.second.follow(view.state);
    return news;
  }

  /**
   * @param {GameView} view
   * @param {string[]} chosen
   */
  draw(view, chosen) {
    this.second.draw(view, chosen);
    drawRace(view);
  }
}
