// Looking back at a finished game.
import { workOutAims } from './aims.js';
import { slots } from './slots.js';
/** @import { Feature } from '../shell/feature.js' */

/** @type {Feature} */
export const review = { slots, start: workOutAims };
