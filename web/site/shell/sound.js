// Synthesised sounds.

/**
 * A wave that slides between two pitches, in hertz. Times are in seconds.
 * @typedef {{ wave: OscillatorType, from: number, to: number, start: number, length: number }} Tone
 */

/** @type {(wave: OscillatorType, from: number, to: number, length: number) => Tone} */
const slide = (wave, from, to, length) => ({ wave, from, to, start: 0, length });

/**
 * Notes a beat apart, after the sinking that ends a game. The last is held.
 * @type {(wave: OscillatorType, beat: number, pitches: number[]) => Tone[]}
 */
const tune = (wave, beat, pitches) =>
  pitches.map((pitch, n) => {
    const length = n === pitches.length - 1 ? 1.2 : 2 * beat;
    return { wave, from: pitch, to: pitch, start: 0.35 + n * beat, length };
  });

const sinking = slide('sawtooth', 220, 30, 0.7);

const fanfare = tune('triangle', 0.13, [392, 523, 659, 784, 659, 784, 1047]);

const sounds = {
  miss: [slide('sine', 620, 180, 0.16)],
  hit: [slide('square', 170, 50, 0.22)],
  sunk: [sinking],
  won: [sinking, ...fanfare],
  solved: fanfare,
  lost: [sinking, ...tune('sine', 0.38, [294, 262, 233, 196])],
};

/** How many milliseconds late a sound may be. */
const stale = 400;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #audio;

  /** @param {keyof typeof sounds} name */
  async play(name) {
    const audio = (this.#audio ??= new AudioContext());
    // A browser holds sound back until the page is touched. By then its moment has passed.
    const asked = performance.now();
    await audio.resume();
    if (performance.now() - asked > stale) return;

    for (const { wave, from, to, start, length } of sounds[name]) {
      const begin = audio.currentTime + start;
      const end = begin + length;
      const voice = new OscillatorNode(audio, { type: wave });
      const volume = new GainNode(audio);
      voice.frequency.setValueAtTime(from, begin).exponentialRampToValueAtTime(to, end);
      volume.gain.setValueAtTime(0.15, begin).exponentialRampToValueAtTime(0.001, end);
      voice.connect(volume).connect(audio.destination);
      voice.start(begin);
      voice.stop(end);
    }
  }
}
