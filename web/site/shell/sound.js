// Sound and vibration, if the player has asked for them. Only then is the synthesis loaded.
import { changeSettings, readSettings } from '../storage/settings.js';
/** @import { Store } from '../storage/store.js' */
/** @import { Sound, Synthesiser } from './synthesis.js' */

/** Seconds between sounds that are played together, as between the marks of a volley. */
const gap = 0.07;

/** How many milliseconds late a sound may be, before its moment has passed. */
const stale = 400;

/** Milliseconds of vibration and of rest, in turn. */
const vibrations = { hit: [40], sunk: [60, 140, 120] };

export class Speaker {
  #store;
  /** @type {AudioContext | undefined} */
  #audio;
  /** @type {Synthesiser | undefined} */
  #synthesiser;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  get isOn() {
    return !!readSettings(this.#store).sound;
  }

  /**
   * Turning it on plays a splash, however long that takes to load.
   * @param {boolean} isOn
   */
  async turn(isOn) {
    changeSettings(this.#store, { sound: isOn });
    (await this.prepare())?.play('miss', 0);
  }

  /** @param {Sound[]} sounds */
  async play(...sounds) {
    if (!this.isOn) return;
    if (sounds.includes('sunk')) navigator.vibrate?.(vibrations.sunk);
    else if (sounds.includes('hit')) navigator.vibrate?.(vibrations.hit);

    const asked = performance.now();
    const synthesiser = await this.prepare();
    if (performance.now() - asked <= stale) sounds.forEach((sound, n) => synthesiser?.play(sound, n * gap));
  }

  /**
   * Resolves to the synthesiser once it can be heard, or to nothing if sound is off.
   * Safari starts audio only within a gesture, so that comes before any waiting.
   */
  async prepare() {
    if (!this.isOn) return;
    const audio = (this.#audio ??= new AudioContext());
    const [, { Synthesiser }] = await Promise.all([audio.resume(), import('./synthesis.js')]);
    this.#synthesiser ??= new Synthesiser(audio);
    return this.isOn ? this.#synthesiser : undefined;
  }
}
