// The screen for finding a better shot. The odds stay hidden until one is found.
import { focusCell } from '../board/board.js';
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { exampleCell } from '../board/sentences.js';
import { drawTray } from '../board/tray.js';
import { byId, drawChoices, fieldById, onSubmit, setText } from '../shell/dom.js';
import { say } from '../text/say.js';
import { forEngine, lookAlikeIn, quotingTyped } from '../text/typing.js';
import { practiceHeadline } from './sentences.js';
/** @import { Reason } from '../engine/bridge.js' */
/** @import { ShotVerdict } from '../engine/coach.js' */
/** @import { Rules } from '../engine/rules.js' */
/** @import { Stage } from '../shell/stage.js' */
/** @import { Practice } from './practice.js' */

/**
 * @typedef {object} PracticeActions
 * @property {(cell: string) => void} try
 * @property {(why: Reason) => void} refuse
 * @property {() => void} giveUp
 * @property {() => void} next
 * @property {() => void} leave
 */

/**
 * @param {Stage} stage
 * @param {Rules} rules
 * @param {PracticeActions} actions
 * @param {AbortSignal} signal
 */
export function mountPractice(stage, rules, actions, signal) {
  stage.mount('practice', signal);
  stage.layOut('solo', rules);
  listen(stage.board, { pick: actions.try }, signal);
  focusCell(stage.board);

  const box = fieldById('typed');
  stage.carryOver.keepField(box);
  box.placeholder = exampleCell(rules);
  onSubmit(byId('try'), () => {
    const lookAlike = lookAlikeIn(box.value);
    if (lookAlike) actions.refuse(lookAlike);
    else actions.try(forEngine(box.value));
    box.select();
  });

  const giveUp = { label: say('review.showMe'), action: actions.giveUp };
  const next = { label: say('review.nextPosition'), action: actions.next };
  const leave = { label: say('review.backToReview'), action: actions.leave };

  /**
   * @param {ShotVerdict} verdict The shot that was fired.
   * @param {Practice} practice
   */
  return function draw(verdict, practice) {
    const { at, shots, tried, solved, refused } = practice;
    stage.keepFocus();
    stage.headline(practiceHeadline(verdict, practice, refused && quotingTyped(refused, box.value)));
    drawBoard(stage.board, {
      side: 'enemy',
      rules,
      position: verdict.position,
      takes: solved ? undefined : 'unmarked',
      odds: solved ? verdict.odds : null,
      last: [verdict.cell],
      hint: solved ? (tried?.cell ?? verdict.better) : null,
      chosen: tried && !solved ? [tried.cell] : [],
    });
    drawTray(byId('tray'), rules, verdict.position);
    setText(byId('caption'), say('review.position', { number: at + 1, count: shots.length }));
    byId('try').hidden = solved;
    if (solved) box.value = '';
    if (!solved) drawChoices(byId('next'), [giveUp, leave], null);
    else drawChoices(byId('next'), at + 1 < shots.length ? [next, leave] : [leave]);
    stage.readOut();
  };
}
