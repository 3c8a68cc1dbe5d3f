import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  projects: [{ name: 'tests' }, { name: 'gallery', testMatch: 'gallery.ts' }],
  timeout: 180_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  // A test spends much of its time waiting for bots and clocks, so it takes more than two to keep two cores busy.
  workers: 4,
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    viewport: { width: 360, height: 740 },
    screenshot: 'only-on-failure',
    // `cargo xtask test` finds a Chromium. Without one, Playwright uses its own.
    launchOptions: { executablePath: process.env.GARNET_CHROMIUM, args: ['--disable-gpu', '--disable-quic'] },
  },
});
