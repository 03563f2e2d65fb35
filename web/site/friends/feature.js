// Games with friends: on one device, duels by link, and challenges.
import { say } from '../text/say.js';
import { followWaiting, friendsCard, waitingCard } from './cards.js';
import { listRivals } from './rivals.js';
import { makeAndSendChallenge } from './sending.open.js';
import { slots, tidyFriends } from './slots.js';
import { moveDuelSteps } from './version2.js';
/** @import { Feature } from '../shell/feature.js' */

const inItsTab = { tab: 'tab-friends', title: () => say('boot.friends') };

/** @type {Feature} */
export const friends = {
  slots,
  upgrade: moveDuelSteps,
  pack: tidyFriends,
  routes: [
    { ...inItsTab, words: ['friends'], load: async () => (await import('./open.js')).openFriends },
    { ...inItsTab, link: 'duel', load: async () => (await import('./duel.open.js')).openDuel },
    {
      ...inItsTab,
      link: 'challenge',
      words: ['challenge'],
      load: async () => (await import('./challenge.open.js')).openChallenge,
    },
  ],
  start: followWaiting,
  frontCards: { waiting: waitingCard, introduction: friendsCard },
  sendChallenge: makeAndSendChallenge,
  countRivals: (core) => listRivals(core).filter(({ wins }) => wins.some(Boolean)).length,
};
