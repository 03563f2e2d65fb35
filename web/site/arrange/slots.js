// The slots of a fleet being arranged, and of those that the expert has seen. docs/formats.md tells what their fields mean.
import { isSameFleet } from '../engine/fleets.js';
import { fleet, hasRules } from '../storage/games.slots.js';
import { prependMissing, uniteMaps } from '../storage/merge-values.js';
import { fields, listOf, mapOf, optional, text } from '../storage/shapes.js';
import { undoLimit } from './setup.js';
import { fleetLimit } from './expert.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { Fleet } from '../engine/fleets.js' */
/** @import { SlotKind } from '../storage/slots.js' */
/** @import { Setup } from './setup.js' */
/** @import { ExpertMemory } from './expert.js' */

/** @typedef {{ setup: Setup, 'hiding/': Setup, expert: ExpertMemory }} Values */

/** @type {(fleets: Record<string, Fleet[]>, engine: Engine) => boolean} */
const areTidy = (fleets, engine) =>
  Object.entries(fleets).every(([rules, all]) =>
    all.every((each) => isSameFleet(engine.checkFleet(rules, each), each)),
  );

/**
 * Whether a setup has no more than the random fleet that its board opened with.
 * @type {(setup: Setup) => boolean}
 */
const isUntouched = ({ house, draft, fleets }) => !house && !draft && Object.values(fleets).flat().length <= 1;

/** @type {SlotKind} */
const setup = {
  version: 3,
  shape: fields({
    rules: text,
    house: optional(text),
    level: text,
    fleets: mapOf(listOf(fleet)),
    draft: optional(text),
  }),
  opens(value, engine, whose) {
    const isForItsDuel = !engine.linkKind(whose) || engine.readDuel(whose).rules === value.rules;
    return isForItsDuel && !!engine.checkLevel(value.level) && hasRules(value, engine) && areTidy(value.fleets, engine);
  },
  merge(/** @type {Setup} */ here, /** @type {Setup} */ there) {
    if (isUntouched(here)) return there;
    const fleets = uniteMaps(here.fleets, there.fleets, (mine, others) => prependMissing(mine, others, undoLimit));
    return { ...here, house: here.house ?? there.house, fleets };
  },
};

/** @type {Record<keyof Values, SlotKind>} */
export const slots = {
  setup,
  'hiding/': setup,
  expert: {
    version: 3,
    shape: fields({ fleets: mapOf(listOf(fleet)), latest: text }),
    opens: ({ fleets }, engine) => areTidy(fleets, engine),
    merge: (/** @type {ExpertMemory} */ here, /** @type {ExpertMemory} */ there) => ({
      ...here,
      fleets: uniteMaps(here.fleets, there.fleets, (mine, others) => prependMissing(mine, others, fleetLimit)),
    }),
  },
};
