// The helper: odds for a game on paper or in another app.
import { say, sayAll } from '../text/say.js';
import { slots } from './slots.js';
/** @import { Feature } from '../shell/feature.js' */

/** @type {Feature} */
export const helper = {
  slots,
  routes: [
    {
      words: ['helper'],
      tab: 'open-more',
      title: () => say('more.helperCard.title'),
      load: async () => (await import('./open.js')).openHelper,
    },
  ],
  moreCard: () => ({ ...sayAll('more.helperCard'), icon: 'helper', place: 'helper' }),
};
