// A duel by link. What a link opens depends on its step, and on the stage that the duel
// has come to in this browser. No board shows until a card has said whom the link is for.
import { asRefusal } from '../engine/bridge.js';
import * as duels from '../state/duels.js';
import { rivalIn } from '../state/rivals.js';
import { battleRemark, duelValues, stepOf } from '../text/duel.js';
import { scoreLine } from '../text/friend-games.js';
import { say, sayAll, sayReason, write } from '../text/say.js';
import { fragment, goTo, replaceFragment } from '../ui/address.js';
import { mountCard } from '../ui/screens/card.js';
import { arrange } from './arrange.js';
import { play } from './play.js';
import { rematchByLink } from './rematch.js';
import { replay } from './replay.js';
import { sendDuelChoice } from './sending.js';
/** @import { Duel } from '../engine/links.js' */
/** @import { DuelSlot, DuelStage, StoredDuel } from '../state/duels.js' */
/** @import { NamedValues } from '../text/say.js' */
/** @import { Choice } from '../ui/dom.js' */
/** @import { Arranged } from './arrange.js' */
/** @import { GameMode } from './play.js' */
/** @import { App, Mode } from './tabs.js' */

/** @typedef {(app: App, duel: Duel, slot: DuelSlot, signal: AbortSignal) => void} DuelScreen */

/** @type {(app: App, duel: Duel) => NamedValues} */
const valuesOf = ({ engine }, duel) => duelValues(duel, engine.rules(duel.rules));

/** @type {(duel: Duel) => string} */
const latestLink = ({ links }) => links[links.length - 1];

/** @type {Mode} */
export function openDuel(app, signal) {
  const { engine, store } = app;
  let duel;
  try {
    duel = engine.readDuel(fragment());
  } catch (error) {
    return app.redirect(sayReason(asRefusal(error).reason), 'friends');
  }
  replaceFragment(latestLink(duel));
  const { whose, slot } = duels.findDuel(store, duel);
  if (whose === 'own') return showOwnLink(app, duel, slot, signal);
  if (whose === 'spoiler') return warnOfSpoiler(app, duel, slot, signal);

  const { stage } = duels.keepLink(store, slot, duel);
  // Opening the link again would bring back a duel that another tab has removed.
  store.watch(slot, () => store.read(slot) || app.redirect('', 'friends'), signal);
  screenFor(duel, stage)(app, duel, slot, signal);
}

/**
 * @param {Duel} duel
 * @param {DuelStage} stage
 * @returns {DuelScreen}
 */
function screenFor(duel, stage) {
  switch (stepOf(duel)) {
    case 'invitation':
      return stage === 'invited' ? introduce : stage === 'hiding' ? hide : hunt;
    case 'reply':
      return stage === 'replyOpened' ? introduce : battle;
    case 'result':
      return stage === 'resultOpened' ? introduce : watch;
  }
}

/** @type {Mode} */
export function arrangeInvitation(app, signal) {
  const friend = app.engine.tidyName(fragment().split('/').slice(2).join('/')) || undefined;
  const lines = { ...sayAll('duel.hosting'), ...(friend && { title: say('duel.rematch.title', { friend }) }) };

  /** @param {Arranged} host */
  function start(host) {
    const link = duels.invite(app, host, friend);
    replaceFragment(link);
    const showing = app.reopen();
    // The new screen takes the focus first, so that a dialog gives it back there.
    queueMicrotask(sendDuelChoice(app, link, `invitation/${link}`, showing).action);
  }
  arrange(
    app,
    { slot: 'hiding/invitation', lines, asks: ['name', 'rules'], rulesFor: { battle: true, byLink: true }, start },
    signal,
  );
}

/** @type {(app: App, duel: Duel, slot: DuelSlot, label: string) => Choice} */
const acceptChoice = (app, duel, slot, label) => ({
  label,
  action() {
    duels.accept(app, slot, duel);
    app.reopen();
  },
});

/**
 * Says whom a link is for and what happens next.
 * @type {DuelScreen}
 */
