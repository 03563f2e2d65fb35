// Battleship solitaire.
import { packFinished } from '../storage/archive.js';
import { say } from '../text/say.js';
import { dailyPuzzle } from './cards.js';
import { puzzleArchive } from './puzzles.js';
import { slots } from './slots.js';
/** @import { Feature } from '../shell/feature.js' */

const inItsTab = { tab: 'tab-puzzle', title: () => say('boot.puzzle') };

/** @type {Feature} */
export const puzzle = {
  slots,
  pack: (core) => packFinished(core, puzzleArchive),
  routes: [
    { ...inItsTab, words: ['puzzle'], load: async () => (await import('./open.js')).openPuzzleOfDay },
    { ...inItsTab, link: 'puzzle', load: async () => (await import('./open.js')).openPuzzleLink },
    { ...inItsTab, words: ['enter'], load: async () => (await import('./entry.open.js')).openEntry },
  ],
  daily: dailyPuzzle,
};
