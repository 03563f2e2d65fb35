// Fetches and compiles the wasm, and tells apart the ways in which a download fails.

/**
 * @typedef {object} LoadCause
 * @property {'noConnection' | 'stalled' | 'refused' | 'otherFile' | 'damaged'} kind
 * @property {number} [status] The host's, if it refused.
 */

/** @typedef {Error & LoadCause} LoadFailure */

/** @typedef {{ response: Promise<Response>, controller: AbortController }} EngineRequest */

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
 * @param {EngineRequest} [begun] A request for the wasm that is already under way.
 * @returns {Promise<WebAssembly.Module>} Rejects with a LoadFailure.
 */
export async function fetchEngine(onProgress = () => {}, begun) {
  const url = new URL('../battleship.wasm', import.meta.url);
  if (url.protocol === 'file:') return compile(await readFile(url));

  /** @param {EngineRequest} request */
  const attempt = (request) => download(request, onProgress).then(compile);
  // The browser may have kept a bad answer, and would give it again for hours.
  return attempt(begun ?? ask(url, 'default')).catch((error) =>
    error.kind === 'stalled' ? Promise.reject(error) : attempt(ask(url, 'reload')),
  );
}

/**
 * A failed import() does not tell its cause, so this asks the host whether it still has this build.
 * @returns {Promise<'noConnection' | 'gone' | 'damaged'>}
 */
export function whyNotFetched() {
  return fetch(import.meta.url, { method: 'HEAD', cache: 'no-store' }).then(
    ({ status }) => (status === 404 || status === 410 ? 'gone' : 'damaged'),
    () => 'noConnection',
  );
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
 * @returns {EngineRequest}
 */
function ask(url, cache) {
  const controller = new AbortController();
  return { response: fetch(url, { cache, signal: controller.signal }), controller };
}

/**
 * @param {EngineRequest} request
 * @param {(bytes: number) => void} onProgress
 */
async function download(request, onProgress) {
  const stall = request.controller;
  let timer = 0;
  const stillAlive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), stallTimeout);
  };

  let response;
  try {
    stillAlive();
    response = await request.response;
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
function readAll(stream, onProgress) {
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      onProgress((bytes += chunk.length));
      output.enqueue(chunk);
    },
  });
  return new Response(stream.pipeThrough(counter)).arrayBuffer();
}
