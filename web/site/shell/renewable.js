// Ends one piece of work when the next begins.

/**
 * A signal that can be renewed: `renew` aborts it, and puts a fresh one in its place.
 * @param {AbortSignal} [parent] Aborts it for good.
 */
export function renewable(parent) {
  let controller = new AbortController();
  parent?.addEventListener('abort', () => controller.abort());
  return {
    get signal() {
      return controller.signal;
    },
    renew() {
      controller.abort();
      if (!parent?.aborted) controller = new AbortController();
      return controller.signal;
    },
  };
}
