// Runs the Go program and carries strings to it.
import { goRuntime } from './wasm_exec.js';

/** Go refuses this much of a longer text just the same, without holding it all. */
const longestText = 10_000;

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Call>}
 */
export async function runEngine(module) {
  /** @type {(words: string[]) => string} */
  const entry = await new Promise((battleshipReady, reject) => {
    // Go is shown only these globals, and adds its own here rather than to the page.
    const scope = { Array, Object, Uint8Array, TextDecoder, TextEncoder, crypto, performance };
    const go = goRuntime({ ...scope, battleshipReady });
    WebAssembly.instantiate(module, go.importObject)
      .then((instance) => go.run(instance))
      .catch(reject);
  });

  return (...words) => {
    if (words.some((word) => typeof word !== 'string')) {
      throw refusal('bad-argument', 'The engine takes only strings.');
    }
    let answer;
    try {
      answer = JSON.parse(entry(words.map((word) => word.slice(0, longestText))));
    } catch {
      throw refusal('engine-failure', 'The engine has stopped.');
    }
    if (answer.code) throw refusal(answer.code, answer.detail);
    return answer.value;
  };
}

/**
 * @param {string} code
 * @param {string} detail A sentence for the player.
 * @returns {Refusal}
 */
export function refusal(code, detail) {
  const message = code === 'invalid-cell' ? 'invalid cell' : detail;
  return Object.assign(new Error(message), { code, detail });
}

/**
 * Returns an error in which the engine refuses its input. Any other is thrown
 * on: a failure of ours says nothing about what was typed or stored.
 * @param {unknown} error
 */
export function asRefusal(error) {
  const refused = /** @type {Refusal} */ (error);
  if (!refused.detail || refused.code === 'engine-failure') throw error;
  return refused;
}

/**
 * The words of the call for a new game.
 * @param {GameOptions} options
 */
export function newGameCall({ pastFleets, ...options }) {
  return ['newGame', ...Object.entries(options).flat(), ...(pastFleets ? ['pastFleets', ...pastFleets] : [])];
}

/**
 * The words of the call for a position's odds.
 * @param {Omit<Position, 'ruledOut'>} position
 */
export function oddsCall({ rules, misses, hits, sunk }) {
  return ['odds', rules, `${misses.length}`, `${hits.length}`, ...misses, ...hits, ...sunk];
}

/**
 * A game's state. Its log comes as runs of like shots, since a 4×3 game can have a million.
 * @param {Call} call
 * @param {string} save
 * @returns {State}
 */
export function stateOf(call, save) {
  const state = call('state', save);
  const log = [];
  for (const { shot, times } of state.log) {
    for (let n = 0; n < times; n++) log.push({ ...shot });
  }
  return { ...state, log };
}
