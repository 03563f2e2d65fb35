// What the page says of the expert, and making it forget.
import { forgetFleets, pastFleets } from '../state/expert.js';
import * as text from '../text/expert.js';
import { ask } from '../ui/dialogs.js';
import { announce } from '../ui/status.js';

/**
 * @param {App} app
 * @param {string} rules
 */
export function noticedLine({ engine, store }, rules) {
  const fleets = pastFleets(store, rules);
  return text.noticed(engine.habits(rules, fleets), fleets.length);
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @returns {Choice | undefined} Nothing if there is nothing to forget.
 */
export function forgetChoice({ store }, signal) {
  async function action() {
    if (!(await ask(text.forgetQuestion, signal))) return;
    forgetFleets(store);
    announce(text.forgotten);
  }
  return store.read('expert') ? { label: text.forget, action } : undefined;
}
