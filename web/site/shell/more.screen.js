// The dialog under More: links to the screens that have no tab, settings, the backup and the rules.
import { currentLanguage } from '../text/say.js';
import { watchAddress } from './address.js';
import { closeDialog, showDialog } from './dialogs.js';
import { byId, fieldById, fillInWords, showText } from './dom.js';
import { drawLinkCards } from './link-cards.js';
/** @import { Settings } from '../storage/settings.js' */
/** @import { Feature } from './feature.js' */

/**
 * @typedef {object} SettingsActions
 * @property {(change: Settings) => void} change
 * @property {(code: string) => void} chooseLanguage
 */

/**
 * Draws what of More is in the page's language, and has no key in the HTML.
 * @param {Feature[]} features
 */
export function drawMoreWords(features) {
  drawLinkCards(
    byId('more-cards'),
    features.flatMap(({ moreCard }) => moreCard?.() ?? []),
  );
  fieldById('language').value = currentLanguage();
}

/**
 * Puts all but the open screen into the language that has just been chosen.
 * @param {Feature[]} features
 */
export function showLanguage(features) {
  document.documentElement.lang = currentLanguage();
  byId('manifest').setAttribute('href', `manifest.${currentLanguage()}.webmanifest`);
  fillInWords(document);
  showText(byId('backup-note'));
  drawMoreWords(features);
}

/**
 * Lets More be opened. Until it is connected, only its rules are of use.
 * @param {Feature[]} features
 */
export function offerMore(features) {
  drawMoreWords(features);
  // A link to the address that the page is at changes nothing that would close the dialog.
  byId('more-cards').onclick = () => closeDialog('more');
  byId('open-more').removeAttribute('disabled');
  byId('open-more').onclick = showMore;
}

export async function showMore() {
  const showing = new AbortController();
  watchAddress(() => showing.abort(), showing.signal);
  showText(byId('backup-note'));
  await showDialog('more', showing.signal);
  showing.abort();
}

/** @param {SettingsActions} actions */
export function connectSettings(actions) {
  byId('settings').removeAttribute('disabled');

  byId('settings').onchange = (event) => {
    const { id, name, checked, value } = /** @type {HTMLInputElement} */ (event.target);
    if (id === 'language') actions.chooseLanguage(value);
    else actions.change({ [name]: checked });
  };
}

/** @param {Settings} settings */
export function drawSettings(settings) {
  for (const box of byId('settings').querySelectorAll('input')) {
    box.checked = !!settings[/** @type {keyof Settings} */ (box.name)];
  }
}
