// Tabs in which the page loads quickly.

/**
 * Opens a tab whose requests are not reported to Playwright, which saves a third of each load. So `page.route` and
 * the events of requests do not work in it: use `host.quirk` and `host.asked`. Playwright has no public way to do this.
 */
export async function newTab(context) {
  const page = await context.newPage();
  await page._connection.toImpl(page).delegate._mainFrameSession._client.send('Network.disable');
  return page;
}

/** Has `onCall` told of each call of some methods, with its result. */
function watch(object, methods, onCall) {
  for (const method of methods) {
    const original = object[method];
    object[method] = (...args) => {
      const result = original.apply(object, args);
      onCall(result);
      return result;
    };
  }
}

/** A tab that is kept from test to test. Loading the page in it takes a third as long as in a new one. */
export class KeptTab {
  /** Whether a test has changed it in a way that cannot be undone. */
  #spoilt = false;
  /** The scripts and functions that a test has added. */
  #added = [];
  #keepsClock;

  /**
   * Opens a tab, with the options of the running test.
   * @param keepsClock Whether its tests all set the clock, which can be set anew but not removed.
   */
  static async open(browser, keepsClock) {
    const context = await browser.newContext();
    return new KeptTab(await newTab(context), keepsClock);
  }

  constructor(page, keepsClock) {
    this.page = page;
    this.viewport = page.viewportSize();
    this.#keepsClock = keepsClock;
    const spoil = () => (this.#spoilt = true);
    if (!keepsClock)
      watch(page.clock, ['install', 'pauseAt', 'setFixedTime', 'setSystemTime', 'fastForward', 'runFor'], spoil);
    watch(page, ['close'], spoil);
    watch(page, ['addInitScript', 'exposeFunction'], (added) => this.#added.push(added));
    watch(page.context(), ['addInitScript', 'grantPermissions'], spoil);
  }

  /**
   * Leaves the page for an empty one of the same site, and forgets all that was stored or added.
   * @returns Whether the tab can serve another test.
   */
  async reset(emptyPage, colorScheme) {
    if (this.#spoilt) return false;
    const { page } = this;
    for (const other of page.context().pages()) if (other !== page) await other.close();
    for (const added of await Promise.all(this.#added.splice(0))) await added.dispose();
    await page.goto(emptyPage);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await page.setViewportSize(this.viewport);
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.mouse.move(0, 0);
    if (this.#keepsClock) await page.clock.resume().then(() => page.clock.setSystemTime(Date.now()));
    return true;
  }

  close = () => this.page.context().close();
}
