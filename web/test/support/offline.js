// What the tests of the service worker share.
import { expect } from './player.js';

export const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL === new URL('sw.js', location).href);

/** Visits once, and waits until the build is stored. */
export async function visitOnce(player, slots) {
  await player.open('', slots);
  await controlled(player.page);
}

/** Checks that the game plays, from a host that answers nothing. */
export async function expectOffline(player, host) {
  host.down = true;
  await (await player.page.context().newCDPSession(player.page)).send('Network.clearBrowserCache');
  await player.page.goto('about:blank');
  await player.page.goto(`${player.url}#helper`);
  await expect(player.title).toHaveText('Best shot: A3');
}
