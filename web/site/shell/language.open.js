// Changes the page's language, after a choice under More or a restore. Other tabs keep theirs until they are reloaded.
import { wipeBoard } from '../board/draw.js';
import { changeSettings, readSettings } from '../storage/settings.js';
import { currentLanguage, hasLanguage, say, useLanguage } from '../text/say.js';
import { dropFromAddress, hasInAddress } from './address.js';
import { drawMoreWords, showLanguage } from './more.screen.js';
/** @import { App } from './app.js' */

/**
 * @param {App} app
 * @param {string} language
 */
export function chooseLanguage(app, language) {
  dropFromAddress('lang');
  changeSettings(app.store, { language });
  useStoredLanguage(app);
}

/**
 * The page changes in place, since a reload would lose what blocked storage keeps only in memory.
 * @param {App} app
 */
export async function useStoredLanguage(app) {
  const { store, stage, notices } = app;
  const { language = '' } = readSettings(store);
  const isWanted = () => readSettings(store).language === language;
  if (language === currentLanguage() || !hasLanguage(language) || hasInAddress('lang')) return;
  try {
    await useLanguage(language, isWanted);
  } catch {
    drawMoreWords(app.features);
    return notices.offerReload('language', () => say('loading.noLanguage'));
  }
  if (!isWanted()) return;
  notices.clear('language');
  notices.redraw();
  showLanguage(app.features);
  wipeBoard(stage.board); // Its letters may differ.
  stage.carryOver.across(app.reopen);
}
