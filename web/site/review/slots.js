// The slot of the player's aim. docs/formats.md tells what its fields mean.
import { fields, listOf, optional, share, text, time } from '../storage/shapes.js';
import { mergeAims } from './aims.js';
/** @import { SlotKind } from '../storage/slots.js' */
/** @import { AimedGame } from './aims.js' */

/** @typedef {{ aims: { games: AimedGame[] } }} Values */

const aimShape = fields({ id: text, rules: text, since: optional(time), aim: optional(share), save: optional(text) });

/** @type {Record<keyof Values, SlotKind>} */
export const slots = {
  aims: {
    version: 3,
    shape: fields({ games: listOf(aimShape) }),
    entries: {
      games: (game, engine) =>
        aimShape(game) &&
        engine.rules(game.rules).spelling === game.rules &&
        (game.save ? engine.state(game.save).rules === game.rules : game.aim !== undefined),
    },
    merge: (here, there) => ({ games: mergeAims(here.games, there.games) }),
  },
};
