import type { PlaywrightTestConfig } from '@playwright/test'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? []
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  const found = process.env.CHROMIUM_PATH ?? onPath
  if (!found) throw new Error('No Chromium on PATH. Install one, or set CHROMIUM_PATH to its executable.')
  return found
}

/** Playwright's launch options for the machine's own Chromium. */
export const launchOptions = (...flags: string[]) => ({
  executablePath: findChromium(),
  args: ['--disable-quic', ...flags],
})

/** What every Playwright suite shares. */
export const browserTests = (baseURL?: string): PlaywrightTestConfig => ({
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL,
    locale: 'en-US',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    // Emulating a GPU only slows the tests down.
    launchOptions: launchOptions('--disable-gpu', '--disable-software-rasterizer'),
  },
})
