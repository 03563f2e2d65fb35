// The screen until the engine runs: the board that came with the page, and the download's progress.
import { loading } from '../../text/loading.js';
import { listen } from '../board/input.js';
import { byId, setAttribute } from '../dom.js';

/**
 * @param {Stage} stage
 * @param {(cell: string) => void} onPick
 * @param {AbortSignal} signal
 */
export function mountLoading(stage, onPick, signal) {
  stage.mount('loading', signal);
  byId('reload').hidden = true;
  listen(stage.board, { pick: onPick }, signal);

  return {
    /**
     * @param {'open' | 'closed' | 'elsewhere'} board
     * @param {string[]} shots Those that wait for the engine.
     */
    draw(board, shots) {
      stage.root.classList.toggle('elsewhere', board === 'elsewhere');
      stage.root.classList.toggle('waiting', board !== 'open');
      stage.headline(loading(board, shots));
      stage.readOut();
      for (const [name, { element }] of stage.board.cells) {
        element.classList.toggle('sighted', shots.includes(name));
        setAttribute(element, 'aria-disabled', board !== 'open');
      }
    },
    /** @param {number} bytes */
    progress: (bytes) => byId('progress').setAttribute('value', `${bytes}`),
  };
}
