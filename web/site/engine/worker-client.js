// Takes the slow calls off the page's thread.
import { refusal } from './bridge.js';
/** @import { Call } from './bridge.js' */

/** @typedef {(words: string[], signal: AbortSignal) => Promise<any>} SlowCall */

/** How many milliseconds calls wait for the worker to start. After that they run in the page until it has. */
const startTimeout = 3000;

/**
 * Returns the one function that slow calls go through. They run one at a time.
 * A call whose signal has aborted is skipped, or its answer is dropped: its
 * promise never settles, so code that awaits it simply goes no further.
 * @param {Call} inPage For where there is no worker.
 * @param {Promise<Call>} [worker]
 * @returns {SlowCall}
 */
export function createSlowCall(inPage, worker) {
  let call = inPage;
  /** @type {Promise<unknown>} */
  let queue = new Promise((resolve) => {
    if (!worker) return resolve(null);
    const timer = setTimeout(resolve, startTimeout);
    worker.then((inWorker) => resolve((call = inWorker)), resolve).finally(() => clearTimeout(timer));
  });

  return (words, signal) =>
    new Promise((resolve, reject) => {
      queue = queue.then(async () => {
        // The page gets to paint what has just happened before it counts.
        if (call === inPage) await new Promise((painted) => setTimeout(painted, 20));
        try {
          const value = signal.aborted || (await call(...words));
          if (!signal.aborted) resolve(value);
        } catch (error) {
          if (!signal.aborted) reject(error);
        }
      });
    });
}

/**
 * Starts worker.js at once, while its files are sure to be on the host.
 * @param {Promise<WebAssembly.Module>} module
 * @returns {Promise<Call>} Its calls answer with promises, and must not overlap.
 */
export async function startWorker(module) {
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  const failed = new Promise((_, reject) => (worker.onerror = reject));

  /** @param {unknown} message */
  const ask = async (message) => {
    worker.postMessage(message);
    const answered = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    const { value, code, detail, reason } = await Promise.race([answered, failed]);
    if (code) throw refusal(code, detail, reason);
    return value;
  };

  await ask(await Promise.race([module, failed]));
  return (...words) => ask(words);
}
