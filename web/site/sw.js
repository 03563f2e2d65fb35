// Lets a visitor who has once had a whole build always play.
//
// Each build has a cache of its own. Its files go in only if every one has its
// hash, and its page goes in last, so a cache that has a page is a whole build.
// Any worker serves any whole build, so a new one can wait until the site's tabs
// have closed. Taking over sooner can lose a load that has just begun, and
// Chromium then waits for that load for ever.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * The build fills this in: its name, its files' hashes, and the texts of the files beside this one.
 * @type {{ name: string, hashes: Record<string, string>, texts: Record<string, { type: string, text: string }> }}
 */
const build = JSON.parse('__BUILD_JSON__');

const root = new URL('.', location.href).href;

// No path holds a space, so no other copy's caches begin like this one's.
const prefix = `battleship:${new URL(root).pathname} `;

/** How many milliseconds a visitor waits for the page, and then for a new build, before a stored one plays. */
const timeout = 3000;

/** Stores this worker's build. */
async function store() {
  const cacheName = prefix + build.name;
  if (await pageOf(cacheName)) return;
  const cache = await caches.open(cacheName);
  /** @param {RequestCache} mode */
  const addAll = (mode) =>
    cache.addAll(
      Object.entries(build.hashes).map(([name, integrity]) => {
        return new Request(`${root}${build.name}/${name}`, { integrity, cache: mode });
      }),
    );
  try {
    // The page has just fetched most of them. What the browser kept may be bad, though.
    await addAll('force-cache').catch(() => addAll('reload'));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  const { 'index.html': page, ...others } = build.texts;
  for (const [name, { type, text }] of Object.entries({ ...others, '': page })) {
    await cache.put(root + name, new Response(text, { headers: { 'Content-Type': type } }));
  }
}

/** @param {string} cacheName */
function pageOf(cacheName) {
  return caches.match(root, { cacheName });
}

/** The caches that hold whole builds, newest first. */
async function wholeBuilds() {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix)).reverse();
  const pages = await Promise.all(names.map(pageOf));
  return names.filter((_, i) => pages[i]);
}

/**
 * The newest stored copy of an address.
 * @param {string} url
 */
async function stored(url) {
  for (const cacheName of await wholeBuilds()) {
    const copy = await caches.match(url, { cacheName, ignoreVary: true });
    if (copy) return copy;
  }
}

/**
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T | undefined>} Undefined if it fails or takes too long.
 */
function inTime(work) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, timeout);
    work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}

/**
 * Asks the host for the page, and sees what has become of the site.
 * @param {Request} request
 * @returns {Promise<{ response: Response, name?: string } | undefined>} With the name of the build that the
 *   host offers, or with none if the site has moved or gone. Undefined if the host is having trouble.
 */
async function visit(request) {
  const response = await fetch(request.url, { cache: 'no-cache', redirect: 'manual' });
  if (response.type === 'opaqueredirect') return { response };
  if (isGone(response)) {
    const script = await fetch(location.href, { cache: 'no-store' });
    return isGone(script) ? { response } : undefined;
  }
  if (!response.ok) return;

  const page = await response.clone().text();
  const name = page.match(/data-battleship="?(\w+)/)?.[1];
  const isCutShort = name
    ? !/<script[^>]*\/main\.js[^>]*>\s*<\/script>/.test(page)
    : build.texts['index.html'].text.startsWith(page);
  return isCutShort ? undefined : { response, name };
}

/** @param {Response} response */
function isGone({ status }) {
  return status === 404 || status === 410;
}

/**
 * Has the build that the host offers stored, if it can be had.
 * @param {string} name
 */
async function fetchBuild(name) {
  if (name === build.name) return store(); // Something has emptied the cache.
  await worker.registration.update();
  const { installing, waiting } = worker.registration;
  if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  else waiting?.postMessage('store'); // Its build has gone since it was installed, perhaps in a rollback.
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const kept = await stored(root);
  const visiting = visit(event.request);
  const found = await (kept ? inTime(visiting) : visiting);
  if (!found) return kept ?? fetch(event.request);
  if (!found.name) return found.response;

  const cacheName = prefix + found.name;
  if (!(await pageOf(cacheName))) {
    const fetching = fetchBuild(found.name).catch(() => {}); // The next visit tries again.
    event.waitUntil(fetching);
    if (!kept) return found.response;
    await inTime(fetching);
    if (!(await pageOf(cacheName))) return kept;
  }
  // Only now do other builds go: until a page of this one is served, one of theirs may be loading.
  const others = (await wholeBuilds()).filter((name) => name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  return found.response;
}

worker.addEventListener('install', (event) => event.waitUntil(store()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => event.waitUntil(store()));

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(root)) return;
  const [path] = request.url.slice(root.length).split(/[?#]/);

  if (path === '' || path === 'index.html') {
    if (request.mode === 'navigate') event.respondWith(openPage(event));
  } else if (/^[0-9a-f]{12}\//.test(path)) {
    const kept = caches.match(root + path, { cacheName: prefix + path.split('/')[0], ignoreVary: true });
    event.respondWith(kept.then((copy) => copy ?? fetch(request)));
  } else if (Object.hasOwn(build.texts, path)) {
    event.respondWith(fetch(request).catch(async () => (await stored(root + path)) ?? Response.error()));
  }
});
