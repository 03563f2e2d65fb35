// The public interface, for this page and any other. See docs/javascript.md.
import { start } from './bridge.js';
import * as calls from './calls.js';

/** Loads the engine, once however often it is asked, and returns its calls. */
export async function load() {
  await start();
  return { ...calls };
}
