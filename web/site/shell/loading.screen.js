// The screen until the engine runs: the board that came with the page, and the download's progress.
import { listen } from '../board/input.js';
import { say } from '../text/say.js';
import { byId, setAttribute, setText } from './dom.js';
/** @import { Stage } from './stage.js' */

/**
 * @param {Stage} stage
 * @param {(cell: string) => void} onPick
 * @param {AbortSignal} signal
 */
export function mountLoading(stage, onPick, signal) {
  stage.mount('loading', signal);
  listen(stage.board, { pick: onPick }, signal);

  return {
    /**
     * @param {'open' | 'closed' | 'elsewhere'} board
     * @param {string[]} shots Those that wait for the engine.
     */
    draw(board, shots) {
      stage.root.classList.toggle('elsewhere', board === 'elsewhere');
      stage.root.classList.toggle('waiting', board !== 'open');
      stage.headline({ title: say('boot.loading'), line: say('loading.line', { board, cells: shots }) });
      stage.readOut();
      for (const [name, { element }] of stage.board.cells) {
        element.classList.toggle('aimed', shots.includes(name));
        setAttribute(element, 'aria-disabled', board !== 'open');
      }
    },
    /** @param {number} bytes */
    showDownload: (bytes) => byId('progress').setAttribute('value', `${bytes}`),
    /** @param {number} share */
    showMigration(share) {
      setText(byId('line'), say('loading.line', { board: 'migrating' }));
      byId('progress').setAttribute('aria-label', say('storage.opening'));
      byId('progress').setAttribute('max', '1');
      byId('progress').setAttribute('value', `${share}`);
    },
  };
}
