// Gathers a burst of changes into one. A restore in another tab writes every slot, and each is told of in turn.

/** Milliseconds for which more changes are waited for. */
const delay = 50;

/**
 * @param {() => void} action
 * @param {AbortSignal} signal
 * @returns {() => void} Has the action done shortly, and once however often it is called meanwhile.
 */
export function soon(action, signal) {
  let timer = 0;
  signal.addEventListener('abort', () => clearTimeout(timer));
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
}
