// The clock, for a player who wants it.
import { byId, setText } from '../shell/dom.js';
import { say, write } from '../text/say.js';
/** @import { PuzzleView } from './screen.js' */

/** Milliseconds between readings: well under a second, so that none is skipped. */
const tick = 250;

/**
 * @param {() => PuzzleView} view
 * @param {() => void} toggle Shows or hides it.
 * @param {AbortSignal} signal
 */
export function runClock(view, toggle, signal) {
  byId('show-clock').onclick = toggle;
  const timer = setInterval(() => drawClock(view()), tick);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** @param {PuzzleView} view */
export function drawClock({ clock, result }) {
  byId('clock').hidden = !clock || !!result;
  byId('tray').classList.toggle('beside-clock', !!clock);
  if (clock) setText(byId('clock'), write(Math.floor(clock() / 1000), 'duration'));
  setText(byId('show-clock'), say(clock ? 'puzzle.clock.hide' : 'puzzle.clock.show'));
}
