import { beforeAHit, expect, mini, test } from '../support/player.js';
import { sampleRate, render } from '../support/rendering.js';

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** The root mean square between two times, in seconds. */
function loudness(samples, from, to) {
  const part = samples.slice(from * sampleRate, to * sampleRate);
  return Math.sqrt(part.reduce((sum, sample) => sum + sample ** 2, 0) / part.length);
}

/** How often the wave crosses zero, which is more for a hiss than for a boom. */
function crossings(samples, from, to) {
  return samples.slice(from * sampleRate, to * sampleRate).filter((sample, n, all) => sample * all[n - 1] < 0).length;
}

test('each sound has its shape, and none clips, alone or in a heap', async ({ player, page }) => {
  await player.open();
  const sounds = {};
  for (const name of ['miss', 'hit', 'sunk', 'won', 'fanfare', 'lost']) {
    sounds[name] = await render(page, [name]);
    expect(peak(sounds[name]), name).toBeGreaterThan(0.1);
    expect(peak(sounds[name]), name).toBeLessThan(0.9);
    expect(loudness(sounds[name], 3.3, 3.5), name).toBe(0);
  }
  const { miss, hit, sunk, won, fanfare } = sounds;
  // A splash hisses and is soon over. A hit is louder and deeper, and loudest at once.
  expect(crossings(miss, 0.1, 0.3)).toBeGreaterThan(3 * crossings(hit, 0.1, 0.3));
  expect(loudness(miss, 0.6, 0.7)).toBeLessThan(loudness(miss, 0, 0.1) / 20);
  expect(loudness(hit, 0, 0.1)).toBeGreaterThan(1.5 * loudness(miss, 0, 0.1));
  expect(loudness(hit, 0, 0.05)).toBeGreaterThan(4 * loudness(hit, 0.3, 0.35));
  // A sinking has a second blast, and goes on when a hit is over.
  expect(loudness(sunk, 0.22, 0.3)).toBeGreaterThan(1.5 * loudness(sunk, 0.14, 0.2));
  expect(loudness(sunk, 1, 1.5)).toBeGreaterThan(0.01);
  expect(loudness(hit, 1, 1.5)).toBeLessThan(0.0001);
  expect(loudness(fanfare, 1.3, 2)).toBeGreaterThan(3 * loudness(won, 1.3, 2));

  for (const gap of [0, 0.07]) {
    expect(peak(await render(page, [...Array(10).fill('sunk'), 'fanfare'], gap))).toBeLessThan(0.9);
  }
});

/** Notes what is played and felt. As in Safari, audio starts only if it is asked to during a click. */
async function listen(page, host) {
  const body = 'heard.push("loaded"); export class Synthesiser { play = (sound) => heard.push(sound); }';
  host.quirk = (path) => path.endsWith('/synthesis.js') && { body };
  await page.addInitScript(() => {
    window.heard = [];
    navigator.vibrate = () => window.heard.push('vibration');
    const { promise: started, resolve: start } = Promise.withResolvers();
    AudioContext.prototype.resume = () => {
      if (['click', 'change'].includes(window.event?.type)) start();
      return started;
    };
  });
  const heard = [];
  return async (...expected) => {
    const all = async () => (heard.push(...(await page.evaluate(() => window.heard.splice(0)))), heard);
    await expect.poll(all).toEqual(expected);
    heard.length = 0;
  };
}

test('nothing is loaded, heard or felt until the switch is on, which is remembered', async ({ player, page, host }) => {
  const expectHeard = await listen(page, host);
  await player.open('', { mini: mini() });
  await player.fire('C1');
  await expectHeard();
  await player.turnOn('Sound and vibration');
  await expectHeard('loaded', 'miss');
  await player.reload();
  await expectHeard('loaded');
  await player.fire('B1');
  await expectHeard('miss');
  await player.fire('A2');
  await expectHeard('vibration', 'sunk');
  await player.fire('C3');
  await expectHeard('vibration', 'sunk', expect.stringMatching(/^(won|fanfare)$/));
});

test('a sound that the browser holds back is dropped, not played late', async ({ player, page, host }) => {
  await page.clock.install();
  const expectHeard = await listen(page, host);
  await player.open('#classic', { battle: beforeAHit(), settings: { version: 2, sound: true } });
  await player.hurryUntil(/^Your turn$/);
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => window.heard.splice(0));
  await player.fire('J10');
  await expectHeard('vibration', 'hit');
});
