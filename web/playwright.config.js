import { launchOptions } from './test/support/host.js';

// Reporting each request of a service worker slows it, and no test listens.
process.env.PLAYWRIGHT_DISABLE_SERVICE_WORKER_NETWORK = '1';

export default {
  testMatch: 'test/*/*.spec.js',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // One more than two cores, as a test often waits.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // Animations cost more than the rest of a test, so those about motion turn it on themselves.
  use: { launchOptions, viewport: { width: 1280, height: 720 }, serviceWorkers: 'block', reducedMotion: 'reduce' },
};
