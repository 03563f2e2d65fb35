// Builds the page from its parts. docs/code.md has the map.
import { runEngine } from './engine/bridge.js';
import { fetchEngine } from './engine/download.js';
import { createEngine } from './engine/engine.js';
import { createSlowCall, startWorker } from './engine/worker-client.js';
import { features } from './features.js';
import { fireWaitingShots } from './play/mini.js';
import { sitePath, watchAddress } from './shell/address.js';
import { createApp, Routes } from './shell/app.js';
import { byId, fillInWords } from './shell/dom.js';
import { guardGestures } from './shell/gestures.js';
import { isTimeToPersist } from './shell/keeping.js';
import { openLoading } from './shell/loading.open.js';
import { openSettings } from './shell/more.open.js';
import { offerMore } from './shell/more.screen.js';
import { Notices } from './shell/notices.js';
import { Persistence } from './shell/persistence.js';
import { Speaker } from './shell/sound.js';
import { Stage } from './shell/stage.js';
import { followStorage, tellOfTrouble } from './shell/storage.open.js';
import { tellIfSlow } from './shell/waiting.screen.js';
import { inTurn, migrate, runInSlices } from './storage/migration.js';
import { mergeUndoCopies } from './storage/recovery.js';
import { SafeStorage } from './storage/safe-storage.js';
import { Schema } from './storage/slots.js';
import { Store } from './storage/store.js';
import { say, useLanguage } from './text/say.js';
/** @import { Refusal } from './engine/bridge.js' */

/** @param {Stage} stage */
async function main(stage) {
  const storage = new SafeStorage(() => localStorage);
  const persistence = new Persistence();
  const notices = new Notices(stage);
  fillInWords(document);
  guardGestures();
  offerMore(features);
  const routes = new Routes(features);
  const firstScreen = routes.loadFirst().catch(() => {}); // Opening it tells why it failed.

  const loading = new AbortController();
  const { shots, onDownload, onMigration } = openLoading(stage, storage, routes, loading.signal);
  const engine = await startEngine(stage, onDownload).catch(({ kind = 'other', status }) => {
    loading.abort();
    stage.fail({ title: say('boot.failed'), line: say('loading.failure', { kind, status }) });
  });
  if (!engine) return;

  /** @param {Refusal | undefined} error */
  const onError = (error) =>
    error?.code === 'engine-failure' && notices.offerReload('engine', () => say('loading.engineFailure'));
  addEventListener('error', (event) => onError(event.error));
  addEventListener('unhandledrejection', (event) => onError(event.reason));

  const store = new Store(storage, sitePath(), engine, new Schema(features), (trouble) =>
    tellOfTrouble(notices, trouble),
  );
  await runInSlices(inTurn(migrate({ engine, store }), mergeUndoCopies({ engine, store })), onMigration);
  tellIfSlow(stage, loading.signal);
  await firstScreen;
  loading.abort();

  const speaker = new Speaker(store);
  const app = createApp({ engine, store, features, stage, notices, persistence, speaker }, routes);
  const onStorage = followStorage(app, storage);
  addEventListener('storage', ({ key }) => onStorage(key));
  // A page that comes back from the browser's cache has missed what other tabs did.
  addEventListener('pageshow', ({ persisted }) => persisted && onStorage(null));
  addEventListener('pagehide', () => store.flush());
  addEventListener('click', () => persistence.ask(() => isTimeToPersist(store, persistence)));
  // The computer's shots come outside any gesture, so each gesture readies the speaker for them.
  for (const gesture of ['click', 'keydown']) addEventListener(gesture, () => speaker.prepare());

  if (shots.length && !fireWaitingShots(app, shots)) notices.show('loading', () => say('loading.notFired'));
  watchAddress(app.reopen);
  const { signal } = new AbortController();
  openSettings(app, signal);
  app.reopen();
  speaker.prepare();
  for (const feature of features) feature.start?.(app, signal);
  // Fetching the other screens now lets an open page play on through a deploy.
  // The service worker comes after, and finds them in the browser's cache.
  const restoring = import('./shell/restore.open.js').catch(() => null); // Until it is here, More says that backups must wait.
  const screens = routes.load().catch(() => {});
  (await restoring)?.openBackups(app, storage, signal);
  await screens;
  // Where service workers are missing or refused, the page just needs the network.
  navigator.serviceWorker?.register('sw.js').catch(() => {});
}

/**
 * @param {Stage} stage
 * @param {(bytes: number) => void} onProgress
 */
async function startEngine(stage, onProgress) {
  const module = fetchEngine(onProgress, stage.engineRequest);
  const worker = startWorker(module);
  worker.catch(() => {}); // Slow calls then run in the page.
  const call = await runEngine(await module);
  return createEngine(call, createSlowCall(call, worker));
}

const stage = new Stage();
// choose-language.js has picked the first language.
useLanguage(document.documentElement.lang).then(
  () => (stage.failed ? undefined : main(stage)),
  () => byId('main').dispatchEvent(new Event('error')), // boot.js then says that a file is missing.
);
