// The page's modules that need no document, from the built site, over a storage in memory.
import { readdirSync } from 'node:fs';

const dist = new URL('../../../dist/', import.meta.url);
const build = new URL(`${readdirSync(dist).find((name) => /^[0-9a-f]{12}$/.test(name))}/`, dist);

export const site = (path) => import(new URL(path, build));

const { runEngine } = await site('engine/bridge.js');
const { fetchEngine } = await site('engine/download.js');
const { createEngine } = await site('engine/engine.js');
const { createSlowCall } = await site('engine/worker-client.js');
const { migrate, runAtOnce, upgradeSlots } = await site('storage/migration.js');
const { mergeUndoCopies, recover } = await site('storage/recovery.js');
const { SafeStorage } = await site('storage/safe-storage.js');
const { Schema } = await site('storage/slots.js');
const { features } = await site('features.js');
const { Store } = await site('storage/store.js');
const { useLanguage } = await site('text/say.js');

await useLanguage('en');

export const call = await runEngine(await fetchEngine());

/** Slow calls go to a stand-in for the worker, so they answer without a timer. */
export const engine = createEngine(call, createSlowCall(null, Promise.resolve(call)));

export const schema = new Schema(features);

/** Lets every answer that is due arrive. */
export const settle = () => new Promise(setImmediate);

export class MemoryStorage {
  texts = new Map();
  /** Whether it has room for a key's text. */
  takes = () => true;

  get length() {
    return this.texts.size;
  }
  key = (i) => [...this.texts.keys()][i];
  getItem = (key) => this.texts.get(key) ?? null;
  removeItem = (key) => this.texts.delete(key);

  setItem(key, text) {
    if (!this.takes(key, text)) throw new Error('full');
    this.texts.set(key, text);
  }

  /** Stores some slots, each under the keys of its version. */
  fill(slots) {
    for (const [name, value] of Object.entries(slots)) {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      this.texts.set(`battleship${value.version === 1 ? '' : 2}:/sea/:${name}`, text);
    }
    return this;
  }

  slot = (name) => JSON.parse(this.getItem(`battleship2:/sea/:${name}`));
}

/** A browser tab on some storage. It is never told of another's writes. */
export function openTab(storage, itsEngine = engine) {
  const troubles = [];
  const safe = new SafeStorage(() => storage);
  const store = new Store(safe, '/sea/', itsEngine, schema, ({ kind, slot }) => troubles.push(`${kind} ${slot}`));
  const core = { engine: itsEngine, store, features };
  /** Does what the page does with storage as it opens, and returns what is left to ask or to tell. */
  const visit = () => {
    runAtOnce(migrate(core));
    runAtOnce(mergeUndoCopies(core));
    return recover(core, safe, '/sea/');
  };
  /** The same, but packs nothing. */
  const upgrade = () => {
    runAtOnce(upgradeSlots(core));
    return recover(core, safe, '/sea/');
  };
  return { ...core, storage, safe, troubles, visit, upgrade };
}

export const tabWith = (slots) => openTab(new MemoryStorage().fill(slots));

/** Stops a test's clock at noon on a date. */
export function setDate(t, date) {
  t.mock.timers.reset();
  t.mock.timers.enable({ apis: ['Date', 'setTimeout'], now: new Date(`${date}T12:00`) });
}
