// A fleet that a friend has sent as a link. Every link keeps its game.
import { asRefusal } from '../engine/bridge.js';
import { beginChallenge } from '../state/games.js';
import { challengeCaption, challengeRemark, leads, openings } from '../text/modes.js';
import { fragment, replaceFragment } from '../ui/address.js';
import { play } from './play.js';

/** @type {(place: string) => boolean} */
export const isChallengeLink = (place) => /^c(\d|$)/i.test(place);

/** @type {Mode} */
export function openChallenge(app, signal) {
  const code = isChallengeLink(fragment()) ? fragment() : app.store.read('challenge')?.code;
  if (!code) return app.turnBack();
  let challenge;
  try {
    challenge = app.engine.readChallenge(code);
  } catch (error) {
    return app.turnBack(asRefusal(error).detail);
  }
  beginChallenge(app, challenge);
  // The address is always the link, so it can be passed on from there too.
  replaceFragment(challenge.code);

  const { score } = challenge;
  /** @type {GameMode} */
  const mode = {
    slot: `challenge/${challenge.code}`,
    opening: openings.challenge(score),
    caption: challengeCaption(score),
    ending: ({ state }) => ({ remark: challengeRemark(state.shots, score) }),
    leads: ({ state }) => (state.winner ? [{ ...leads.battle, place: 'classic' }] : []),
  };
  play(app, mode, signal);
}
