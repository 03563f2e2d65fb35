// From the address to a screen. One is open at a time, and its signal aborts when it closes.
import { drawTabs, fragment, replaceFragment } from './address.js';
import { renewable } from './renewable.js';
import { waitForModules } from './waiting.screen.js';
/** @import { Core } from '../storage/store.js' */
/** @import { Feature, Route } from './feature.js' */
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
 * @property {(reason?: string, place?: string) => void} redirect Leaves an address that leads nowhere.
 */

/** @typedef {Page & Shell} App What every mode is handed. */

/** @typedef {(app: App, signal: AbortSignal) => void} Mode Opens a screen until the signal aborts. */

/** The routes of all features. A route's modules are fetched only when it is loaded, so the first screen waits for no other. */
export class Routes {
  /** @type {Map<Route, Mode>} */
  #loaded = new Map();
  #all;

  /** @param {Feature[]} features */
  constructor(features) {
    this.#all = features.flatMap(({ routes = [] }) => routes);
  }

  /** The route that the address names by its first word. Only the engine can tell where any other address leads. */
  get named() {
    return this.#byWord(fragment().toLowerCase().split(/\W/)[0]);
  }

  /** @param {string | null} linkKind What the engine makes of the address. */
  current(linkKind) {
    return this.#all.find(({ link }) => link === linkKind) ?? this.named ?? /** @type {Route} */ (this.#byWord(''));
  }

  /** @param {Route} route */
  modeOf(route) {
    return this.#loaded.get(route);
  }

  /** @param {Route[]} routes */
  async load(routes = this.#all) {
    await Promise.all(routes.map(async (route) => this.#loaded.set(route, await route.load())));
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
 * @param {Omit<App, 'reopen' | 'redirect'>} parts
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
      const open = () => routes.modeOf(route)?.(app, signal);
      drawTabs(route);
      if (routes.modeOf(route)) open();
      else waitForModules(app.stage, routes.load([route]), open, signal);
      return screen.signal;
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
