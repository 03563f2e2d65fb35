// What stands beside the board when a game is over.
import { $ } from './dom.js';
import { recordLine } from './record.js';
import { share, shareChallenge } from './share.js';

let current = '';

/** @param {Mode} mode @param {Stored} stored @param {State} state */
export async function drawEnding(mode, stored, state) {
  const { again = '', remark, result } = mode.ending(stored, state);
  current = stored.id;
  for (const button of [$('again'), $('review-again')]) {
    Object.assign(button, { textContent: again, hidden: !again, onclick: mode.restart });
  }
  $('record').textContent = recordLine(mode.name, stored, state);
  $('onward').hidden = mode.name !== 'mini' && mode.name !== 'challenge';
  $('result').hidden = !result;
  $('result').onclick = async () => result && share('Your result', await result());
  $('challenge').onclick = () => shareChallenge(state.rules, state.enemyFleet ?? '', state.winner === 'player' ? state.shots : 0);

  $('remark').textContent = '';
  const text = await remark;
  if (current === stored.id) $('remark').textContent = text ?? '';
}
