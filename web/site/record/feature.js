// The screen of the player's record. Every mode counts into storage/record.js, with or without it.
import { say, sayAll } from '../text/say.js';
/** @import { Feature } from '../shell/feature.js' */
/** @import { LinkCard } from '../shell/link-cards.js' */

/** @type {() => LinkCard} */
const card = () => ({ ...sayAll('more.recordCard'), icon: 'record', place: 'record' });

/** @type {Feature} */
export const record = {
  routes: [
    {
      words: ['record'],
      tab: 'open-more',
      title: () => say('more.recordCard.title'),
      load: async () => (await import('./open.js')).openRecord,
    },
  ],
  frontCards: { streak: card },
  moreCard: card,
};
