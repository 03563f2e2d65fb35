// Hands a result or a challenge link to the player, to pass on.
import { $, dialog, field } from './dom.js';
import { challengeCode } from './extras.js';

/** This page's address with a fragment. @param {string} fragment */
export const link = (fragment) => `${location.origin}${location.pathname}#${fragment}`;

/** Shows the text, and copies it where the browser allows. @param {string} title @param {string} text */
export function share(title, text) {
  $('share-title').textContent = title;
  Object.assign($('share-text'), { value: text, rows: Math.min(text.split('\n').length + 2, 8) });
  $('send').hidden = !navigator.share;
  dialog('share').showModal();
  copy();
}

/** @param {Rules} rules @param {string} fleet @param {number} score 0 for none. */
export function shareChallenge(rules, fleet, score) {
  share('Challenge a friend to sink this fleet', link(challengeCode(rules, fleet, score)));
}

async function copy() {
  $('share-note').textContent = '';
  field('share-text').select();
  try {
    await navigator.clipboard.writeText(field('share-text').value);
    $('share-note').textContent = 'Copied to the clipboard.';
  } catch {
    $('share-note').textContent = 'The clipboard was refused. Copy the text above.';
  }
}

$('copy').onclick = copy;
// If sharing is cancelled or fails, the text is still there to copy.
$('send').onclick = () => navigator.share({ text: field('share-text').value }).catch(() => {});
