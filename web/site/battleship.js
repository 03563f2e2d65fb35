// The public interface, for any page or program. See docs/javascript.md.
import { runEngine } from './engine/bridge.js';
import { publicCalls } from './engine/calls.js';
import { fetchEngine } from './engine/download.js';

/** @type {Promise<ReturnType<typeof publicCalls>> | undefined} */
let loading;

/** Loads the engine, once however often it is asked, and returns its calls. */
export async function load() {
  loading ??= fetchEngine().then(runEngine).then(publicCalls);
  try {
    return { ...(await loading) };
  } catch (cause) {
    loading = undefined; // so that it can be tried again
    const { message } = /** @type {Error} */ (cause);
    throw new Error(`battleship.wasm could not be loaded: ${message}`, { cause });
  }
}
