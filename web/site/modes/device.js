// Two people on one device: each hides a fleet in turn, and then both watch one screen.
import { isSameFleet } from '../engine/fleets.js';
import { chooseRules } from '../state/arrangement.js';
import { changeFriends, forgetFirst, hideFirst, hideSecond, readFriends } from '../state/friends.js';
import { say, sayAll } from '../text/say.js';
import { seatNames, seatOf } from '../text/two-players.js';
import { goTo, replaceFragment } from '../ui/address.js';
import { ask } from '../ui/dialogs.js';
import { mountCard, offerNames } from '../ui/screens/card.js';
import { arrange } from './arrange.js';
import { play } from './play.js';
/** @import { State } from '../engine/games.js' */
/** @import { DeviceGame } from '../state/friends.js' */
/** @import { Core } from '../state/storage/store.js' */
/** @import { Question } from '../ui/dialogs.js' */
/** @import { ArrangeMode } from './arrange.js' */
/** @import { GameMode } from './play.js' */
/** @import { App, Mode } from './tabs.js' */

const seats = /** @type {const} */ (['player', 'friend']);

/** @type {(core: Core) => string[]} */
const namesOf = ({ engine, store }) => seatNames(readFriends(store).names.map(engine.tidyName));

/** @type {(core: Core) => Question} */
const startOverQuestion = (core) => sayAll('device.startOver', { first: namesOf(core)[0] });

/**
 * Always opens on the screen that says whose turn it is to hide. Nothing
 * stored leads past it, so no reload, link or Back can show a fleet.
 * @type {Mode}
 */
export function hideFleets(app, signal) {
  const { store, stage } = app;
  const { first, names } = readFriends(store);
  const seat = first ? 1 : 0;
  const handingOver = new AbortController();
  signal.addEventListener('abort', () => handingOver.abort());
  const hasSameFirst = () => isSameFleet(readFriends(store).first?.fleet ?? [], first?.fleet ?? []);
  store.watch('friends', () => hasSameFirst() || app.reopen(), signal);

  function headline() {
    const both = namesOf(app);
    return sayAll('device.handOver', { hider: both[seat], other: both[1 - seat], first: both[0] });
  }

  /** @type {ArrangeMode['start']} */
  function ready({ rules, fleet }) {
    if (first) replaceFragment(`friends/${hideSecond(app, fleet, namesOf(app)) ?? ''}`);
    else hideFirst(app, { rules, fleet });
    app.reopen();
  }

  function hide() {
    handingOver.abort();
    const slot = first ? 'hiding/second' : 'hiding/first';
    const lines = sayAll('device.hiding', { name: namesOf(app)[seat] });
    arrange(app, { slot, lines, asks: first ? [] : ['rules'], start: ready }, signal);
  }

  async function startOver() {
    if (!(await ask(startOverQuestion(app), signal))) return;
    forgetFirst(store);
    app.reopen();
  }

  const choices = [{ label: say('device.hide'), action: hide }];
  if (first) choices.push({ label: startOverQuestion(app).yes, action: startOver });
  mountCard(stage, { ...headline(), icon: 'device', choices }, handingOver.signal);
  if (first) return;
  offerNames(names, (typed) => {
    changeFriends(store, { names: typed });
    stage.headline(headline());
  });
}

/**
 * @param {App} app
 * @param {`device/${string}`} slot
 * @param {AbortSignal} signal
 */
export function playOnDevice(app, slot, signal) {
  const { store } = app;
  const { names } = /** @type {DeviceGame} */ (store.read(slot));

  /** @param {State} state */
  async function rematch({ rules }) {
    // A first fleet may be waiting for another game.
    if (readFriends(store).first && !(await ask(startOverQuestion(app), signal))) return;
    forgetFirst(store);
    changeFriends(store, { names: [...names].reverse() });
    chooseRules(app, 'hiding/first', rules);
    goTo('friends/device');
  }

  /** @type {GameMode} */
  const mode = {
    kind: { slot, shared: true },
    shows: { names },
    ending: ({ state, rules }, { reviewOf }) => ({
      won: true,
      remark: say('device.shipsLeft', seatOf({ rules, state, names }, state.winner === 'player' ? 'friend' : 'player')),
      choices: [
        { label: say('friends.rematch'), action: () => rematch(state) },
        ...seats
          .filter((seat) => state.log.some(({ by }) => by === seat))
          .map((seat, n) => ({ label: say('friends.reviewOf', { name: names[n] }), action: () => reviewOf(seat) })),
      ],
    }),
  };
  play(app, mode, signal);
}