function introduce(app, duel, slot, signal) {
  const values = valuesOf(app, duel);
  const { start, ...headline } = sayAll(`duel.${stepOf(duel)}.introduction`, values);
  const steps = Object.values(sayAll(`duel.${stepOf(duel)}.steps`, values));
  mountCard(app.stage, { ...headline, steps, icon: 'link', choices: [acceptChoice(app, duel, slot, start)] }, signal);
}

/** @type {(app: App, duel: Duel, slot: DuelSlot | `invitation/${string}`, signal: AbortSignal) => void} */
function showOwnLink(app, duel, slot, signal) {
  // The game that made a link is at the link before it.
  const game = duel.links.at(-2);
  const choices = [
    sendDuelChoice(app, latestLink(duel), slot, signal),
    { label: say(game ? 'friends.yourGame' : 'friends.yourGames'), action: () => goTo(game ?? 'friends') },
  ];
  mountCard(app.stage, { ...sayAll(`duel.${stepOf(duel)}.own`, valuesOf(app, duel)), icon: 'link', choices }, signal);
}

/**
 * Another's link would give away the fleet of a game that is being played here. It
 * can still be opened, since the player may have gone on in another browser.
 * @type {DuelScreen}
 */
function warnOfSpoiler(app, duel, slot, signal) {
  const game = duels.placeOf(/** @type {StoredDuel} */ (app.store.read(slot)));
  const choices = [
    { label: say('friends.yourGame'), action: () => goTo(game) },
    acceptChoice(app, duel, `duel/${latestLink(duel)}`, say('duel.openAnyway')),
  ];
  mountCard(app.stage, { ...sayAll('duel.spoiler', valuesOf(app, duel)), icon: 'link', choices }, signal);
}

/**
 * The guest hides a fleet.
 * @type {DuelScreen}
 */
function hide(app, duel, slot, signal) {
  /** @param {Arranged} guest */
  function start(guest) {
    duels.beginHunt(app, slot, duel, guest);
    app.reopen();
  }
  const lines = sayAll('duel.answering', valuesOf(app, duel));
  arrange(app, { slot: `hiding/${duel.links[0]}`, lines, asks: ['name'], start }, signal);
  app.store.watch(slot, () => app.store.read(slot)?.stage === 'hiding' || app.reopen(), signal);
}

/**
 * The guest sinks the host's fleet.
 * @type {DuelScreen}
 */
function hunt(app, duel, slot, signal) {
  const values = valuesOf(app, duel);
  /** @type {GameMode} */
  const mode = {
    kind: duels.huntKind(app.engine, slot),
    shows: { opening: say('duel.hunt', values), caption: say('duel.caption') },
    ending: ({ state }, { review }) => ({
      ...sayAll('duel.huntEnding', { ...values, shots: state.shots }),
      choices: [sendNext(app, duel, slot, signal), review],
    }),
  };
  play(app, mode, signal);
}

/**
 * The host fights the guest's recorded shots.
 * @type {DuelScreen}
 */
function battle(app, duel, slot, signal) {
  /** @type {GameMode} */
  const mode = {
    kind: duels.battleKind(app.engine, slot, duel),
    shows: {
      opening: say('play.yourTurn'),
      caption: say('duel.caption'),
      opponentName: write(duel.guest.name, 'Friend'),
    },
    ending: ({ state, rules }, { review }) => ({
      remark: battleRemark(duel, rules, state),
      record: scoreLine(rivalIn(app, slot)),
      choices: [sendNext(app, duel, slot, signal), review, rematch(app, duel, slot)],
    }),
  };
  play(app, mode, signal);
}

/** @type {DuelScreen} */
function watch(app, duel, slot, signal) {
  replay(app, { duel, slot, rematch: rematch(app, duel, slot) }, signal);
}

/**
 * Sends the link that follows a duel's, which the end of its game has made.
 * @type {(...duel: Parameters<DuelScreen>) => Choice}
 */
function sendNext(app, duel, slot, signal) {
  const { links } = /** @type {StoredDuel} */ (app.store.read(slot));
  return sendDuelChoice(app, links[duel.links.length], slot, signal);
}

/** @type {(app: App, duel: Duel, slot: DuelSlot) => Choice} */
const rematch = (app, { rules }, slot) => ({
  label: say('friends.rematch'),
  action: () => rematchByLink(app, { slot, rules }),
});
