// What a player who has been coming back has stored, as of 29 December 2026.
import { battle, cellsOf, christmas, daily, engine, fleet, friends } from './games.js';

const classic = '10x10/4-3-3-2-2-2-1-1-1-1/apart/again';
const december = (...days) => days.map((day) => `2026-12-${`${day}`.padStart(2, '0')}`);
const score = (mode, level, wins, losses, best, rules = classic) => ({ mode, rules, level, wins, losses, best });
const onDevice = (names) => ({ ...friends(cellsOf(fleet)), names, since: Date.parse('2026-12-20') });

export const history = () => ({
  battle: battle(['C10']),
  friends: { version: 3, name: 'Ana', names: ['', ''] },
  'device/a': onDevice(['Ana', 'Leo']),
  'device/b': onDevice(['ANA', 'leo']),
  'device/c': onDevice(['Leo', 'Sam']),
  'daily/2026-12-25': daily(cellsOf(christmas), { begun: '2026-12-26' }),
  record: {
    version: 3,
    scores: [
      score('battle', 'normal', 7, 4, 48),
      score('battle', 'easy', 5, 0, 51),
      score('battle', 'hard', 3, 6, 44),
      score('daily', 'solo', 9, 0, 46),
      score('puzzle', 'hard', 2, 0, 754),
      score('puzzle', 'easy', 4, 0, 95, engine.newPuzzle({ date: '2026-12-28' }).rules),
    ],
    days: december(1, 2, 3, 4, 9, 15, 27),
    puzzleDays: december(2, 5, 15, 26, 27, 28),
    counted: [],
  },
  aims: {
    version: 3,
    games: [0.62, 0.7, 0.66, 0.78, 0.74, 0.85, 0.91].map((aim, n) => ({ id: `${n}`, rules: classic, aim })),
  },
});
