// Whether the browser has promised to keep this site's storage, and asking it to.

export class Persistence {
  isGranted = false;
  /** Firefox puts the question to the player, and other browsers answer it themselves. */
  prompts = navigator.userAgent.includes('Firefox');
  #isAsked = false;

  constructor() {
    navigator.storage?.persisted?.().then((isGranted) => (this.isGranted = isGranted));
  }

  /**
   * Asks at most once in a visit.
   * @param {() => boolean} isTime
   */
  async ask(isTime) {
    if (this.isGranted || this.#isAsked || !isTime()) return;
    this.#isAsked = true;
    this.isGranted = (await navigator.storage?.persist?.()) ?? false;
  }
}
