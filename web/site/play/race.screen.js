// Both fleets of a battle side by side, with the ships afloat.
import { drawTray } from '../board/tray.js';
import { byId, setAttribute, setText, within } from '../shell/dom.js';
import { fleetsOf } from './race.sentences.js';
import { caption } from './shots.sentences.js';
/** @import { GameView } from './screen.js' */

/** @param {GameView} view Of a battle. */
export function drawRace(view) {
  const { opponent } = view.state;
  const fleets = fleetsOf(view);
  byId('tray').hidden = true;
  byId('race').hidden = false;
  setText(byId('race-caption'), caption(view));
  setAttribute(byId('level-emblem'), 'href', opponent !== 'friend' && `#icon-${opponent}`);
  fleets.forEach((fleet, n) => {
    const [owner, tray] = ['.owner', '.tray'].map((part) => within(byId('race'), `${part}.seat${n + 1}`));
    setText(within(owner, 'span'), fleet.name);
    setText(within(owner, 'b'), `${fleet.afloat}`);
    owner.classList.toggle('leads', fleet.afloat > fleets[1 - n].afloat);
    for (const part of [owner, tray]) part.classList.toggle('last-ship', fleet.afloat === 1);
    drawTray(tray, view.rules, fleet.position, 'race.fleet', fleet);
  });
}
