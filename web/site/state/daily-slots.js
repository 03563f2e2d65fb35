// The slots of the daily fleet. docs/formats.md tells what their fields mean.
import { dailyArchive } from './dailies.js';
import { isDate } from './dates.js';
import { game, gameFields } from './game-slots.js';
import { archiveKind } from './storage/archive.js';
import { count, fields, optional, share, text } from './storage/shapes.js';
/** @import { Engine } from '../engine/engine.js' */
/** @import { State } from '../engine/games.js' */
/** @import { DailyGame, PackedDaily } from './dailies.js' */
/** @import { SlotKind } from './storage/slots.js' */

/** @typedef {{ 'daily/': DailyGame, 'dailies/': { packed: Record<string, PackedDaily> } }} DailyValues */

const result = { aim: optional(share), hardScore: optional(count) };
const { help, begun, ended } = gameFields;

/** @type {(state: State, engine: Engine, date: string) => boolean} */
const isDaily = (state, engine, date) => isDate(date) && !state.opponent && state.rules === engine.daily(date).rules;

/** @type {Record<keyof DailyValues, SlotKind>} */
export const dailySlots = {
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
