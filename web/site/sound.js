// Three synthesised sounds, and the switch that they sit behind.
import { $ } from './dom.js';
import { remember, settings } from './store.js';

/** A wave, its first and last pitch in hertz, and its length in seconds. @type {Record<Shot['result'], [OscillatorType, number, number, number]>} */
const voices = { miss: ['sine', 620, 180, 0.16], hit: ['square', 170, 50, 0.22], sunk: ['sawtooth', 220, 30, 0.7] };

/** @type {AudioContext | undefined} */
let audio;

/** @param {Shot['result']} result */
export function sound(result) {
  if (!settings.read()?.sound) return;
  audio ??= new AudioContext();
  audio.resume();
  const [type, from, to, length] = voices[result];
  const end = audio.currentTime + length;
  const wave = new OscillatorNode(audio, { type });
  const volume = new GainNode(audio);
  wave.frequency.setValueAtTime(from, audio.currentTime).exponentialRampToValueAtTime(to, end);
  volume.gain.setValueAtTime(0.15, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
  wave.connect(volume).connect(audio.destination);
  wave.start();
  wave.stop(end);
}

export function drawSwitch() {
  $('sound').setAttribute('aria-pressed', `${!!settings.read()?.sound}`);
}

$('sound').onclick = () => {
  remember({ sound: !settings.read()?.sound });
  drawSwitch();
  sound('miss');
};
