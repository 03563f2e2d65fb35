// What the page says of storage and of backups.
import { dateName } from './words.js';

/** @type {Record<string, string | undefined>} */
const slotNames = {
  mini: 'Mini game',
  battle: 'battle',
  classic: 'battle', // as version 1 calls it
  daily: 'daily game',
  challenge: 'challenge',
  device: 'game between friends',
  invited: 'invitation',
  guest: 'duel',
  host: 'duel',
  watched: 'duel',
  setup: 'fleet arrangement',
  hiding: 'fleet arrangement',
  helper: 'helper’s board',
  record: 'record',
  aims: 'record of aim',
  expert: 'memory of the expert',
  settings: 'choice of settings',
};

/** @type {(slot: string) => string} */
const slotName = (slot) => slotNames[slot.split('/')[0]] ?? 'data';

/** @type {(slot: string) => string} */
export const damaged = (slot) => `The saved ${slotName(slot)} is damaged, and has been kept aside.`;

export const unsaved = 'This browser’s storage is blocked or full. You can play on, but the game is not being saved.';

export const newer =
  'A newer version of Battleship has saved your games. Reload to go on with them: what you play here is not saved.';

/** @param {Offer} offer */
export function offerLines({ slot, kept }) {
  const found = kept
    ? `An earlier ${slotName(slot)} that was kept aside can be opened again.`
    : `A tab with an older version of Battleship has saved another ${slotName(slot)}.`;
  return { line: `${found} Use it in place of the one here?`, no: 'Keep this one', yes: 'Use that one' };
}

/** @param {BackupProblem} problem */
export function backupProblem({ problem, slot = '' }) {
  const causes = {
    'too-large': 'That file is over 5 MB, which no Battleship backup is.',
    unreadable: 'The browser could not read that file.',
    'other-file': 'That file is not a Battleship backup.',
    'cut-short': 'That backup is cut short or damaged.',
    damaged: `That backup is damaged: its ${slotName(slot)} does not open.`,
    newer: 'That backup is from a newer version of Battleship. Reload this page, then try again.',
    outdated: 'A newer version of Battleship has saved your games. Reload this page, then try again.',
    'no-room': 'This browser’s storage is blocked or full.',
  };
  return `${causes[problem]} Nothing has been changed.`;
}

/** @type {(date: string | undefined) => Question} */
export const restoreQuestion = (date) => ({
  title: date ? `Restore the backup of ${dateName(date)}?` : 'Restore this backup?',
  line: 'It replaces all games, the record and the settings in this browser. You can undo that.',
  no: 'Cancel',
  yes: 'Restore',
});

/** @type {Question} */
export const undoQuestion = {
  title: 'Go back to what was here before the restore?',
  line: 'Whatever you have played since then is lost.',
  no: 'Cancel',
  yes: 'Go back',
};

/** @type {(name: string) => string} */
export const backupSaved = (name) => `Your browser is saving ${name}.`;
export const restored = 'The backup is restored.';
export const restoreUndone = 'Everything is as it was before the restore.';
