// Builds the page from its parts. docs/code.md has the map.
import { runEngine } from './engine/bridge.js';
import { fetchEngine } from './engine/download.js';
import { createEngine } from './engine/engine.js';
import { createSlowCall, startWorker } from './engine/worker-client.js';
import { openBackups } from './modes/backups.js';
import { followWaiting } from './modes/friends.js';
import { openLoading } from './modes/loading.js';
import { fireWaitingShots } from './modes/mini.js';
import { openSettings } from './modes/more.js';
import { followStorage, tellOfTrouble } from './modes/storage.js';
import { createApp } from './modes/tabs.js';
import { workOutAims } from './state/aims.js';
import { isTimeToPersist } from './state/storage/keeping.js';
import { inTurn, migrate, runInSlices } from './state/storage/migration.js';
import { mergeUndoCopies } from './state/storage/recovery.js';
import { SafeStorage } from './state/storage/safe-storage.js';
import { Store } from './state/storage/store.js';
import { say, useLanguage } from './text/say.js';
import { sitePath, watchAddress } from './ui/address.js';
import { byId, fillInWords } from './ui/dom.js';
import { guardGestures } from './ui/gestures.js';
import { pageLanguage } from './ui/language.js';
import { offerMore } from './ui/more.js';
import { Notices } from './ui/notices.js';
import { Persistence } from './ui/persistence.js';
import { Speaker } from './ui/sound.js';
import { Stage } from './ui/stage.js';
/** @import { Refusal } from './engine/bridge.js' */

/** @param {Stage} stage */
async function main(stage) {
  const storage = new SafeStorage(() => localStorage);
  const persistence = new Persistence();
  const notices = new Notices(stage);
  fillInWords(document);
  guardGestures();
  offerMore();

  const loading = new AbortController();
  const { shots, onDownload, onMigration } = openLoading(stage, storage, loading.signal);
  const engine = await startEngine(onDownload).catch(({ kind = 'other', status }) => {
    loading.abort();
    stage.fail({ title: say('boot.failed'), line: say('loading.failure', { kind, status }) });
  });
  if (!engine) return;

  /** @param {Refusal | undefined} error */
  const onError = (error) =>
    error?.code === 'engine-failure' && notices.offerReload('engine', () => say('loading.engineFailure'));
  addEventListener('error', (event) => onError(event.error));
  addEventListener('unhandledrejection', (event) => onError(event.reason));

  const store = new Store(storage, sitePath(), engine, (trouble) => tellOfTrouble(notices, trouble));
  await runInSlices(inTurn(migrate({ engine, store }), mergeUndoCopies({ engine, store })), onMigration);
  loading.abort();

  const app = createApp({ engine, store, stage, notices, persistence, speaker: new Speaker() });
  const onStorage = followStorage(app, storage);
  addEventListener('storage', ({ key }) => onStorage(key));
  // A page that comes back from the browser's cache has missed what other tabs did.
  addEventListener('pageshow', ({ persisted }) => persisted && onStorage(null));
  addEventListener('pagehide', () => store.flush());
  addEventListener('click', () => persistence.ask(() => isTimeToPersist(store, persistence)));

  if (shots.length && !fireWaitingShots(app, shots)) notices.show('loading', () => say('loading.notFired'));
  watchAddress(app.reopen);
  const { signal } = new AbortController();
  openSettings(app, signal);
  openBackups(app, storage, signal);
  app.reopen();
  followWaiting(app, signal);
  workOutAims(app);
  // Where service workers are missing or refused, the page just needs the network.
  navigator.serviceWorker?.register('sw.js').catch(() => {});
}

/** @param {(bytes: number) => void} onProgress */
async function startEngine(onProgress) {
  const module = fetchEngine(onProgress);
  const worker = startWorker(module);
  worker.catch(() => {}); // Slow calls then run in the page.
  const call = await runEngine(await module);
  return createEngine(call, createSlowCall(call, worker));
}

const stage = new Stage();
useLanguage(pageLanguage()).then(
  () => (stage.failed ? undefined : main(stage)),
  () => byId('main').dispatchEvent(new Event('error')), // boot.js then says that a file is missing.
);
