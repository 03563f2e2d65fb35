// Arranging a fleet, for a battle or for a friend.
import { slots } from './slots.js';
/** @import { Feature } from '../shell/feature.js' */

/** @type {Feature} */
export const arrange = { slots };
