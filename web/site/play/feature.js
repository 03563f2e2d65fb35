// The games that need no one else: Mini, the battle and the daily fleet.
import { packFinished } from '../storage/archive.js';
import { say } from '../text/say.js';
import { dailyFleet } from './cards.js';
import { dailyArchive } from './dailies.js';
import { slots } from './slots.js';
/** @import { Feature } from '../shell/feature.js' */

/** @type {Feature} */
export const play = {
  slots,
  pack: (core) => packFinished(core, dailyArchive),
  routes: [
    { words: ['', 'mini'], tab: 'tab-mini', load: async () => (await import('./mini.open.js')).openMini },
    {
      words: ['classic', 'battle'],
      tab: 'tab-battle',
      title: () => say('boot.battle'),
      load: async () => (await import('./battle.open.js')).openBattle,
    },
    {
      words: ['daily'],
      tab: 'tab-battle',
      title: () => say('daily.name'),
      load: async () => (await import('./daily.open.js')).openDaily,
    },
  ],
  daily: dailyFleet,
};
