// Fetches and compiles the wasm, and tells apart the ways in which that fails.

/**
 * @typedef {object} LoadCause
 * @property {'noConnection' | 'stalled' | 'refused' | 'otherFile' | 'damaged'} kind
 * @property {number} [status] The host's, if it refused.
 */

/** @typedef {Error & LoadCause} LoadFailure */

/** How many milliseconds a download may go without a byte. */
const stallTimeout = 20_000;

/**
 * @param {LoadFailure['kind']} kind
 * @param {string} message For a programmer.
 * @param {number} [status]
 * @returns {LoadFailure}
 */
function failure(kind, message, status) {
  return Object.assign(new Error(message), { kind, status });
}

/**
 * @param {(bytes: number) => void} [onProgress] Told how much has arrived.
 * @returns {Promise<WebAssembly.Module>} Rejects with a LoadFailure.
 */
export async function fetchEngine(onProgress = () => {}) {
  const url = new URL('../battleship.wasm', import.meta.url);
  if (url.protocol === 'file:') return compile(await readFile(url));

  /** @param {RequestCache} cache */
  const attempt = (cache) => download(url, cache, onProgress).then(compile);
  // The browser may have kept a bad answer, and would give it again for hours.
  return attempt('default').catch((error) => (error.kind === 'stalled' ? Promise.reject(error) : attempt('reload')));
}

/** @param {ArrayBuffer} bytes */
function compile(bytes) {
  // Compiling as it streams would insist on a type that not every host gives the file.
  return WebAssembly.compile(bytes).catch((error) => {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    const magic = new TextDecoder().decode(bytes.slice(0, 4));
    if (magic === '\0asm') throw failure('damaged', `it is cut short or damaged: ${error.message}`);
    throw failure('otherFile', 'the server sent something else in its place');
  });
}

/**
 * Under Node.
 * @param {URL} url
 * @returns {Promise<ArrayBuffer>}
 */
async function readFile(url) {
  const fs = 'node:fs/promises'; // not a literal, which a bundler for browsers would follow
  return (await import(fs)).readFile(url);
}

/**
 * @param {URL} url
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onProgress
 */
async function download(url, cache, onProgress) {
  const stall = new AbortController();
  let timer = 0;
  const stillAlive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), stallTimeout);
  };

  let response;
  try {
    stillAlive();
    response = await fetch(url, { cache, signal: stall.signal });
    if (response.ok && response.body) {
      return await readAll(response.body, (bytes) => {
        stillAlive();
        onProgress(bytes);
      });
    }
  } catch {
    if (stall.signal.aborted) throw failure('stalled', 'the download stalled');
    throw failure('noConnection', 'the connection failed');
  } finally {
    clearTimeout(timer);
  }
  throw failure('refused', `the server answered ${response.status}`, response.status);
}

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {(bytes: number) => void} onProgress
 */
async function readAll(stream, onProgress) {
  const reader = stream.getReader();
  const chunks = [];
  let bytes = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    bytes += next.value.length;
    onProgress(bytes);
  }
  return new Blob(chunks).arrayBuffer();
}
