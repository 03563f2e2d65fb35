// As much of WebDriver as it takes to play in WebKit and Firefox.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export const browsers = {
  WebKit: { program: 'WebKitWebDriver', capabilities: {} },
  Firefox: { program: 'geckodriver', capabilities: { alwaysMatch: { 'moz:firefoxOptions': { args: ['-headless'] } } } },
};

/** Tries until the answer is not false or an error. */
export async function until(attempt, patience = 30_000) {
  const end = Date.now() + patience;
  for (;;) {
    try {
      const answer = await attempt();
      if (answer) return answer;
      throw new Error(`Never held: ${attempt}`);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
    await sleep(50);
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Rejects if the browser is missing or does not start. */
export async function startBrowser({ program, capabilities }) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
  await once(driver, 'spawn');

  async function send(method, path, body) {
    const options = {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, options)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    await until(() => send('GET', '/status'));
    session = `/session/${(await send('POST', '/session', { capabilities })).sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }
  const post = (path, body) => send('POST', session + path, body);
  const run = (script, ...args) => post('/execute/sync', { script: `return (${script})(...arguments)`, args });
  const mouse = (...actions) => post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });

  return {
    run,
    go: (url) => post('/url', { url }),
    resize: (width, height) => post('/window/rect', { width, height }),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    /** Presses the mouse at the first point, and lets go at the last. */
    press(...points) {
      const [first, ...rest] = points.map(([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }));
      const held = { type: 'pause', duration: 40 };
      return mouse(first, { type: 'pointerDown', button: 0 }, held, ...rest, { type: 'pointerUp', button: 0 });
    },
    async close() {
      await send('DELETE', session).catch(() => {});
      driver.kill();
    },
  };
}
