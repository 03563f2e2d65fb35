// What the player can do until the engine runs.
import { isMiniOpen } from '../state/strays.js';
import { drawTabs, sitePath, watchAddress } from '../ui/address.js';
import { mountLoading } from '../ui/screens/loading.js';
import { currentTab } from './tabs.js';

/**
 * Takes shots on Mini's board, but only if the game to come is as empty as it looks.
 * @param {Stage} stage
 * @param {Shelf} shelf
 * @param {AbortSignal} signal
 */
export function openLoading(stage, shelf, signal) {
  /** @type {string[]} */
  const shots = [];
  const open = isMiniOpen(shelf, sitePath());

  function draw() {
    const tab = currentTab();
    drawTabs(tab);
    screen.draw(tab === 'mini' ? (open ? 'open' : 'closed') : 'elsewhere', shots);
  }

  /** @param {string} cell */
  function pick(cell) {
    // A second click at a cell is impatience, not a wish to waste a shot.
    if (open && !shots.includes(cell)) shots.push(cell);
    draw();
  }

  const screen = mountLoading(stage, pick, signal);
  watchAddress(draw, signal);
  draw();
  return { shots, progress: screen.progress };
}
