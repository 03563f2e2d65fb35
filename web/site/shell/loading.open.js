// What the player can do until the engine runs.
import { drawTabs, sitePath, watchAddress } from './address.js';
import { takesEarlyShots } from './early-shots.js';
import { mountLoading } from './loading.screen.js';
/** @import { SafeStorage } from '../storage/safe-storage.js' */
/** @import { Routes } from './app.js' */
/** @import { Stage } from './stage.js' */

/**
 * Takes shots on Mini's board, but only if the game to come is as empty as it looks.
 * @param {Stage} stage
 * @param {SafeStorage} storage
 * @param {Routes} routes
 * @param {AbortSignal} signal
 */
export function openLoading(stage, storage, routes, signal) {
  const isOpen = takesEarlyShots(storage, sitePath());
  const shots = isOpen ? stage.earlyShots : [];

  function draw() {
    drawTabs(routes.named);
    screen.draw(routes.named?.words?.includes('mini') ? (isOpen ? 'open' : 'closed') : 'elsewhere', shots);
  }

  /** @param {string} cell */
  function pick(cell) {
    // A second click at a cell is impatience, not a wish to waste a shot.
    if (isOpen && !shots.includes(cell)) shots.push(cell);
    draw();
  }

  const screen = mountLoading(stage, pick, signal);
  watchAddress(draw, signal);
  draw();
  return { shots, onDownload: screen.showDownload, onMigration: screen.showMigration };
}
