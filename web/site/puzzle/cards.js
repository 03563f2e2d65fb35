// The daily puzzle, as the front page and the record show it.
import { today } from '../storage/dates.js';
import { kindOfPuzzle } from '../text/rules.js';
import { say } from '../text/say.js';
import { puzzleOfDay, puzzlesFrom } from './puzzles.js';
import { secondsOf } from './scores.js';
/** @import { Daily } from '../shell/feature.js' */

/** @type {(date: string | null, today: string) => string} */
export const puzzleTitle = (date, today) =>
  date ? say(date === today ? 'puzzle.today' : 'puzzle.ofDay', { date }) : say('puzzle.free');

/** @type {Daily} */
export const dailyPuzzle = {
  name: 'puzzle',
  daysKept: ({ puzzleDays }) => puzzleDays,
  outline(store, date) {
    const stored = puzzlesFrom(store, date).map(({ value }) => value);
    const [begun] = stored.flatMap((each) => each.begun ?? []).sort();
    return { isBegun: !!begun, isOver: stored.some(({ ended }) => ended), begun };
  },
  card({ engine, store }, date, progress) {
    const stored = puzzleOfDay(store, date)?.value;
    const kind = kindOfPuzzle(stored ? { ...stored, rules: engine.rules(stored.rules) } : engine.puzzlePlan(date));
    const line = say('cards.puzzle', {
      kind,
      progress: stored ? progress : 'open',
      seconds: stored && secondsOf(stored),
    });
    return { title: puzzleTitle(date, today()), line, icon: 'puzzle', place: `puzzle/${date}` };
  },
};
