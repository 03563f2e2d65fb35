// Handing a backup to the player, and telling how that went.
import { byId, create, showText } from './dom.js';
import { announce } from './status.js';

/**
 * Tells how saving or restoring went.
 * @param {string} text
 * @param {'hot'} [tone]
 */
export function tellOfBackup(text, tone) {
  const note = byId('backup-note');
  showText(note, text);
  note.className = tone ?? '';
  note.scrollIntoView({ block: 'nearest' });
  announce(text);
}

/** Milliseconds that a download's address lasts: Safari asks the player before it reads the file. */
const downloadLife = 60_000;

/** @param {{ name: string, text: string }} file */
export function download({ name, text }) {
  const url = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  // Some browsers follow only a link that is in the document, and outside an open dialog all is inert.
  const home = document.querySelector('dialog[open]') ?? document.body;
  const link = home.appendChild(create('a', { href: url, download: name, hidden: '' }));
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(url), downloadLife);
  return true;
}

/**
 * Hands a file over through the system's share sheet where that takes files, and otherwise as a download.
 * @param {{ name: string, text: string }} file
 * @returns {Promise<boolean>} False if the player cancelled.
 */
export async function shareFile(file) {
  const files = [new File([file.text], file.name, { type: 'application/json' })];
  if (!navigator.canShare?.({ files })) return download(file);
  // Chrome says that it can share any file, and then refuses JSON.
  return navigator.share({ files }).then(
    () => true,
    ({ name }) => name !== 'AbortError' && download(file),
  );
}
