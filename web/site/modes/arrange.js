// Joins a fleet that is being arranged to its screen, for a battle or for a friend.
import { fleetText } from '../engine/fleets.js';
import { Arrangement } from '../state/arrangement.js';
import { changeFriends, readFriends } from '../state/friends.js';
import { ArrangeScreen } from '../ui/screens/arrange.js';
import { forgetChoice } from './expert.js';
import { offerRules } from './rules.js';
/** @import { Reason } from '../engine/bridge.js' */
/** @import { Fleet } from '../engine/fleets.js' */
/** @import { SetupSlot } from '../state/arrangement.js' */
/** @import { ArrangeActions, ArrangeLines, ArrangeView } from '../ui/screens/arrange.js' */
/** @import { App } from './tabs.js' */

/** @typedef {{ rules: string, level: string, fleet: Fleet, name: string }} Arranged */

/**
 * @typedef {object} ArrangeMode What a fleet is being arranged for.
 * @property {SetupSlot} slot
 * @property {ArrangeLines} lines
 * @property {ArrangeView['asks']} asks
 * @property {(arranged: Arranged) => void} start
 * @property {(arranged: Arranged) => void} [challenge]
 */

/**
 * @param {App} app
 * @param {ArrangeMode} mode
 * @param {AbortSignal} signal
 */
export function arrange(app, mode, signal) {
  const { engine, store } = app;
  const arrangement = new Arrangement(app, mode.slot, draw, signal);

  function draw() {
    screen.update(view());
    rulesChoice?.draw();
  }

  /** @returns {ArrangeView} */
  function view() {
    const { setup, fleet, fleets } = arrangement;
    const { lines, asks } = mode;
    const { name } = readFriends(store);
    const rules = engine.rules(setup.rules);
    const grade = fleet.length ? engine.gradeFleet(rules.spelling, fleet) : null;
    return {
      setup,
      fleet,
      typed: setup.draft ?? fleetText(fleet),
      lines,
      asks,
      name,
      rules,
      grade,
      forget: forgetChoice(app, signal),
      canUndo: fleets.length > 1,
    };
  }

  /** @param {Reason | undefined} refused */
  function accepted(refused) {
    if (refused) screen.refuseDraft(refused);
    return !refused;
  }

  /**
   * Puts the rules and the fleet that the player means on the board, and hands them on.
   * @param {ArrangeMode['start'] | undefined} use
   */
  async function settle(use) {
    await rulesChoice?.checked();
    if (!accepted(await arrangement.settle())) return;
    const { rules, level } = arrangement.setup;
    use?.({ rules, level, fleet: arrangement.fleet, name: readFriends(store).name });
  }

  /** @type {ArrangeActions} */
  const actions = {
    choose: (choice) => arrangement.choose(choice),
    rename: (name) => changeFriends(store, { name }),
    move: (cell, by) => arrangement.move(cell, by),
    turn: (cell) => arrangement.turn(cell),
    putBack: (fleet) => arrangement.putBack(fleet),
    zoneOf: (ship) => engine.zone(arrangement.setup.rules, ship),
    shuffle: () => arrangement.shuffle(),
    hideWell: () => arrangement.shuffle(engine.hideWell),
    undo: () => arrangement.undo(),
    type: (draft) => arrangement.type(draft),
    place: () => accepted(arrangement.placeDraft()),
    start: () => settle(mode.start),
    challenge: () => settle(mode.challenge),
  };
  const screen = new ArrangeScreen(app.stage, view(), actions, signal);
  const where = { battle: true, read: () => arrangement.setup, write: actions.choose };
  const rulesChoice = mode.asks.includes('rules') ? offerRules(engine, where, signal) : undefined;
  store.watch('expert', draw, signal);
}
