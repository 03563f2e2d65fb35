// A static host on loopback, which behaves like GitHub Pages unless told otherwise.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repo = fileURLToPath(new URL('../..', import.meta.url));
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

/** `sites` maps a path such as /game/ to a folder. A test may change it, `types` and `down`. */
export async function startHost(sites = { '/some/path/': dist }) {
  const host = { sites, types: { ...types }, down: false };
  const server = createServer(async (request, response) => {
    if (host.down) return request.destroy();
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const base = Object.keys(sites)
      .sort()
      .findLast((prefix) => path.startsWith(prefix));
    const body = base && (await readFile(join(sites[base], path.slice(base.length))).catch(() => null));
    if (!body) return response.writeHead(404).end('<h1>Not found</h1>');
    response
      .writeHead(200, {
        'Content-Type': host.types[extname(path)] ?? 'application/octet-stream',
        'Cache-Control': 'max-age=600',
      })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.url = host.origin + Object.keys(sites)[0];
  host.close = () => server.close().closeAllConnections();
  return host;
}
