// A static host on loopback, which behaves like GitHub Pages unless told otherwise.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repo = fileURLToPath(new URL('../../..', import.meta.url));
export const dist = join(repo, 'dist');

export const launchOptions = {
  executablePath: process.env.CHROME,
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
};

const types = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
};

/**
 * `sites` maps a path such as /game/ to a folder. A test may change it, `types` and `down`, read `asked`,
 * and set `quirk(path, body)` to answer a request otherwise, with any of `{ status, headers, body }`.
 */
export async function startHost(sites = { '/some/path/': dist }) {
  const host = { sites, types: { ...types }, down: false, quirk: () => {}, asked: [] };

  async function fileAt(path) {
    const base = Object.keys(sites)
      .sort()
      .findLast((prefix) => path.startsWith(prefix));
    return base && readFile(join(sites[base], path.slice(base.length))).catch(() => undefined);
  }

  const server = createServer(async (request, response) => {
    if (host.down) return request.destroy();
    const { pathname } = new URL(request.url, 'http://localhost');
    const path = pathname.replace(/\/$/, '/index.html');
    const file = await fileAt(path);
    const answer = {
      status: file ? 200 : 404,
      body: file ?? '<h1>Not found</h1>',
      ...(await host.quirk(pathname, file)),
    };
    const type = file ? (host.types[extname(path)] ?? 'application/octet-stream') : 'text/html';
    const caching = answer.status === 200 && { 'Cache-Control': 'max-age=600' };
    host.asked.push(pathname);
    response.writeHead(answer.status, { 'Content-Type': type, ...caching, ...answer.headers }).end(answer.body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.url = host.origin + Object.keys(sites)[0];
  /** Holds back the files whose paths end so, and returns what lets them through. */
  host.hold = (ending) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    host.quirk = (path) => path.endsWith(ending) && held;
    return release;
  };
  host.close = () => server.close().closeAllConnections();
  return host;
}
