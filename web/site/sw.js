// Keeps one whole build for offline play. A build's files have addresses of
// their own, so whichever index.html arrives, the page is all of one build.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const build = '__BUILD__';
const root = new URL('.', location.href);
const addresses = (/** @type {string[]} */ paths) => paths.map((path) => new URL(path, root).href);
const fixed = addresses('__FILES__'.split(' ').map((name) => `${build}/${name}`));
const changing = addresses(['./', 'battleship.js', 'manifest.webmanifest']);

// No path holds a space, so no other copy's caches begin like this one's.
const prefix = `battleship:${root.pathname} `;
const cacheName = prefix + build;

/** How many milliseconds to wait for the network before using the cache. */
const patience = 3000;

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll([...changing, ...fixed].map((url) => new Request(url, { cache: 'reload' })));
  // In mid-deploy a host can serve another build's page. The next visit tries again.
  const page = await (await cache.match(root))?.text();
  if (!page?.includes(build)) throw new Error('The page is from another build.');
  await worker.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url @param {Request} request */
async function respond(url, request) {
  const kept = await caches.match(url, { cacheName });
  if (!kept) return fetch(request);
  if (fixed.includes(url)) return kept;
  const fresh = fetch(url, { cache: 'no-cache' }).then(
    (response) => (response.ok && !response.redirected ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, patience, kept))]);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  if (request.method === 'GET' && [...changing, ...fixed].includes(url)) event.respondWith(respond(url, request));
});
