// A duel by link. What a link opens depends on its step, and on what this
// browser has done in that duel. No board shows until a card has said whom it is for.
import { asRefusal } from '../engine/bridge.js';
import { clearFleets } from '../state/arrangement.js';
import * as duels from '../state/duels.js';
import * as text from '../text/duel.js';
import { buttons } from '../text/friends.js';
import { fragment, goTo, linkTo, replaceFragment } from '../ui/address.js';
import { mountCard } from '../ui/screens/card.js';
import { share } from '../ui/share.js';
import { arrange } from './arrange.js';
import { play } from './play.js';
import { replay } from './replay.js';

/** @typedef {(app: App, duel: Duel, signal: AbortSignal) => void} DuelStep */

/** @type {(place: string) => boolean} */
export const isDuelLink = (place) => /^d(\d|$)/i.test(place);

/** @type {Mode} */
export function openDuel(app, signal) {
  let duel;
  try {
    duel = app.engine.readDuel(fragment());
  } catch (error) {
    return app.turnBack(asRefusal(error).detail, 'friends');
  }
  replaceFragment(duel.code);
  const open = duel.result ? openResult : duel.reply ? openReply : openInvitation;
  open(app, duel, signal);
}

/** @type {Mode} */
export function arrangeInvitation(app, signal) {
  /** @param {Arranged} host */
  function start(host) {
    const invitation = duels.invite(app, host);
    replaceFragment(invitation);
    const showing = app.reopen();
    // The new screen takes the focus first, so that a dialog gives it back there.
    queueMicrotask(() => send(app, invitation, showing));
  }
  arrange(app, { slot: 'hiding/invitation', lines: text.hosting, asks: ['name', 'rules'], start }, signal);
}

/** @type {DuelStep} */
function openInvitation(app, duel, signal) {
  const { store } = app;
  const { invitation } = duel;
  if (duels.isHost(app, duel)) return showOwnLink(app, duel, signal);
  if (store.read(`guest/${invitation}`)) return hunt(app, duel, signal);
  if (!duels.isGuest(store, duel)) return introduce(app, duel, () => duels.accept(store, duel), signal);

  /** @param {Arranged} guest */
  function start(guest) {
    duels.beginHunt(store, duel, guest);
    app.reopen();
  }
  arrange(app, { slot: `hiding/${invitation}`, lines: text.answering(duel), asks: ['name'], start }, signal);
  store.watch(`guest/${invitation}`, app.reopen, signal);
}

/** @type {DuelStep} */
function openReply(app, duel, signal) {
  const { store } = app;
  const begin = () => duels.beginBattle(store, duel);
  if (store.read(`host/${duel.reply}`)) return battle(app, duel, signal);
  if (duels.ownReply(app, duel.invitation) === duel.reply) return showOwnLink(app, duel, signal);
  if (duels.isGuest(store, duel)) return showOthersLink(app, duel, begin, signal);
  introduce(app, duel, begin, signal);
}

/** @type {DuelStep} */
function openResult(app, duel, signal) {
  const { store } = app;
  const begin = () => duels.beginWatching(store, duel);
  if (store.read(`watched/${duel.result}`)) return replay(app, duel, rematch(app, duel), signal);
  if (store.read(`host/${duel.reply}`)?.ended) return showOwnLink(app, duel, signal);
  const stillFiring = duels.isGuest(store, duel) && !duels.ownReply(app, duel.invitation);
  if (stillFiring || store.read(`host/${duel.reply}`)) return showOthersLink(app, duel, begin, signal);
  introduce(app, duel, begin, signal);
}

/** @type {(app: App, label: string, begin: () => void) => Choice} */
const beginChoice = (app, label, begin) => ({
  label,
  action() {
    begin();
    app.reopen();
  },
});

/**
 * Says whom a link is for and what happens next.
 * @param {App} app
 * @param {Duel} duel
 * @param {() => void} begin
 * @param {AbortSignal} signal
 */
function introduce(app, duel, begin, signal) {
  const { start, ...lines } = text.introduction(duel, app.engine.rules(duel.rules));
  mountCard(app.stage, { ...lines, icon: 'link', choices: [beginChoice(app, start, begin)] }, signal);
}

/** @type {DuelStep} */
function showOwnLink(app, duel, signal) {
  // The game that made a link is at the link before it.
  const game = duel.result ? duel.reply : duel.reply && duel.invitation;
  const choices = [
    sendChoice(app, duel.code, signal),
    game
      ? { label: buttons.yourGame, action: () => goTo(game) }
      : { label: buttons.yourGames, action: () => goTo('friends') },
  ];
  mountCard(app.stage, { ...text.ownLink(duel), icon: 'link', choices }, signal);
}

/**
 * Another's link would give away the fleet of a game that is being played here. It
 * can still be opened, since the player may have gone on in another browser.
 * @param {App} app
 * @param {Duel} duel
 * @param {() => void} begin
 * @param {AbortSignal} signal
 */
function showOthersLink(app, duel, begin, signal) {
  const game = app.store.read(`host/${duel.reply}`) ? duel.reply : duel.invitation;
  const choices = [{ label: buttons.yourGame, action: () => goTo(game) }, beginChoice(app, buttons.openAnyway, begin)];
  mountCard(app.stage, { ...text.othersLink(duel), icon: 'link', choices }, signal);
}

/**
 * The guest's turn: sinking the host's fleet.
 * @type {DuelStep}
 */
function hunt(app, duel, signal) {
  /** @type {GameMode} */
  const mode = {
    slot: `guest/${duel.invitation}`,
    ...text.hunting(duel),
    ending: ({ game, state }, { review }) => ({
      ...text.huntEnding(duel, state),
      choices: [sendChoice(app, app.engine.answerDuel(duel.invitation, game), signal), review],
    }),
  };
  play(app, mode, signal);
}

/**
 * The host's turn: a battle against the guest's recorded shots.
 * @type {DuelStep}
 */
function battle(app, duel, signal) {
  /** @type {GameMode} */
  const mode = {
    slot: `host/${duel.reply}`,
    ...text.battling(duel),
    ending: ({ game, state, rules }, { review }) => ({
      remark: text.battleRemark(duel, rules, state),
      choices: [sendChoice(app, app.engine.answerDuel(duel.reply, game), signal), review, rematch(app, duel)],
    }),
  };
  play(app, mode, signal);
}

/**
 * Whoever asks for the rematch is its host.
 * @param {App} app
 * @param {Duel} duel
 * @returns {Choice}
 */
function rematch({ store }, { rules }) {
  function action() {
    clearFleets(store, 'hiding/invitation', rules);
    goTo('friends/link');
  }
  return { label: buttons.rematch, action };
}

/** @type {(app: App, code: string, signal: AbortSignal) => Choice} */
const sendChoice = (app, code, signal) => ({
  label: text.sendLabel(app.engine.readDuel(code)),
  action: () => send(app, code, signal),
});

/** @type {(app: App, code: string, signal: AbortSignal) => void} */
function send({ engine }, code, signal) {
  const duel = engine.readDuel(code);
  share(
    { title: text.sendLabel(duel), text: text.message(duel, engine.rules(duel.rules)), link: linkTo(code) },
    signal,
  );
}
