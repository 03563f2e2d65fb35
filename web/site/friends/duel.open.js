// A duel by link. What a link opens depends on its step, and on the stage that the duel
// has come to in this browser. No board shows until a card has said whom the link is for.
import { arrange } from '../arrange/open.js';
import { asRefusal } from '../engine/bridge.js';
import { play } from '../play/open.js';
import { fragment, goTo, replaceFragment } from '../shell/address.js';
import { say, sayAll, sayReason, sentences, write } from '../text/say.js';
import { mountCard } from './card.screen.js';
import { openLink } from './duel-links.js';
import { battleRemark, duelValues, stepOf } from './duel.sentences.js';
import * as duels from './duels.js';
import { checkPast, unpack } from './past-duels.js';
import { editName } from './players.js';
import { continueSeries, rematchByLink } from './rematch.open.js';
import { inviteAgain, rematchUnderWay } from './rematches.js';
import { replay } from './replay.open.js';
import { rivalIn, rivalOfSeries } from './rivals.js';
import { sendDuelChoice } from './sending.open.js';
import { scoreLine } from './sentences.js';
/** @import { Arranged } from '../arrange/open.js' */
/** @import { Duel } from '../engine/links.js' */
/** @import { GameMode } from '../play/open.js' */
/** @import { App, Mode } from '../shell/app.js' */
/** @import { Choice } from '../shell/dom.js' */
/** @import { NamedValues } from '../text/say.js' */
/** @import { DuelSlot, DuelStage, StoredDuel } from './duels.js' */

/** @typedef {(app: App, duel: Duel, slot: DuelSlot, signal: AbortSignal) => void} DuelScreen */

/** @type {(app: App, duel: Duel) => NamedValues} */
const valuesOf = ({ engine }, duel) => duelValues(duel, engine.rules(duel.rules));

/** @type {(duel: Duel) => string} */
const latestLink = ({ links }) => links[links.length - 1];

/** @type {Mode} */
export function openDuel(app, signal) {
  const { engine, store } = app;
  let duel, opened;
  try {
    duel = engine.readDuel(fragment());
    opened = openLink(app, duel);
  } catch (error) {
    const { reason } = asRefusal(error);
    checkPast(app, fragment());
    return app.redirect(sayReason(reason), 'friends');
  }
  // The list has only the result of a packed duel, and a host's battle is at the reply.
  if (opened.unpacked && opened.whose === 'own' && duel.links[2]) return app.redirect('', duel.links[1]);
  replaceFragment(latestLink(duel));
  const { whose, slot } = opened;
  if (whose === 'own') return showOwnLink(app, duel, slot, signal);
  if (whose === 'spoiler') return warnOfSpoiler(app, duel, slot, signal);
  if (whose === 'crossed') return showCrossed(app, duel, slot, signal);
  if (whose === 'outdated') return showOutdated(app, duel, signal);

  // Another tab may have packed the duel. If it has removed it, opening the link again would bring it back.
  store.watch(slot, () => store.read(slot) || unpack(app, duel).includes(slot) || app.redirect('', 'friends'), signal);
  screenFor(duel, /** @type {StoredDuel} */ (store.read(slot)).stage)(app, duel, slot, signal);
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

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {string} [series] Its id, for a rematch.
 */
export function arrangeInvitation(app, signal, series) {
  const rival = series ? rivalOfSeries(app, series) : undefined;
  const underWay = () => rival?.series && rematchUnderWay(app, rival.series);
  const game = underWay();
  if (game || (series && !rival)) return app.redirect('', game ? game.place : 'friends');
  const lines = {
    ...sayAll('duel.hosting'),
    ...(rival && { title: say('duel.rematch.title', { friend: rival.names[0] }) }),
  };

  /** @param {Arranged} host */
  function start(host) {
    if (underWay()) return void app.reopen();
    const link = rival?.series ? inviteAgain(app, rival.series, host) : duels.invite(app, host);
    replaceFragment(link);
    const showing = app.reopen();
    // The new screen takes the focus first, so that a dialog gives it back there.
    queueMicrotask(sendDuelChoice(app, link, `invitation/${link}`, showing).action);
  }
  arrange(
    app,
    {
      slot: 'hiding/invitation',
      lines,
      asks: ['name', 'rules'],
      name: editName(app.store),
      rulesFor: { battle: true, byLink: true },
      start,
    },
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
  const choices = [acceptChoice(app, duel, slot, start)];
  if (duel.rematch && stepOf(duel) === 'invitation') {
    const rival = rivalOfSeries(app, duel.series);
    headline.title = say('duel.rematch.title', { friend: rival?.names[0] ?? '' });
    headline.line = sentences(scoreLine(rival), say('duel.rematch.rules', values));
    const [last] = duels.unwatchedResults(app.store, duel);
    if (last) choices.push({ label: say('duel.rematch.watchLast'), action: () => goTo(last.value.links[2]) });
  }
  mountCard(app.stage, { ...headline, steps, icon: 'link', choices }, signal);
}

/**
 * Both have asked for a rematch, and it is the player's that is to be played.
 * @type {(app: App, duel: Duel, slot: `invitation/${string}`, signal: AbortSignal) => void}
 */
function showCrossed(app, duel, slot, signal) {
  const choices = [sendDuelChoice(app, slot.slice('invitation/'.length), slot, signal), yourGames()];
  mountCard(app.stage, { ...sayAll('duel.crossed', valuesOf(app, duel)), icon: 'link', choices }, signal);
}

/** @type {(app: App, duel: Duel, signal: AbortSignal) => void} */
function showOutdated(app, { series, rules }, signal) {
  const id = /** @type {string} */ (series);
  const label = say(rematchUnderWay(app, id) ? 'friends.yourGame' : 'friends.rematch');
  const choices = [{ label, action: () => continueSeries(app, id, rules) }, yourGames()];
  const { title, line } = sayAll('duel.outdated');
  mountCard(
    app.stage,
    { title, line: sentences(line, scoreLine(rivalOfSeries(app, id))), icon: 'link', choices },
    signal,
  );
}

/** @type {() => Choice} */
const yourGames = () => ({ label: say('friends.yourGames'), action: () => goTo('friends') });

/** @type {(app: App, duel: Duel, slot: DuelSlot | `invitation/${string}`, signal: AbortSignal) => void} */
function showOwnLink(app, duel, slot, signal) {
  // The game that made a link is at the link before it.
  const game = duel.links.at(-2);
  const choices = [
    sendDuelChoice(app, latestLink(duel), slot, signal),
    game ? { label: say('friends.yourGame'), action: () => goTo(game) } : yourGames(),
  ];
  const headline = sayAll(`duel.${stepOf(duel)}.own`, valuesOf(app, duel));
  if (duel.rematch && !game) headline.line = say('duel.rematch.own');
  mountCard(app.stage, { ...headline, icon: 'link', choices }, signal);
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
  arrange(app, { slot: `hiding/${duel.links[0]}`, lines, asks: ['name'], name: editName(app.store), start }, signal);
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
    kind: duels.huntKind(app, slot),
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
    kind: duels.battleKind(app, slot, duel),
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
