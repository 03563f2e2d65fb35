// Two people on one device: each hides a fleet in turn, and then both watch one screen.
import { clearFleets } from '../state/arrangement.js';
import { changeFriends, hideFirst, hideSecond, readFriends } from '../state/friends.js';
import * as text from '../text/friends.js';
import { goTo, replaceFragment } from '../ui/address.js';
import { ask } from '../ui/dialogs.js';
import { mountCard, offerNames } from '../ui/screens/card.js';
import { arrange } from './arrange.js';
import { play } from './play.js';

const seats = /** @type {const} */ (['player', 'friend']);

/** @type {(core: Core) => string[]} */
const namesOf = ({ engine, store }) => text.seatNames(readFriends(store).names.map(engine.tidyName));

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
  store.watch('friends', () => readFriends(store).first?.fleet !== first?.fleet && app.reopen(), signal);

  /** @type {ArrangeMode['start']} */
  function ready({ rules, fleet }) {
    if (first) replaceFragment(`friends/${hideSecond(app, fleet, namesOf(app)) ?? ''}`);
    else hideFirst(store, { rules, fleet });
    app.reopen();
  }

  function hide() {
    handingOver.abort();
    const lines = text.hiding(namesOf(app)[seat]);
    arrange(
      app,
      { slot: first ? 'hiding/second' : 'hiding/first', lines, asks: first ? [] : ['rules'], start: ready },
      signal,
    );
  }

  async function startOver() {
    if (!(await ask(text.startOverQuestion(namesOf(app)[0]), signal))) return;
    changeFriends(store, { first: undefined });
    app.reopen();
  }

  const choices = [{ label: text.buttons.hide, action: hide }];
  if (first) choices.push({ label: text.buttons.startOver, action: startOver });
  mountCard(stage, { ...text.handOver(namesOf(app), seat), icon: 'device', choices }, handingOver.signal);
  if (first) return;
  offerNames(names, (typed) => {
    changeFriends(store, { names: typed });
    stage.headline(text.handOver(namesOf(app), seat));
  });
}

/**
 * @param {App} app
 * @param {GameSlot} slot
 * @param {AbortSignal} signal
 */
export function playOnDevice(app, slot, signal) {
  const { store } = app;
  const { names = [] } = /** @type {StoredGame} */ (store.read(slot));

  /** @param {State} state */
  async function rematch({ rules }) {
    // A first fleet may be waiting for another game.
    if (readFriends(store).first && !(await ask(text.startOverQuestion(namesOf(app)[0]), signal))) return;
    changeFriends(store, { names: [...names].reverse(), first: undefined });
    clearFleets(store, 'hiding/first', rules);
    goTo('friends/device');
  }

  /** @type {GameMode} */
  const mode = {
    slot,
    names,
    ending: ({ state, rules }, { reviewOf }) => ({
      won: true,
      remark: text.shipsLeftLine(rules, state, names),
      choices: [
        { label: text.buttons.rematch, action: () => rematch(state) },
        ...seats
          .filter((seat) => state.log.some(({ by }) => by === seat))
          .map((seat, n) => ({ label: text.buttons.reviewOf(names[n]), action: () => reviewOf(seat) })),
      ],
    }),
  };
  play(app, mode, signal);
}
