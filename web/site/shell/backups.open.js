// Saving a backup, from More or from an ending.
import { makeBackup } from '../storage/backup.js';
import { say, sayAll, sentences } from '../text/say.js';
import { shareFile, tellOfBackup } from './backups.screen.js';
import { isTimeToOfferCopy, putOffOffer } from './keeping.js';
import { showMore } from './more.screen.js';
/** @import { Ending } from '../play/ending.screen.js' */
/** @import { BackupProblem } from '../storage/backup.js' */
/** @import { App } from './app.js' */

/** @param {BackupProblem} problem */
export const refuse = (problem) =>
  tellOfBackup(sentences(say('storage.problem', problem), say('storage.unchanged')), 'hot');

/**
 * @param {App} app
 * @param {(file: { name: string, text: string }) => Promise<boolean> | boolean} give Tells whether the player took it.
 */
export async function handOver(app, give) {
  const file = makeBackup(app.store);
  if ('problem' in file) {
    showMore();
    refuse(file);
  } else if (await give(file)) {
    putOffOffer(app, 'saved');
    tellOfBackup(say('storage.saving', file));
  }
}

/**
 * An ending's offer of a copy, if one is due. The screen should follow the slot local/offer.
 * @param {App} app
 * @returns {Ending['offer']}
 */
export function offerOfCopy(app) {
  if (app.persistence.isGranted || !isTimeToOfferCopy(app)) return;
  const { line, yes, no } = sayAll('storage.keep');
  const choices = [
    { label: yes, action: () => handOver(app, shareFile) },
    { label: no, action: () => putOffOffer(app, 'declined') },
  ];
  return { line, choices };
}
