// Looking back at a finished game.
import { workOutAims } from './aims.js';
import { slots } from './slots.js';
/** @import { Feature } from '../shell/feature.js' */

export const reviewScreens = { load: async () => (await import('./open.js')).review };

/** @type {Feature} */
export const review = { slots, parts: [reviewScreens], start: workOutAims };
