// The screen for finding a better shot. The odds stay hidden until one is found.
import { exampleCell } from '../../text/game.js';
import * as text from '../../text/review.js';
import { focusCell } from '../board/board.js';
import { drawBoard } from '../board/draw.js';
import { listen } from '../board/input.js';
import { byId, drawChoices, fieldById, onSubmit, setText } from '../dom.js';

/**
 * @param {Stage} stage
 * @param {Rules} rules
 * @param {{ try: (cell: string) => void, giveUp: () => void, next: () => void, leave: () => void }} actions
 * @param {AbortSignal} signal
 */
export function mountPractice(stage, rules, actions, signal) {
  stage.mount('practice', signal);
  stage.layOut('solo', rules);
  listen(stage.board, { pick: actions.try }, signal);
  focusCell(stage.board);

  const box = fieldById('typed');
  box.placeholder = exampleCell(rules);
  onSubmit(byId('try'), () => {
    actions.try(box.value);
    box.select();
  });

  /** @type {(name: keyof typeof text.practiceLabels) => Choice} */
  const choice = (name) => ({ label: text.practiceLabels[name], action: actions[name] });

  /**
   * @param {Step} step The shot that was fired.
   * @param {Practice} practice
   */
  return function draw(step, practice) {
    const { at, shots, tried, solved } = practice;
    stage.keepFocus();
    stage.headline(text.practiceHeadline(step, practice));
    drawBoard(stage.board, {
      side: 'enemy',
      rules,
      position: step.position,
      takes: solved ? undefined : 'unmarked',
      odds: solved ? step.odds : null,
      last: step.cell,
      hint: solved ? (tried?.cell ?? step.better) : null,
      sighted: tried && !solved ? [tried.cell] : [],
    });
    setText(byId('caption'), text.practiceTitle(practice));
    byId('try').hidden = solved;
    if (solved) box.value = '';
    if (!solved) drawChoices(byId('next'), [choice('giveUp'), choice('leave')], null);
    else drawChoices(byId('next'), at + 1 < shots.length ? [choice('next'), choice('leave')] : [choice('leave')]);
    stage.readOut();
  };
}
