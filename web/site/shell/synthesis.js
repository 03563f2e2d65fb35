// Makes each sound from filtered noise and a few tones.

/**
 * One part of a sound. It rises to its loudness over `attack`, and has died away after `length`.
 * Meanwhile its pitch slides. Pitches are in hertz, and times in seconds.
 * @typedef {{ pitch: [from: number, to: number], loudness: number, length: number, start?: number, attack?: number }} Shape
 */
/** @typedef {Shape & { filter: BiquadFilterType, q?: number }} Noise The higher its `q`, the more it rings at its pitch. */
/** @typedef {Shape & { wave: OscillatorType }} Tone */
/** @typedef {Noise | Tone} Part */
/** @typedef {keyof typeof sounds} Sound */

/**
 * A bubble rings higher as it nears the surface.
 * @type {(start: number, pitch: number, loudness: number) => Tone}
 */
const bubble = (start, pitch, loudness) => ({ wave: 'sine', pitch: [pitch, 2 * pitch], start, length: 0.12, loudness });

/** @type {Part[]} */
const splash = [
  bubble(0, 190, 0.2), // the shell goes under
  { filter: 'bandpass', pitch: [700, 2600], attack: 0.04, length: 0.5, loudness: 0.5 }, // water is thrown up
  { filter: 'bandpass', pitch: [5500, 3000], start: 0.08, attack: 0.1, length: 0.65, loudness: 0.1 }, // and falls as spray
  bubble(0.2, 900, 0.04),
  bubble(0.29, 1350, 0.03),
  bubble(0.41, 1100, 0.015),
];

/** @type {Part[]} */
const explosion = [
  { filter: 'highpass', pitch: [1800, 900], length: 0.09, loudness: 0.2 }, // the crack
  { filter: 'lowpass', pitch: [2600, 160], length: 0.9, loudness: 0.8 }, // the blast
  { wave: 'sine', pitch: [130, 35], length: 0.5, loudness: 0.35 }, // the thump
  { filter: 'bandpass', q: 30, pitch: [620, 560], length: 0.6, loudness: 1.8 }, // the steel rings
];

/** @type {Part[]} */
const sinking = [
  ...explosion,
  { filter: 'lowpass', pitch: [1500, 70], start: 0.2, attack: 0.02, length: 1.7, loudness: 1 }, // a second blast
  { filter: 'bandpass', q: 25, pitch: [480, 150], start: 0.4, attack: 0.3, length: 1.6, loudness: 2.4 }, // the hull groans
  { filter: 'bandpass', pitch: [1900, 350], start: 0.55, attack: 0.4, length: 1.5, loudness: 0.2 }, // the sea closes over it
  ...[330, 240, 410, 280, 520, 350, 610].map((pitch, n) => bubble(0.95 + 0.07 * n ** 1.3, pitch, 0.1 - 0.01 * n)),
];

/**
 * Notes a beat apart, of which the last is held. They wait for the blasts of the sinking that ends a game.
 * @type {(beat: number, pitches: number[]) => Tone[]}
 */
const tune = (beat, pitches) =>
  pitches.map((pitch, n) => {
    const length = n === pitches.length - 1 ? 1.6 : 3 * beat;
    return { wave: 'triangle', pitch: [pitch, pitch], start: 0.45 + n * beat, attack: 0.015, length, loudness: 0.16 };
  });

const sounds = {
  miss: splash,
  hit: explosion,
  sunk: sinking,
  won: tune(0.14, [523, 659, 784]),
  fanfare: [
    ...tune(0.15, [392, 523, 659, 784, 659, 784, 1047]),
    ...tune(0.45, [262, 392, 523]),
    ...tune(0.45, [330, 494, 659]),
  ],
  lost: tune(0.38, [294, 262, 233, 196]),
};

/** A thousandth of its loudness is where a part has died away. */
const silence = 0.001;

export class Synthesiser {
  #audio;
  #noise;
  /** All parts pass through it, so that any number of them together do not clip. */
  #limiter;

  /** @param {BaseAudioContext} audio */
  constructor(audio) {
    const { sampleRate, destination } = audio;
    this.#audio = audio;
    this.#noise = new AudioBuffer({ sampleRate, length: 2 * sampleRate });
    this.#noise.copyToChannel(
      Float32Array.from({ length: this.#noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    this.#limiter = new DynamicsCompressorNode(audio, { threshold: -9, knee: 3, ratio: 20, attack: 0, release: 0.15 });
    this.#limiter.connect(new GainNode(audio, { gain: 0.7 })).connect(destination);
  }

  /**
   * @param {Sound} sound
   * @param {number} delay In seconds.
   */
  play(sound, delay) {
    const time = this.#audio.currentTime + delay;
    for (const part of sounds[sound]) this.#playPart(part, time);
  }

  /**
   * @param {Part} part
   * @param {number} time When its sound begins.
   */
  #playPart(part, time) {
    const { pitch, loudness, length, start = 0, attack = 0.003 } = part;
    const [begin, end] = [time + start, time + start + length];
    const voice = 'wave' in part ? this.#tone(part, begin, end) : this.#filteredNoise(part, begin, end);
    voice.frequency.setValueAtTime(pitch[0], begin).exponentialRampToValueAtTime(pitch[1], end);
    const envelope = new GainNode(this.#audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, begin)
      .linearRampToValueAtTime(loudness, begin + attack)
      .exponentialRampToValueAtTime(silence * loudness, end);
    voice.connect(envelope).connect(this.#limiter);
  }

  /** @type {(tone: Tone, begin: number, end: number) => OscillatorNode} */
  #tone({ wave }, begin, end) {
    const oscillator = new OscillatorNode(this.#audio, { type: wave });
    oscillator.start(begin);
    oscillator.stop(end);
    return oscillator;
  }

  /** @type {(noise: Noise, begin: number, end: number) => BiquadFilterNode} */
  #filteredNoise({ filter: type, q = 1 }, begin, end) {
    const source = new AudioBufferSourceNode(this.#audio, { buffer: this.#noise, loop: true });
    const filter = new BiquadFilterNode(this.#audio, { type, Q: q });
    source.connect(filter);
    source.start(begin, Math.random() * this.#noise.duration); // so that no two shots sound quite alike
    source.stop(end);
    return filter;
  }
}
