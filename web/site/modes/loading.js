// What the player can do until the engine runs.
import { takesEarlyShots } from '../state/early-shots.js';
import { drawTabs, sitePath, watchAddress } from '../ui/address.js';
import { mountLoading } from '../ui/screens/loading.js';
import { tabBeforeEngine } from './tabs.js';
/** @import { SafeStorage } from '../state/storage/safe-storage.js' */
/** @import { Stage } from '../ui/stage.js' */

/**
 * Takes shots on Mini's board, but only if the game to come is as empty as it looks.
 * @param {Stage} stage
 * @param {SafeStorage} storage
 * @param {AbortSignal} signal
 */
export function openLoading(stage, storage, signal) {
  const isOpen = takesEarlyShots(storage, sitePath());
  const shots = isOpen ? stage.earlyShots : [];

  function draw() {
    const tab = tabBeforeEngine();
    drawTabs(tab);
    screen.draw(tab === 'mini' ? (isOpen ? 'open' : 'closed') : 'elsewhere', shots);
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
