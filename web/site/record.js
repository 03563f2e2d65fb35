// The player's record: best scores, wins and losses, and the daily streak.
import { slot } from './store.js';
import { count } from './words.js';

/** @type {Slot<Records>} */
const records = slot('record', ({ counted, scores, streak }) =>
  typeof counted === 'object' && counted && streak.days >= 0 && Object.values(scores).every(({ wins, losses }) => wins >= 0 && losses >= 0));

const day = 24 * 60 * 60 * 1000;

/** Counts a finished game, once, and tells the record that it is part of. @param {string} mode @param {Stored} stored @param {State} state */
export function recordLine(mode, { id, date }, { rules, opponent, winner, shots }) {
  const record = records.read() ?? { counted: {}, scores: {}, streak: { date: '', days: 0 } };
  const score = (record.scores[`${mode}/${rules}/${opponent ?? 'solo'}`] ??= { wins: 0, losses: 0, best: null });
  const { streak } = record;
  if (record.counted[mode] !== id) {
    record.counted[mode] = id;
    if (winner === 'player') {
      score.wins++;
      score.best = Math.min(score.best ?? shots, shots);
    } else score.losses++;
    if (date && date > streak.date) {
      // Bare dates parse as UTC, where every day is equally long.
      streak.days = Date.parse(date) - Date.parse(streak.date) === day ? streak.days + 1 : 1;
      streak.date = date;
    }
    records.write(record);
  }
  const games = opponent ? `Against ${opponent}: ${score.wins} won, ${score.losses} lost` : `${count(score.wins, 'game')} played`;
  return [score.best && `Best: ${score.best} shots`, date ? `Streak: ${count(streak.days, 'day')}` : games].filter(Boolean).join(' · ');
}
