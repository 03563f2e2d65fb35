// A challenge's link, and the result that comes back for one. Every link keeps its game.
import { forgetHiddenFleet } from '../arrange/setup.js';
import { arrange } from '../arrange/open.js';
import { asRefusal } from '../engine/bridge.js';
import { battleCard } from '../play/cards.js';
import { isPerfect } from '../play/ending.sentences.js';
import { play } from '../play/open.js';
import { fragment, goTo, linkTo, replaceFragment } from '../shell/address.js';
import { share } from '../shell/share.js';
import { say, sayAll, sayReason } from '../text/say.js';
import { mountCard } from './card.screen.js';
import { compareWith, resultHeadline, resultMessage } from './challenge.sentences.js';
import { beginChallenge, isOwnChallenge, keepResult, latestChallenge, makeChallenge } from './challenges.js';
import { makeAndSendChallenge } from './sending.open.js';
/** @import { Arranged } from '../arrange/open.js' */
/** @import { Challenge } from '../engine/links.js' */
/** @import { Match } from '../play/match.js' */
/** @import { GameMode } from '../play/open.js' */
/** @import { App, Mode } from '../shell/app.js' */

/** @typedef {(app: App, challenge: Challenge, signal: AbortSignal) => void} ChallengeScreen */

/** @type {Mode} */
export function openChallenge(app, signal) {
  const { engine, store } = app;
  const link = engine.linkKind(fragment()) ? fragment() : latestChallenge(store);
  if (!link) return app.redirect();
  let challenge;
  try {
    challenge = engine.readChallenge(link);
  } catch (error) {
    return app.redirect(sayReason(asRefusal(error).reason));
  }
  // The address is always the link, so it can be passed on from there too.
  replaceFragment(challenge.link);
  const isOwn = isOwnChallenge(store, challenge);
  const show = challenge.answer ? (isOwn ? showOwnResult : showResult) : isOwn ? showOwnChallenge : playChallenge;
  show(app, challenge, signal);
}

/** @type {Mode} */
export function arrangeChallenge(app, signal) {
  /** @param {Arranged} arranged */
  function start({ rules, fleet }) {
    const challenge = makeChallenge(app, { rules, fleet, score: 0, help: [] });
    forgetHiddenFleet(app, 'hiding/challenge');
    replaceFragment(challenge.link);
    const showing = app.reopen();
    // The new screen takes the focus first, so that a dialog gives it back there.
    queueMicrotask(() => makeAndSendChallenge(app, challenge, showing));
  }
  arrange(
    app,
    {
      slot: 'hiding/challenge',
      lines: sayAll('challenge.hiding'),
      asks: ['rules'],
      rulesFor: { battle: false },
      start,
    },
    signal,
  );
}

/** @type {ChallengeScreen} */
function playChallenge(app, challenge, signal) {
  const { engine, store } = app;
  const { rules, score } = challenge;
  const kind = beginChallenge(app, challenge);
  store.watch(kind.slot, () => store.read(kind.slot) || app.redirect('', 'friends'), signal);

  /** @param {Match} match */
  function sendBack({ game, state }) {
    const link = engine.challengeLink({ ...challenge, answer: state.shots, answerHelp: game.help });
    sendResult(app, engine.readChallenge(link), signal);
  }

  /** @type {GameMode} */
  const mode = {
    kind,
    shows: {
      opening: say('challenge.opening', { score, isPerfect: isPerfect(engine.rules(rules), score) }),
      caption: say('challenge.caption', challenge),
    },
    ending: (match, usual) => ({
      remark: compareWith('challenge.outcome', challenge, match.state.shots),
      choices: [
        { label: say('challenge.sendResult'), action: () => sendBack(match) },
        usual.review,
        ...usual.challenge,
      ],
    }),
    linkCards: ({ state }) => (state.winner ? [battleCard()] : []),
  };
  play(app, mode, signal);
}

/** @type {ChallengeScreen} */
function showOwnChallenge(app, challenge, signal) {
  function tryIt() {
    beginChallenge(app, challenge);
    app.reopen();
  }
  const choices = [
    { label: say('challenge.send'), action: () => makeAndSendChallenge(app, challenge, signal) },
    { label: say('challenge.tryIt'), action: tryIt },
  ];
  mountCard(app.stage, { ...sayAll('challenge.own'), icon: 'link', choices }, signal);
}

/** @type {ChallengeScreen} */
function showResult({ engine, store, stage }, result, signal) {
  keepResult(store, result);
  const choices = [{ label: say('friends.title'), action: () => goTo('friends') }];
  mountCard(stage, { ...resultHeadline(result, engine.rules(result.rules)), icon: 'link', choices }, signal);
}

/** @type {ChallengeScreen} */
function showOwnResult(app, result, signal) {
  const game = app.engine.challengeLink({ ...result, answer: 0, answerHelp: [] });
  const choices = [
    { label: say('challenge.sendResult'), action: () => sendResult(app, result, signal) },
    { label: say('friends.yourGame'), action: () => goTo(game) },
  ];
  mountCard(app.stage, { ...sayAll('challenge.ownResult'), icon: 'link', choices }, signal);
}

/** @type {ChallengeScreen} */
function sendResult(_, result, signal) {
  share({ title: say('challenge.sendResult'), text: resultMessage(result), link: linkTo(result.link) }, signal);
}
