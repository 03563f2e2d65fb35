// Renders the page's sounds offline, with seeded noise.

export const sampleRate = 44100;

/** Resolves to the first three and a half seconds of some sounds, begun a gap apart. */
export async function render(page, sounds, gap = 0) {
  const encoded = await page.evaluate(
    async ({ sounds, gap, sampleRate }) => {
      const main = document.getElementById('main').src;
      const { Synthesiser } = await import(new URL('shell/synthesis.js', main));
      let seed = 1;
      Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      // The limiter takes a moment to settle.
      const lead = 0.5;
      const audio = new OfflineAudioContext(1, (lead + 3.5) * sampleRate, sampleRate);
      const synthesiser = new Synthesiser(audio);
      sounds.forEach((sound, n) => synthesiser.play(sound, lead + n * gap));
      const { buffer } = (await audio.startRendering()).getChannelData(0).slice(lead * sampleRate);
      // Playwright is slow to pass an array of numbers.
      return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(''));
    },
    { sounds, gap, sampleRate },
  );
  return new Float32Array(Uint8Array.from(Buffer.from(encoded, 'base64')).buffer);
}
