// Times a first visit on a slow line, over HTTP/2 with gzip: until Mini answers a tap that was made as soon
// as its board showed, and until a link to a duel opens. Other builds' folders may be given, to compare.
import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createSecureServer } from 'node:http2';
import { loadavg, tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { dist, launchOptions } from '../test/support/host.js';
import { row } from './table.js';

const runs = 5;
const bytesPerSecond = 200_000;
const latency = 150;

/** The most that is sent at once, and what TLS and HTTP/2 add to that. */
const packetBytes = 4096;
const packetOverhead = 31;

const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Each visit's fragment, and what shows that it is over. */
const visits = {
  'Mini answers': ['', '[data-cell=A1][data-mark]'],
  'a duel opens': [
    '#d10cc120kjy228d9h8g7p8j43afk1ab0g',
    '#stage:not([data-screen=boot], [data-screen=loading], [data-screen=failed])',
  ],
};

/** Browsers speak HTTP/2 only over TLS. */
function makeCertificate() {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key -out cert';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
  rmSync(folder, { recursive: true });
  return { key, cert };
}

/** A build's files by their paths, gzipped. */
function readSite(folder) {
  const names = readdirSync(folder, { recursive: true }).filter(extname);
  return new Map(names.map((name) => [`/${name}`, gzipSync(readFileSync(join(folder, name)), { level: 9 })]));
}

/**
 * Returns what sends a body down the line, which answers share packet by packet. It goes by the
 * clock, where Chromium's own throttling loses time whenever the machine is busy.
 */
function openLine() {
  const queue = [];
  async function carry() {
    let time = performance.now();
    while (queue.length) {
      const [{ response, body }] = queue;
      const packet = body.subarray(0, packetBytes);
      time += ((packet.length + packetOverhead) / bytesPerSecond) * 1000;
      if (time > performance.now()) await sleep(time - performance.now());
      queue.shift();
      if (packet.length === body.length) response.end(packet);
      else if (!response.stream.destroyed) {
        response.write(packet);
        queue.push({ response, body: body.subarray(packet.length) });
      }
    }
  }
  return (response, body) => queue.push({ response, body }) === 1 && carry();
}

async function serve(site, certificate) {
  const send = openLine();
  const server = createSecureServer(certificate, async ({ url }, response) => {
    await sleep(latency);
    const path = url === '/' ? '/index.html' : url;
    if (!site.has(path)) return response.writeHead(404).end();
    const type = types[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip', 'Cache-Control': 'max-age=600' });
    send(response, site.get(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Runs in the page. Taps A1 once boot.js has spoken, and notes when the selector first matches. */
function watch(selector) {
  let hasTapped = location.hash !== '';
  window.over = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!hasTapped && document.querySelector('[data-cell=A1][aria-label]')) {
        hasTapped = true;
        document.querySelector('[data-cell=A1]').click();
      }
      if (document.querySelector(selector)) requestAnimationFrame(() => resolve(performance.now() / 1000));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

/** Seconds from the start of the navigation, in a browser that has nothing stored. */
async function timeVisit(browser, url, selector) {
  const page = await browser.newPage();
  await page.addInitScript(watch, selector);
  await page.goto(url);
  const seconds = await page.evaluate(() => window.over);
  await page.close();
  return seconds;
}

const certificate = makeCertificate();
const publicKey = new X509Certificate(certificate.cert).publicKey.export({ type: 'spki', format: 'der' });
// Chromium caches nothing from a host whose certificate it merely excuses, so it is told to trust this one.
const trust = `--ignore-certificate-errors-spki-list=${createHash('sha256').update(publicKey).digest('base64')}`;
const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, trust] });

console.log(`Chromium ${browser.version()}, ${bytesPerSecond / 1000} kB/s and ${latency} ms, seconds, best of ${runs}`);
for (const folder of [dist, ...process.argv.slice(2)]) {
  const site = readSite(folder);
  const server = await serve(site, certificate);
  const wasmTime = [...site].find(([path]) => extname(path) === '.wasm')[1].length / bytesPerSecond;
  row('first visit', '', 'time', 'wasm', 'ratio', 'load', `  ${folder}`);
  for (const [name, [fragment, selector]] of Object.entries(visits)) {
    const url = `https://127.0.0.1:${server.address().port}/${fragment}`;
    let best = Infinity;
    for (let run = 0; run < runs; run++) best = Math.min(best, await timeVisit(browser, url, selector));
    row(name, '', ...[best, wasmTime, best / wasmTime, loadavg()[0]].map((figure) => figure.toFixed(2)));
  }
  server.close();
}
await browser.close();
