// What the reviews of shots and of volleys share: the board with its odds, and the ways from move to move.
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { oddsNote } from '../board/sentences.js';
import { drawTray } from '../board/tray.js';
import { button, byId, setAttribute, setChildren, setText, within } from '../shell/dom.js';
import { say, sentences } from '../text/say.js';
/** @import { Odds, Position } from '../engine/games.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Headline, Stage } from '../shell/stage.js' */

/** @typedef {{ goTo: (n: number) => void, back: () => void }} MoveActions Moves count from 0. */

/**
 * Connects a review's screen, which has just been mounted.
 * @param {Stage} stage
 * @param {Rules} rules
 * @param {MoveActions} actions
 * @param {AbortSignal} signal
 */
export function connectMoves(stage, rules, actions, signal) {
  stage.root.dataset.screen = 'review';
  stage.layOut('solo', rules);
  listen(stage.board, {}, signal);

  /** @param {number} n */
  function jumpTo(n) {
    actions.goTo(n);
    scrollTo(0, 0); // On a phone the sentence may be out of sight.
    stage.readOut();
  }

  /** It counts from 1. */
  const slider = /** @type {HTMLInputElement} */ (within(byId('graph'), 'input'));
  slider.oninput = () => actions.goTo(slider.valueAsNumber - 1);
  byId('earlier').onclick = () => jumpTo(slider.valueAsNumber - 2);
  byId('later').onclick = () => jumpTo(slider.valueAsNumber);
  byId('back').onclick = actions.back;
  stage.carryOver.keepField(slider);
  slider.focus({ preventScroll: true });

  return {
    slider,
    /** @type {(current: number, count: number, headline: Headline) => void} */
    drawSlider(current, count, { title, line }) {
      slider.max = `${count}`;
      slider.value = `${current + 1}`;
      setAttribute(slider, 'aria-valuetext', sentences(title, line));
    },
    /**
     * @param {{ position: Position, odds: Odds, last: string[], hint?: string | null }} picture
     * @param {string | null} opponent
     */
    drawMove(picture, opponent) {
      drawBoard(stage.board, { side: 'enemy', rules, ...picture });
      drawTray(byId('tray'), rules, picture.position);
      setText(byId('odds-note'), sentences(...oddsNote(picture.odds, opponent)));
    },
    /**
     * Links to the moves that are blamed.
     * @param {string | null} title Null until all have been judged.
     * @param {number[]} moves
     * @param {'review.shot' | 'salvo.review.volley'} label
     */
    drawBlamed(title, moves, label) {
      setText(byId('costliest-title'), title ?? say('page.counting'));
      setChildren(byId('costliest'), moves, (n) => button(say(label, { number: n + 1 }), () => jumpTo(n), 'link'));
    },
  };
}
