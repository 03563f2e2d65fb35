// What stands in for a screen whose modules have not arrived.
import { whyNotFetched } from '../engine/download.js';
import { say } from '../text/say.js';
import { byId } from './dom.js';
/** @import { Stage } from './stage.js' */

/** Milliseconds until a slow download is told of. */
const slowTime = 20_000;

/**
 * Says that the screen is loading and, if it cannot, why.
 * @param {Stage} stage
 * @param {Promise<unknown>} modules
 * @param {() => void} open Called once they are here, unless the signal has aborted.
 * @param {AbortSignal} signal
 */
export async function waitForModules(stage, modules, open, signal) {
  const waiting = new AbortController();
  signal.addEventListener('abort', () => waiting.abort());
  stage.mount('loading', waiting.signal);
  stage.putBoardAway();
  stage.headline({ title: say('boot.loading'), line: '' });
  byId('progress').removeAttribute('value');
  tellIfSlow(stage, waiting.signal);

  const kind = await modules.then(() => undefined, whyNotFetched);
  if (signal.aborted) return;
  waiting.abort();
  if (kind) stage.fail({ title: say('loading.noScreen'), line: say('loading.whyNoScreen', { kind }) });
  else open();
}

/**
 * Offers a reload, unless the signal aborts in time.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function tellIfSlow(stage, signal) {
  const timer = setTimeout(() => stage.offerReload({ title: say('boot.slow'), line: say('boot.slowLine') }), slowTime);
  signal.addEventListener('abort', () => clearTimeout(timer));
}
