// The settings under More.
import { changeSettings, readSettings } from '../storage/settings.js';
import { chooseLanguage } from './language.open.js';
import { connectSettings, drawSettings } from './more.screen.js';
/** @import { App } from './app.js' */

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function openSettings(app, signal) {
  const { store } = app;
  const draw = () => drawSettings(readSettings(store));
  connectSettings({
    change(change) {
      if (change.sound) app.speaker.turn(true);
      else changeSettings(store, change);
    },
    chooseLanguage: (code) => chooseLanguage(app, code),
  });
  store.watch('settings', draw, signal);
  draw();
}
