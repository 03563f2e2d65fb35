// Builds the page from its parts. docs/code.md has the map.
import { runEngine } from './engine/bridge.js';
import { createCounter, startWorker } from './engine/counter.js';
import { fetchEngine } from './engine/download.js';
import { createEngine } from './engine/engine.js';
import { openLoading } from './modes/loading.js';
import { fireWaitingShots } from './modes/mini.js';
import { openMore } from './modes/more.js';
import { followStorage, tellOfTrouble } from './modes/storage.js';
import { createApp } from './modes/tabs.js';
import { workOutAims } from './state/aims.js';
import { Shelf } from './state/shelf.js';
import { Store } from './state/store.js';
import { engineFailure, loadFailure, notFired } from './text/loading.js';
import { sitePath, watchAddress } from './ui/address.js';
import { guardGestures } from './ui/gestures.js';
import { offerMore } from './ui/more.js';
import { Notices } from './ui/notices.js';
import { Speaker } from './ui/sound.js';
import { Stage } from './ui/stage.js';

/** @param {Stage} stage */
async function main(stage) {
  const shelf = new Shelf(() => localStorage);
  const notices = new Notices(stage);
  guardGestures();
  offerMore();

  const loading = new AbortController();
  const { shots, progress } = openLoading(stage, shelf, loading.signal);
  const engine = await startEngine(progress).catch((error) => {
    loading.abort();
    stage.fail(loadFailure(error));
  });
  if (!engine) return;
  loading.abort();

  /** @param {Refusal | undefined} error */
  const onError = (error) => error?.code === 'engine-failure' && notices.offerReload('engine', engineFailure);
  addEventListener('error', (event) => onError(event.error));
  addEventListener('unhandledrejection', (event) => onError(event.reason));

  const store = new Store(shelf, sitePath(), engine, (trouble) => tellOfTrouble(notices, trouble));
  const app = createApp({ engine, store, stage, notices, speaker: new Speaker() });
  const onStorage = followStorage(app, shelf);
  addEventListener('storage', ({ key }) => onStorage(key));
  // A page that comes back from the browser's cache has missed what other tabs did.
  addEventListener('pageshow', ({ persisted }) => persisted && onStorage(null));

  if (shots.length && !fireWaitingShots(app, shots)) notices.show('loading', notFired);
  watchAddress(app.reopen);
  openMore(app, new AbortController().signal);
  app.reopen();
  workOutAims(app);
  // Where service workers are missing or refused, the page just needs the network.
  navigator.serviceWorker?.register('sw.js').catch(() => {});
}

/** @param {(bytes: number) => void} onProgress */
async function startEngine(onProgress) {
  const module = fetchEngine(onProgress);
  const worker = startWorker(module);
  worker.catch(() => {}); // The counter does without.
  const call = await runEngine(await module);
  return createEngine(call, createCounter(call, worker));
}

const stage = new Stage();
if (!stage.failed) main(stage);
