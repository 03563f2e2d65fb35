// Runs the Go program and carries strings to it.
import { goRuntime } from './wasm_exec.js';

/** @typedef {(...words: string[]) => any} Call A call's name, then its arguments. */
/** @typedef {{ key: string, values: Record<string, any>, english: string }} Reason A sentence of the engine's, as facts. */
/** @typedef {Error & { code: string, detail: string, reason: Reason }} Refusal */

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
    if (answer.code) throw refusal(answer.code, answer.detail, answer.reason);
    return answer.value;
  };
}

/**
 * @param {string} code
 * @param {string} detail In English.
 * @param {Reason | null} [reason] A refusal that only a programmer can meet has no key.
 * @returns {Refusal}
 */
export function refusal(code, detail, reason) {
  const message = code === 'invalid-cell' ? 'invalid cell' : detail;
  return Object.assign(new Error(message), {
    code,
    detail,
    reason: reason ?? { key: '', values: {}, english: detail },
  });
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
 * Whether the engine refused a save or a link only because a later release wrote it.
 * @param {Refusal} refusal
 */
export function isFromLaterRelease({ reason }) {
  return ['save-newer', 'link-newer', 'challenge-newer', 'puzzle-newer'].includes(reason.key);
}
