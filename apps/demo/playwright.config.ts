import { defineConfig } from '@playwright/test'
import { launchOptions } from '../../.ci/chromium.ts'

// The built demo is served from a sub-path, as a static host might. DEMO_URL names a running one instead.
const url = process.env.DEMO_URL ?? 'http://localhost:4173/games/mastermind/'

export default defineConfig({
  testDir: 'browser',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: url,
    locale: 'en-US',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
  webServer: process.env.DEMO_URL
    ? undefined
    : { command: 'vite build && vite preview --port 4173 --strictPort --base /games/mastermind/', url },
})
