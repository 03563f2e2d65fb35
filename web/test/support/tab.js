// A tab that is kept from test to test. Loading the page in it takes a third as long as in a new one.

/** Has `onCall` told of each call of some methods. */
function watch(object, methods, onCall) {
  for (const method of methods) {
    const original = object[method];
    object[method] = (...args) => {
      onCall();
      return original.apply(object, args);
    };
  }
}

export class KeptTab {
  /** Whether a test has changed it in a way that cannot be undone. */
  #spoilt = false;

  /** Opens a tab, with the options of the running test. */
  static async open(browser) {
    const context = await browser.newContext();
    return new KeptTab(await context.newPage());
  }

  constructor(page) {
    this.page = page;
    this.viewport = page.viewportSize();
    const spoil = () => (this.#spoilt = true);
    watch(page.clock, ['install', 'pauseAt', 'setFixedTime', 'setSystemTime', 'fastForward', 'runFor'], spoil);
    watch(page, ['addInitScript', 'exposeFunction', 'route', 'emulateMedia', 'close'], spoil);
    watch(page.context(), ['addInitScript', 'route', 'grantPermissions', 'setOffline', 'newPage'], spoil);
  }

  /**
   * Leaves the page for an empty one of the same site, and forgets all that was stored.
   * @returns Whether the tab can serve another test.
   */
  async reset(emptyPage) {
    if (this.#spoilt) return false;
    const { page } = this;
    await page.goto(emptyPage);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await page.setViewportSize(this.viewport);
    await page.mouse.move(0, 0);
    return true;
  }

  close = () => this.page.context().close();
}
