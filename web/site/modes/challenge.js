// A fleet that a friend has sent as a link. Every link keeps its game.
import { asRefusal } from '../engine/bridge.js';
import { beginChallenge } from '../state/games.js';
import { challengeCaption, challengeRemark, leads, openings } from '../text/modes.js';
import { answerCard, answerMessage, labels } from '../text/sharing.js';
import { fragment, goTo, linkTo, replaceFragment } from '../ui/address.js';
import { mountCard } from '../ui/screens/card.js';
import { share } from '../ui/share.js';
import { play } from './play.js';

/** @type {(place: string) => boolean} */
export const isChallengeLink = (place) => /^c(\d|$)/i.test(place);

/** @type {Mode} */
export function openChallenge(app, signal) {
  const { engine, store } = app;
  const link = isChallengeLink(fragment()) ? fragment() : latestLink(store);
  if (!link) return app.turnBack();
  /** @type {Challenge} */
  let challenge;
  try {
    challenge = engine.readChallenge(link);
  } catch (error) {
    return app.turnBack(asRefusal(error).detail);
  }
  // The address is always the link, so it can be passed on from there too.
  replaceFragment(challenge.link);
  if (challenge.answer) {
    const choices = [{ label: leads.friends.title, action: () => goTo('friends') }];
    return mountCard(
      app.stage,
      { ...answerCard(challenge, engine.rules(challenge.rules)), icon: 'link', choices },
      signal,
    );
  }
  beginChallenge(app, challenge);

  /** @param {Match} match */
  function sendBack({ game, state }) {
    const answer = { ...challenge, answer: state.shots, answerHelp: game };
    share({ title: labels.sendBack, text: answerMessage(answer), link: linkTo(engine.challengeCode(answer)) }, signal);
  }

  /** @type {GameMode} */
  const mode = {
    slot: `challenge/${challenge.code}`,
    opening: openings.challenge(challenge.score),
    caption: challengeCaption(challenge),
    ending: (match, usual) => ({
      remark: challengeRemark(match.state.shots, challenge),
      choices: [{ label: labels.sendBack, action: () => sendBack(match) }, usual.review, usual.challenge],
    }),
    leads: ({ state }) => (state.winner ? [{ ...leads.battle, place: 'classic' }] : []),
  };
  play(app, mode, signal);
}

/**
 * The link that was last opened.
 * @param {Store} store
 */
function latestLink(store) {
  const code = store.read('challenge')?.code;
  return code && (store.read(`challenge/${code}`)?.link ?? code);
}
