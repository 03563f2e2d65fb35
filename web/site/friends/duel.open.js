// A duel by link. What a link opens depends on its step, and on the stage that the duel
// has come to in this browser. A reply and a result show both fleets, so a card comes first.
import { chooseRules } from '../arrange/setup.js';
import { arrange } from '../arrange/open.js';
import { asRefusal } from '../engine/bridge.js';
import { Battle } from '../play/battle.screen.js';
import { play } from '../play/open.js';
import { tellStory } from '../play/story.sentences.js';
import { fragment, goTo, replaceFragment } from '../shell/address.js';
import { say, sayAll, sayReason, sentences, write } from '../text/say.js';
import { mountCard } from './card.screen.js';
import { openLink } from './duel-links.js';
import { nameChoice, sendDuelChoice, withName } from './duel-sending.open.js';
import { battleRemark, duelValues, onlyFor, recipientOf, stepOf } from './duel.sentences.js';
import * as duels from './duels.js';
import { checkPast, unpack } from './past-duels.js';
import { readFriends } from './players.js';
import { continueSeries, rematchByLink } from './rematch.open.js';
import { inviteAgain, rematchUnderWay } from './rematches.js';
import { replay } from './replay.open.js';
import { rivalIn, rivalOfSeries } from './rivals.js';
import { scoreLine } from './sentences.js';
/** @import { Arranged } from '../arrange/open.js' */
/** @import { Duel } from '../engine/links.js' */
/** @import { GameMode } from '../play/open.js' */
/** @import { App, Mode } from '../shell/app.js' */
/** @import { Choice } from '../shell/dom.js' */
/** @import { NamedValues } from '../text/say.js' */
/** @import { DuelSlot, StoredDuel } from './duels.js' */

/** @typedef {(app: App, duel: Duel, slot: DuelSlot, signal: AbortSignal) => void} DuelScreen */

/** @type {(app: App, duel: Duel) => NamedValues} */
const valuesOf = ({ engine }, duel) => duelValues(duel, engine.rules(duel.rules));

/** @type {(duel: Duel) => string} */
const latestLink = ({ links }) => links[links.length - 1];

/** @type {(app: App, slot: DuelSlot) => boolean} */
const isSent = ({ store }, slot) => !!store.read(slot)?.sent;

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
  screenFor(duel, /** @type {StoredDuel} */ (store.read(slot)))(app, duel, slot, signal);
}

/**
 * @param {Duel} duel
 * @param {StoredDuel} stored
 * @returns {DuelScreen}
 */
function screenFor(duel, stored) {
  switch (stepOf(duel)) {
    case 'invitation':
      return duels.isUnstarted(stored) ? hide : hunt;
    case 'reply':
      return stored.stage === 'replyOpened' ? introduce : battle;
    case 'result':
      return stored.stage === 'resultOpened' ? introduce : watch;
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

  /** @param {Arranged & { name: string }} host */
  function invite(host) {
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
      asks: ['rules'],
      aside: nameChoice(app, signal),
      rulesFor: { battle: true, byLink: true },
      start: (arranged) => withName(app, (name) => invite({ ...arranged, name }), signal),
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
 * Says what a reply or a result leads to, and whom it is for if that may not be the player.
 * @type {DuelScreen}
 */
function introduce(app, duel, slot, signal) {
  const { store } = app;
  const isReply = stepOf(duel) === 'reply';
  const { title, line, start } = sayAll(
    isReply ? 'duel.reply.introduction' : 'duel.result.introduction',
    valuesOf(app, duel),
  );
  const isAwaited = duel.rematch || (isReply ? store.read(`invitation/${duel.links[0]}`) : store.read(slot)?.save);
  const choices = [acceptChoice(app, duel, slot, start)];
  mountCard(app.stage, { title, line: sentences(line, !isAwaited && onlyFor(duel)), icon: 'link', choices }, signal);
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
  mountCard(app.stage, { ...sayAll('duel.spoiler', { name: recipientOf(duel) }), icon: 'link', choices }, signal);
}

/**
 * An invitation opens on the guest's fleet. Only Start accepts it.
 * @type {DuelScreen}
 */
function hide(app, duel, slot, signal) {
  const { store } = app;
  const board = /** @type {const} */ (`hiding/${duel.links[0]}`);
  // A fleet may have been offered for it.
  if (!store.read(board)) chooseRules(app, board, duel.rules);

  const lines = sayAll('duel.invitation.introduction', valuesOf(app, duel));
  const rival = duel.rematch && rivalOfSeries(app, duel.series);
  if (rival) {
    lines.title = say('duel.rematch.asked', { friend: rival.names[0] });
    lines.line = sentences(scoreLine(rival)) || lines.line;
  }
  const [last] = rival ? duels.unwatchedResults(store, duel) : [];
  const aside = last && { label: say('duel.rematch.watchLast'), action: () => goTo(last.value.links[2]) };

  /** @param {Arranged} arranged */
  function start({ fleet }) {
    duels.beginHunt(app, slot, duel, { fleet, name: readFriends(store).name });
    app.reopen();
  }
  arrange(app, { slot: board, lines, asks: [], aside, start }, signal);
  store.watch(slot, () => !store.read(slot) || duels.isUnstarted(store.read(slot)) || app.reopen(), signal);
}

/**
 * The guest sinks the host's fleet.
 * @type {DuelScreen}
 */
function hunt(app, duel, slot, signal) {
  const values = valuesOf(app, duel);

  /** @param {string} name */
  function send(name) {
    duels.signReply(app, slot, name);
    sendNext(app, duel, slot, signal).action();
  }
  const reply = {
    label: say('duel.reply.send'),
    action: () => (isSent(app, slot) ? send('') : withName(app, send, signal)),
  };
  /** @type {GameMode} */
  const mode = {
    kind: duels.huntKind(app, slot),
    shows: { opening: say('duel.hunt', values), caption: say('duel.caption') },
    ending: ({ state }, { review }) => ({
      ...sayAll('duel.huntEnding', { ...values, shots: state.shots, sent: isSent(app, slot) }),
      mustSend: !isSent(app, slot),
      choices: [reply, review],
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
      Battle,
      opening: say('play.yourTurn'),
      caption: say('duel.caption'),
      opponentName: write(duel.guest.name, 'Friend'),
    },
    ending: ({ state, rules }, { review }) => ({
      ...tellStory({ ...mode.shows, rules, state }),
      remark: battleRemark(duel, state),
      record: sentences(scoreLine(rivalIn(app, slot)), !isSent(app, slot) && say('duel.untold', valuesOf(app, duel))),
      mustSend: !isSent(app, slot),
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
