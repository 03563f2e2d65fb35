// Loads battleship.js as `window.engine` in an empty page of Chromium.
import { chromium } from '@playwright/test';
import { launchOptions, startHost } from '../test/support/host.js';

export async function openEngine() {
  const host = await startHost();
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  await page.goto(`${host.origin}/blank`);
  await page.evaluate(async (url) => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => (window.wasm = await instantiate(...args));
    window.engine = await (await import(url)).load();
  }, `${host.url}battleship.js`);

  return {
    page,
    version: browser.version(),
    /** In megabytes. It never shrinks, so this is the most that there has been. */
    memory: () => page.evaluate(() => Math.round(window.wasm.exports.mem.buffer.byteLength / 1e6)),
    close: () => browser.close().then(host.close),
  };
}
