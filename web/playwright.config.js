import { launchOptions } from './test/support/host.js';

export default {
  testMatch: 'test/*/*.spec.js',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // Animations cost more than the rest of a test, so those about motion turn it on themselves.
  use: { launchOptions, viewport: { width: 1280, height: 720 }, serviceWorkers: 'block', reducedMotion: 'reduce' },
};
