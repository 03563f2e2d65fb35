// From the address to a screen. One is open at a time, and its signal aborts when it closes.
import { drawTabs, fragment, replaceFragment } from './address.js';
import { renewable } from './renewable.js';
import { waitForModules } from './waiting.screen.js';
/** @import { Core } from '../storage/store.js' */
/** @import { Feature, Part, Route } from './feature.js' */
/** @import { Notices } from './notices.js' */
/** @import { Persistence } from './persistence.js' */
/** @import { Speaker } from './sound.js' */
/** @import { Stage } from './stage.js' */

/** @typedef {Core & { features: Feature[] }} Page What can be asked of the page without its document. */

/**
 * @typedef {object} Shell
 * @property {Stage} stage
 * @property {Notices} notices
 * @property {Persistence} persistence
 * @property {Speaker} speaker
 * @property {() => AbortSignal} reopen Closes the screen, and opens what the address and storage now call for.
 * @property {<T>(part: Part<T>, open: (loaded: T) => void, signal: AbortSignal) => void} whenLoaded Opens it at once if it is here.
 * @property {(reason?: string, place?: string) => void} redirect Leaves an address that leads nowhere.
 */

/** @typedef {Page & Shell} App What every mode is handed. */

/** @typedef {(app: App, signal: AbortSignal) => void} Mode Opens a screen until the signal aborts. */

/** The routes and other parts of all features. Each is fetched only when it is loaded, so the first screen waits for no other. */
export class Routes {
  /** @type {Map<Part<any>, any>} */
  #loaded = new Map();
  #all;
  #parts;

  /** @param {Feature[]} features */
  constructor(features) {
    this.#all = features.flatMap(({ routes = [] }) => routes);
    this.#parts = [...this.#all, ...features.flatMap(({ parts = [] }) => parts)];
  }

  /** The route that the address names by its first word. Only the engine can tell where any other address leads. */
  get named() {
    return this.#byWord(fragment().toLowerCase().split(/\W/)[0]);
  }

  /** @param {string | null} linkKind What the engine makes of the address. */
  current(linkKind) {
    return this.#all.find(({ link }) => link === linkKind) ?? this.named ?? /** @type {Route} */ (this.#byWord(''));
  }

  /**
   * @template T
   * @param {Part<T>} part
   * @returns {T | undefined}
   */
  loaded(part) {
    return this.#loaded.get(part);
  }

  /** @param {Part<unknown>[]} parts */
  async load(parts = this.#parts) {
    await Promise.all(parts.map(async (part) => this.#loaded.set(part, await part.load())));
  }

  /** Loads the one that the address most likely leads to. A link begins with the first letter of its kind. */
  loadFirst() {
    const likely = this.#all.find(({ link }) => link && link[0] === fragment()[0]?.toLowerCase());
    return this.load([this.named ?? likely ?? this.current(null)]);
  }

  /** @param {string} word */
  #byWord(word) {
    return this.#all.find(({ words }) => words?.includes(word));
  }
}

/**
 * @param {Omit<App, 'reopen' | 'whenLoaded' | 'redirect'>} parts
 * @param {Routes} routes
 * @returns {App}
 */
export function createApp(parts, routes) {
  const screen = renewable();
  /** @type {App} */
  const app = {
    ...parts,
    reopen() {
      const signal = screen.renew();
      const route = routes.current(app.engine.linkKind(fragment()));
      drawTabs(route);
      app.whenLoaded(route, (mode) => mode(app, signal), signal);
      return screen.signal;
    },
    whenLoaded(part, open, signal) {
      const loaded = routes.loaded(part);
      if (loaded) open(loaded);
      else waitForModules(app.stage, routes.load([part]), () => app.whenLoaded(part, open, signal), signal);
    },
    redirect(reason, place = 'mini') {
      replaceFragment(place);
      const signal = app.reopen();
      if (!reason) return;
      app.notices.show('address', () => reason);
      signal.addEventListener('abort', () => app.notices.clear('address'));
    },
  };
  return app;
}
