// Follows the choice of a language, whether it is made here, in another tab or by a backup.
import { changeSettings, readSettings } from '../state/settings.js';
import { say, useLanguage } from '../text/say.js';
import { dropFromAddress, hasInAddress } from '../ui/address.js';
import { wipeBoard } from '../ui/board/draw.js';
import { hasLanguage, pageLanguage, showLanguage } from '../ui/language.js';
/** @import { App } from './tabs.js' */

/**
 * @param {App} app
 * @param {string} language
 */
export function chooseLanguage({ store }, language) {
  dropFromAddress('lang');
  changeSettings(store, { language });
  store.tell('settings');
}

/**
 * The page changes in place, since a reload would lose what blocked storage keeps only in memory.
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function followLanguage(app, signal) {
  const { store, stage, notices } = app;
  let wanted = pageLanguage();

  async function follow() {
    const { language = '' } = readSettings(store);
    if (language === wanted || !hasLanguage(language) || hasInAddress('lang')) return;
    wanted = language;
    try {
      await useLanguage(language, () => language === wanted);
    } catch {
      wanted = pageLanguage();
      return notices.offerReload('language', say('loading.noLanguage'));
    }
    if (language !== wanted) return;
    showLanguage(language, () => {
      wipeBoard(stage.board); // Its letters may differ.
      app.reopen();
      store.tell(null);
    });
  }
  store.watch('settings', follow, signal);
}
