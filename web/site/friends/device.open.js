// Two people on one device: each hides a fleet in turn, and then both watch one screen.
import { arrange } from '../arrange/open.js';
import { isSameFleet } from '../engine/fleets.js';
import { Battle } from '../play/battle.screen.js';
import { play } from '../play/open.js';
import { tellStory } from '../play/story.sentences.js';
import { replaceFragment } from '../shell/address.js';
import { ask } from '../shell/dialogs.js';
import { renewable } from '../shell/renewable.js';
import { say, sayAll } from '../text/say.js';
import { mountCard, offerNames } from './card.screen.js';
import { changeFriends, forgetFirst, hideFirst, hideSecond, readFriends } from './players.js';
import { namesOf, rematchOnDevice, startOverQuestion } from './rematch.open.js';
import { rivalIn } from './rivals.js';
import { scoreLine } from './sentences.js';
/** @import { ArrangeMode } from '../arrange/open.js' */
/** @import { GameMode } from '../play/open.js' */
/** @import { App, Mode } from '../shell/app.js' */
/** @import { DeviceGame } from './players.js' */

const seats = /** @type {const} */ (['player', 'friend']);

/**
 * Always opens on the screen that says whose turn it is to hide. Nothing
 * stored leads past it, so no reload, link or Back can show a fleet.
 * @type {Mode}
 */
export function hideFleets(app, signal) {
  const { store, stage } = app;
  const { first, names } = readFriends(store);
  const seat = first ? 1 : 0;
  const handingOver = renewable(signal);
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
    handingOver.renew();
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

  /** @type {GameMode} */
  const mode = {
    kind: { slot, shared: true },
    shows: { Battle, names },
    ending: ({ state, rules }, { reviewOf }) => ({
      ...tellStory({ rules, state, names }, { won: true }),
      record: scoreLine(rivalIn(app, slot)),
      choices: [
        { label: say('friends.rematch'), action: () => rematchOnDevice(app, { names, rules: state.rules }, signal) },
        ...seats
          .filter((seat) => state.log.some(({ by }) => by === seat))
          .map((seat, n) => ({ label: say('friends.reviewOf', { name: names[n] }), action: () => reviewOf(seat) })),
      ],
    }),
  };
  play(app, mode, signal);
}
