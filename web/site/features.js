// The page's features, in the order of their cards. To remove one, delete its folder and the lines here that name it.
import { arrange } from './arrange/feature.js';
import { friends } from './friends/feature.js';
import { helper } from './helper/feature.js';
import { play } from './play/feature.js';
import { puzzle } from './puzzle/feature.js';
import { record } from './record/feature.js';
import { review } from './review/feature.js';
/** @import { Feature } from './shell/feature.js' */

/** @type {Feature[]} */
export const features = [puzzle, play, arrange, review, friends, record, helper];

/**
 * What each slot holds, by its name.
 * @typedef {import('./arrange/slots.js').Values
 *   & import('./friends/slots.js').Values
 *   & import('./helper/slots.js').Values
 *   & import('./play/slots.js').Values
 *   & import('./puzzle/slots.js').Values
 *   & import('./review/slots.js').Values} FeatureValues
 */
