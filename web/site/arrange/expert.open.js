// What the page says of the expert, and making it forget.
import { ask } from '../shell/dialogs.js';
import { announce } from '../shell/status.js';
import { say, sayAll } from '../text/say.js';
import { forgetFleets, pastFleets } from './expert.js';
/** @import { App } from '../shell/app.js' */
/** @import { Choice } from '../shell/dom.js' */

/**
 * Names the two plainest habits, if it has found any.
 * @param {App} app
 * @param {string} rules
 */
export function noticedLine({ engine, store }, rules) {
  const fleets = pastFleets(store, rules);
  const habits = engine.habits(rules, fleets).slice(0, 2);
  return habits.length ? say('expert.noticed', { habits }) : say('expert.noHabit', { fleets: fleets.length });
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @returns {Choice | undefined} Nothing if there is nothing to forget.
 */
export function forgetChoice({ store }, signal) {
  async function action() {
    if (!(await ask(sayAll('expert.forgetQuestion'), signal))) return;
    forgetFleets(store);
    announce(say('expert.forgotten'));
  }
  return store.read('expert') ? { label: say('expert.forget'), action } : undefined;
}
