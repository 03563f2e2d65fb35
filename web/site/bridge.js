// Runs the Go program and carries strings to it. It keeps no game, so each
// handle here stands for a save.
import './wasm_exec.js';

const host = /** @type {any} */ (globalThis);
const { Go } = host; // before a host page can load another compiler's

/** @type {(args: string[]) => string} */
let entry;
/** @type {Promise<void> | undefined} */
let starting;
/** @type {WeakMap<Game, string>} */
const saves = new WeakMap();

/** Starts the program, unless it runs already. A failed start can be retried. */
export function start() {
  return (starting ??= run().catch((cause) => {
    starting = undefined;
    throw new Error(`battleship.wasm could not be loaded: ${cause.message}`, { cause });
  }));
}

async function run() {
  const go = new Go();
  // Streaming would insist on a type that not every host gives the file.
  const bytes = await read(new URL('battleship.wasm', import.meta.url));
  if (new Uint8Array(bytes)[0] !== 0) throw new Error('the server sent something else in its place');
  const { instance } = await WebAssembly.instantiate(bytes, go.importObject);
  entry = await new Promise((resolve) => {
    host.battleshipReady = resolve;
    go.run(instance);
  });
  delete host.battleshipReady;
}

/** @param {URL} url @returns {Promise<ArrayBuffer>} */
async function read(url) {
  if (url.protocol === 'file:' && host.process?.versions?.node) {
    const fs = 'node:fs/promises';
    return (await import(fs)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

/** @param {string} code @param {string} detail @returns {Refusal} */
export function refusal(code, detail) {
  return Object.assign(new Error(code === 'invalid-cell' ? 'invalid cell' : detail), { code, detail });
}

/** @param {(string | string[])[]} args A call's name, then its arguments. @returns {any} */
export function call(...args) {
  // Go refuses what is left of a huge text just the same, without holding it all.
  const { value, code, detail } = JSON.parse(entry(args.flat().map((arg) => arg.slice(0, 10000))));
  if (code) throw refusal(code, detail);
  return value;
}

/** @param {string} save @returns {Game} */
export function handle(save) {
  const game = Object.freeze({});
  saves.set(game, save);
  return game;
}

/** @param {Game} game */
export function saveOf(game) {
  const save = saves.get(game);
  if (!save) throw refusal('bad-argument', 'The game must come from newGame or restore.');
  return save;
}

/** Makes a move, and keeps the save that results. @param {string} name @param {Game} game @param {string[]} args */
export function move(name, game, ...args) {
  const { save, answer } = call(name, saveOf(game), ...args);
  saves.set(game, save);
  return answer;
}
