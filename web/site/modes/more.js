// The settings under More.
import { changeSettings, readSettings } from '../state/settings.js';
import { connectSettings, drawSettings } from '../ui/more.js';
import { chooseLanguage } from './language.js';
/** @import { App } from './tabs.js' */

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function openSettings(app, signal) {
  const { store } = app;
  const draw = () => drawSettings(readSettings(store));
  connectSettings({
    change(change) {
      changeSettings(store, change);
      store.tell('settings');
      if (change.sound) app.speaker.play('miss');
    },
    chooseLanguage: (code) => chooseLanguage(app, code),
  });
  store.watch('settings', draw, signal);
  draw();
}
