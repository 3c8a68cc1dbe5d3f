import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  projects: [{ name: 'tests' }, { name: 'gallery', testMatch: 'gallery.ts' }],
  timeout: 180_000,
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 360, height: 740 },
    screenshot: 'only-on-failure',
    // `cargo xtask test` finds a Chromium. Without one, Playwright uses its own.
    launchOptions: { executablePath: process.env.GARNET_CHROMIUM, args: ['--disable-gpu', '--disable-quic'] },
  },
});
