// Joins a fleet that is being arranged to its screen, for a battle or for a friend.
import { fleetText } from '../engine/fleets.js';
import { Arrangement } from './arrangement.js';
import { offerLevels } from './levels.open.js';
import { offerRules } from './rules.open.js';
import { ArrangeScreen } from './screen.js';
/** @import { Fleet } from '../engine/fleets.js' */
/** @import { App } from '../shell/app.js' */
/** @import { Choice } from '../shell/dom.js' */
/** @import { SetupSlot } from './setup.js' */
/** @import { ArrangeActions, ArrangeLines, ArrangeView } from './screen.js' */

/** @typedef {{ rules: string, level: string, fleet: Fleet }} Arranged */

/**
 * @typedef {object} ArrangeMode What a fleet is being arranged for.
 * @property {SetupSlot} slot
 * @property {ArrangeLines} lines
 * @property {ArrangeView['asks']} asks
 * @property {Choice} [aside] What few need.
 * @property {{ battle: boolean, byLink?: boolean }} [rulesFor] If not for a battle in this browser.
 * @property {(arranged: Arranged) => void} start
 */

/**
 * @param {App} app
 * @param {ArrangeMode} mode
 * @param {AbortSignal} signal
 */
export function arrange(app, mode, signal) {
  const { engine } = app;
  const arrangement = new Arrangement(app, mode.slot, draw, signal);

  function draw() {
    screen.update(view());
    levelChoice?.draw();
    rulesChoice?.draw();
  }

  /** @returns {ArrangeView} */
  function view() {
    const { setup, fleet, fleets } = arrangement;
    const { lines, asks, aside } = mode;
    const rules = engine.rules(setup.rules);
    const grade = fleet.length ? engine.gradeFleet(rules.spelling, fleet) : null;
    return {
      setup,
      fleet,
      typed: setup.draft ?? fleetText(fleet),
      lines,
      asks,
      aside,
      rules,
      grade,
      canUndo: fleets.length > 1,
    };
  }

  function place() {
    const refused = arrangement.placeDraft();
    if (refused) screen.refuseDraft(refused);
  }

  /** Hands on the rules and the fleet, once all that the screen shows agrees with them. */
  async function start() {
    if (rulesChoice && !(await rulesChoice.confirm())) return;
    await arrangement.drawn();
    if (arrangement.hasUnplacedDraft) return place();
    const { rules, level } = arrangement.setup;
    mode.start({ rules, level, fleet: arrangement.fleet });
  }

  /** @type {ArrangeActions} */
  const actions = {
    move: (cell, by) => arrangement.move(cell, by),
    turn: (cell) => arrangement.turn(cell),
    putBack: (fleet) => arrangement.putBack(fleet),
    zoneOf: (ship) => engine.zone(arrangement.setup.rules, ship),
    shuffle: () => arrangement.shuffle(),
    hideWell: () => arrangement.shuffle(engine.hideWell),
    undo: () => arrangement.undo(),
    type: (draft) => arrangement.type(draft),
    place,
    start,
  };
  const screen = new ArrangeScreen(app.stage, view(), actions, signal);
  const levelChoice = mode.asks.includes('level') ? offerLevels(app, arrangement, signal) : undefined;
  const chosen = () => ({
    ...arrangement.setup,
    level: levelChoice && arrangement.setup.level,
  });
  const where = { battle: true, ...mode.rulesFor, read: chosen, write: arrangement.choose.bind(arrangement) };
  const rulesChoice = mode.asks.includes('rules') ? offerRules(engine, where, signal) : undefined;
}
