// The slots of Mini, the battle and the daily fleet. docs/formats.md tells what their fields mean.
import { archiveKind } from '../storage/archive.js';
import { isDate } from '../storage/dates.js';
import { game, gameFields, onlyGame } from '../storage/games.slots.js';
import { count, fields, optional, share, text } from '../storage/shapes.js';
import { dailyArchive } from './dailies.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { State } from '../engine/games.js' */
/** @import { StoredGame } from '../storage/games.js' */
/** @import { SlotKind } from '../storage/slots.js' */
/** @import { DailyGame, PackedDaily } from './dailies.js' */

/** @typedef {{ mini: StoredGame, battle: StoredGame, 'daily/': DailyGame, 'dailies/': { packed: Record<string, PackedDaily> } }} Values */

const result = { aim: optional(share), hardScore: optional(count) };
const { help, begun, ended } = gameFields;

/** @type {(state: State, engine: Engine, date: string) => boolean} */
const isDaily = (state, engine, date) => isDate(date) && !state.opponent && state.rules === engine.daily(date).rules;

/** @type {Record<keyof Values, SlotKind>} */
export const slots = {
  mini: onlyGame(({ rules }, engine) => rules === engine.rules('mini').spelling),
  battle: onlyGame(({ opponent }) => opponent !== null && opponent !== 'friend'),
  'daily/': { ...game(isDaily, result), holds: ({ standing }) => ({ dailies: Number(standing.shots > 0) }) },
  'dailies/': archiveKind(dailyArchive, {
    shape: fields({ game: text, shots: count, help: optional(help), begun, ended, ...result }),
    opens(packed, engine, date) {
      const state = engine.state(engine.unpackGame(packed.game));
      return isDaily(state, engine, date) && !!state.winner && state.shots === packed.shots;
    },
    things: 'dailies',
  }),
};
