// A battle against the computer, and the arranging that comes before it.
import { Arrangement, retireFleet } from '../state/arrangement.js';
import { openings, playAgain } from '../text/modes.js';
import { ArrangeScreen } from '../ui/screens/arrange.js';
import { play, shareChallenge } from './play.js';
import { offerRules } from './rules.js';

/** @type {Mode} */
export function openBattle(app, signal) {
  if (!app.store.read('battle')) return arrange(app, signal);

  /** @type {GameMode} */
  const mode = {
    slot: 'battle',
    opening: openings.battle,
    ending: () => ({ again: playAgain }),
    async restart(match) {
      const { state } = match;
      if (state.winner) retireFleet(app.store, state, await app.engine.randomFleet(state.rules, signal));
      match.replace(null);
    },
  };
  play(app, mode, signal);
}

/** @type {Mode} */
function arrange(app, signal) {
  const { engine, store } = app;
  const arrangement = new Arrangement(app, draw, signal);

  function draw() {
    screen.update(view());
    rulesChoice.draw();
  }

  /** Puts the rules and the fleet that the player means on the board. */
  async function settle() {
    await rulesChoice.checked();
    return accepted(await arrangement.settle());
  }

  /** @returns {ArrangeView} */
  function view() {
    const { setup, fleet, fleets } = arrangement;
    return { setup, fleet, rules: engine.rules(setup.rules), canUndo: fleets.length > 1 };
  }

  /** @param {string | undefined} refused */
  function accepted(refused) {
    if (refused) screen.refuseDraft(refused);
    return !refused;
  }

  /** @type {ArrangeActions} */
  const actions = {
    choose: (choice) => arrangement.choose(choice),
    move: (cell, by) => arrangement.move(cell, by),
    turn: (cell) => arrangement.turn(cell),
    putBack: (fleet) => arrangement.putBack(fleet),
    zoneOf: (ship) => engine.zone(arrangement.setup.rules, ship),
    shuffle: () => arrangement.shuffle(),
    undo: () => arrangement.undo(),
    type: (draft) => arrangement.type(draft),
    place: () => accepted(arrangement.placeDraft()),
    async start() {
      if (!(await settle())) return;
      await arrangement.start();
      app.reopen();
    },
    async invite() {
      if (!(await settle())) return;
      shareChallenge(app, { rules: arrangement.setup.rules, fleet: arrangement.fleet, score: 0 }, signal);
    },
  };
  const screen = new ArrangeScreen(app.stage, view(), actions, signal);
  const rulesChoice = offerRules(
    engine,
    { battle: true, read: () => arrangement.setup, write: actions.choose },
    signal,
  );
  store.watch('battle', () => store.read('battle') && app.reopen(), signal);
}
