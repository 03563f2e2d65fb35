// What stands by the board in play: the box for a typed cell, the buttons, the shot log, the
// hidden grid and the choice of a day.
import { exampleCell, oddsNote } from '../board/sentences.js';
import {
  byId,
  connectFold,
  create,
  drawAside,
  fieldById,
  isUnfolded,
  onSubmit,
  setAttribute,
  setChildren,
  setText,
  setUnfolded,
  showText,
  within,
} from '../shell/dom.js';
import { say } from '../text/say.js';
import { gridInOwnLetters } from '../text/typing.js';
import { offerDays } from './days.screen.js';
import { asLink } from './ending.screen.js';
import { declinedLines } from './one-player.sentences.js';
import { shotLine } from './shots.sentences.js';
/** @import { GameView, PlayActions } from './screen.js' */

/** All of any game but a 4×3 one full of repeats. */
const longestLog = 200;

/** @param {PlayActions & Required<Pick<PlayActions, 'choose' | 'fireVolley'>>} actions */
export function mountTools(actions) {
  /** @type {GameView} */
  let view;

  const drawLog = () => {
    const { log } = view.state;
    const shots = isUnfolded(byId('show-log')) ? log.slice(-longestLog).reverse() : [];
    byId('log').setAttribute('start', `${log.length}`);
    setChildren(byId('log'), shots, (shot) => create('li', {}, shotLine(view, shot)));
  };

  mountBox(actions.choose);
  byId('typed').onkeydown = (event) => {
    if (event.key !== 'Enter' || !view.volley || fieldById('typed').value) return;
    event.preventDefault();
    if (!event.repeat) actions.fireVolley();
  };
  byId('volley').onclick = actions.fireVolley;
  byId('odds').onclick = () => actions.toggleOdds?.();
  byId('hint').onclick = () => actions.hint?.();
  byId('new').onclick = () => actions.restart?.();
  byId('skip').onclick = () => actions.skip?.();
  byId('sound').onclick = actions.toggleSound;
  byId('show-grid').onclick = () => {
    actions.toggleGrid?.();
    byId('grid').scrollIntoView({ block: 'nearest' });
  };
  offerDays(
    () => view.days,
    (date) => actions.openDay?.(date),
  );
  connectFold(byId('show-log'), drawLog);

  return {
    /** @param {GameView} latest */
    draw(latest) {
      if (latest.state.shots !== view?.state.shots) showText(byId('typed-error'));
      view = latest;
      const [kind = '', fleets = ''] = view.showsOdds && view.odds ? oddsNote(view.odds, view.state.opponent) : [];
      byId('tools').hidden = view.state.winner !== null;
      byId('new').hidden = !actions.restart;
      byId('skip').hidden = !view.watching;
      for (const id of ['fire', 'unfold']) byId(id).hidden = !!(view.watching || view.state.winner);
      for (const id of ['odds', 'hint']) byId(id).hidden = !!(view.names || view.watching);
      byId('show-days').hidden = !view.days;
      byId('to-daily').hidden = !isAgainstComputer(view);
      byId('odds').setAttribute('aria-pressed', `${!!view.showsOdds}`);
      setText(byId('odds-kind'), kind);
      setText(byId('odds-count'), fleets);
      fieldById('typed').placeholder = exampleCell(view.rules);

      byId('show-grid').hidden = view.grid === undefined;
      setUnfolded(byId('show-grid'), !!view.grid);
      setText(byId('show-grid'), say('play.grid', { isOpen: !!view.grid }));
      byId('stage').classList.toggle('with-grid', !!view.grid);
      byId('sound').setAttribute('aria-pressed', `${!!view.settings.sound}`);
      setText(byId('grid'), gridInOwnLetters(view.grid ?? ''));
      byId('expert').hidden = !view.ending?.noticed;
      setText(byId('noticed'), view.ending?.noticed ?? '');
      setChildren(byId('ending-links'), view.ending?.links ?? [], asLink);
      drawAside(byId('aside'), view.ending?.forget);
      drawVolley(view);
      drawLog();
    },
  };
}

/** @type {(view: GameView) => boolean} */
const isAgainstComputer = ({ state, opponentName, names, watching }) =>
  !!state.opponent && !opponentName && !names && !watching;

/**
 * Fire and its count, and a dot for each shot that the ships afloat give.
 * @param {GameView} view
 */
function drawVolley({ rules, state, volley }) {
  byId('volley').hidden = !volley;
  if (!volley) return;
  const { chosen, size } = volley;
  const isReady = chosen.length === size && state.turn !== 'computer';
  setText(byId('volley-count'), say('salvo.fire', { aimed: chosen.length, size }));
  setAttribute(byId('volley'), 'aria-disabled', !isReady);
  byId('volley').classList.toggle('primary', isReady);
  // The Enter that fires may come hard on the one that chose the last cell.
  byId('typed').toggleAttribute('data-repeats', isReady);

  const shots = rules.lengths.map((_, n) => (n < chosen.length ? 'aimed' : n < size ? 'free' : 'lost'));
  setChildren(byId('volley-size'), shots, (shot) => create('i', { 'data-shot': shot }));

  const chooseButton = within(byId('fire'), 'button');
  chooseButton.classList.remove('primary');
  setText(chooseButton, say('salvo.aimButton'));
  byId('typed').setAttribute('aria-label', say('salvo.cellBox'));
}

/** @param {Required<PlayActions>['choose']} choose */
function mountBox(choose) {
  const box = fieldById('typed');
  /** Whether the box is empty because its cell has just been fired at. */
  let spent = false;

  onSubmit(byId('fire'), () => {
    if (spent) return;
    const declined = choose(box.value);
    if (declined?.code === 'game-over') return;
    spent = !declined;
    showText(byId('typed-error'), declined && !declined.cell ? declinedLines(declined).cause : '');
    if (spent) box.value = '';
    else box.select();
  });
  box.oninput = () => {
    spent = false;
    showText(byId('typed-error'));
  };
  byId('unfold').onclick = () => {
    const open = byId('tools').classList.toggle('unfolded');
    byId('unfold').setAttribute('aria-expanded', `${open}`);
    if (open) box.focus();
  };
}
