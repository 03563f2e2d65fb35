// Messages above the stage. Each has a topic, and goes when it is dismissed or stops being true.
import { say } from '../text/say.js';
import { button, byId, create } from './dom.js';
import { announce } from './status.js';
/** @import { Stage } from './stage.js' */

export class Notices {
  /** @type {Map<string, { notice: HTMLElement, showAgain: () => void }>} */
  #shown = new Map();
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /**
   * @param {string} topic
   * @param {() => string} text Asked again if the language changes.
   * @param {() => Record<string, () => void>} [actions] By their labels. Each also dismisses the notice.
   */
  show(topic, text, actions = () => ({ [say('page.ok')]: () => {} })) {
    const choices = Object.entries(actions()).map(([label, action]) =>
      button(label, () => {
        this.clear(topic);
        action();
      }),
    );
    const notice = create('div', { class: 'notice card' }, create('p', {}, text()), ...choices);
    this.clear(topic);
    this.#shown.set(topic, { notice, showAgain: () => this.show(topic, text, actions) });
    byId('notices').append(notice);
    if (document.querySelector('dialog[open]')) announce(text());
  }

  /** Shows them all anew, in the page's language. */
  redraw() {
    for (const { showAgain } of [...this.#shown.values()]) showAgain();
  }

  /**
   * Shows a notice whose way out is a reload. The stage's button makes it, which gets past the browser's cache.
   * @param {string} topic
   * @param {() => string} text
   */
  offerReload(topic, text) {
    this.show(topic, text, () => ({ [say('boot.reload')]: () => byId('reload').click() }));
  }

  /** @param {string} topic */
  clear(topic) {
    this.#stage.keepFocus();
    this.#shown.get(topic)?.notice.remove();
    this.#shown.delete(topic);
  }
}
