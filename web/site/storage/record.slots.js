// The slots of the player's record. docs/formats.md tells what their fields mean.
import { runsOf } from './date-runs.js';
import { isDate } from './dates.js';
import { countResults, levels, mergeRecords, scoresOf, sharedId } from './record.js';
import { count, exactly, fields, listOf, mapOf, object, optional, orNull, text, time } from './shapes.js';
/** @import { Records } from './record.js' */
/** @import { EntryCheck, SlotKind } from './slots.js' */

/** @typedef {{ record: Records, 'local/browser': { id: string } }} RecordValues */

const scoreShape = fields({
  mode: text,
  rules: text,
  level: text,
  tallies: mapOf(exactly(2, count)),
  best: orNull(count),
});

/** The levels that each mode's scores can have. A puzzle with no grade has an empty one. */
const levelsByMode = new Map([
  ['mini', ['solo']],
  ['daily', ['solo']],
  ['challenge', ['solo']],
  ['battle', levels],
  ['duel', ['friend']],
  ['puzzle', ['', 'easy', 'medium', 'hard', 'expert']],
]);

/** @type {EntryCheck} */
const isScore = (score, engine) =>
  scoreShape(score) &&
  !!levelsByMode.get(score.mode)?.includes(score.level) &&
  engine.rules(score.rules).spelling === score.rules;

/** @type {EntryCheck} */
const isRun = (run) => exactly(2, isDate)(run) && run[0] <= run[1];

/**
 * What is no date stays, to be named as damaged.
 * @type {(dates: any[]) => unknown[]}
 */
const asRuns = (dates) => [...runsOf(dates.filter(isDate)), ...dates.filter((date) => !isDate(date))];

/** Version 3 listed each date, and had one count of wins and losses. */
const isVersion3 = fields({
  scores: listOf(object),
  days: Array.isArray,
  puzzleDays: optional(Array.isArray),
  counted: listOf(text),
});

/** @type {Record<keyof RecordValues, SlotKind>} */
export const recordSlots = {
  record: {
    version: 4,
    shape: fields({
      scores: listOf(scoreShape),
      days: listOf(exactly(2, text)),
      puzzleDays: listOf(exactly(2, text)),
      run: optional(fields({ level: text, wins: count, since: time })),
      counted: listOf(text),
      oldIds: optional(listOf(text)),
    }),
    entries: { scores: isScore, days: isRun, puzzleDays: isRun },
    upgrade(record) {
      if (!isVersion3(record)) return;
      /** @param {any} score */
      const withTally = ({ wins, losses, ...score }) => ({ ...score, tallies: { [sharedId]: [wins, losses] } });
      const ids = [...new Set(record.counted)].sort();
      return {
        ...record,
        ...(ids.length > 0 && ids.length === countResults(record.scores) && { oldIds: ids }),
        scores: record.scores.map(withTally),
        days: asRuns(record.days),
        puzzleDays: asRuns(record.puzzleDays ?? []),
        run: record.run && { ...record.run, since: 0 },
      };
    },
    merge: mergeRecords,
    holds: (record) => ({ results: countResults(scoresOf(record)) }),
  },
  'local/browser': { version: 3, shape: fields({ id: text }) },
};
