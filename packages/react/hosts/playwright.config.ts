import { defineConfig } from '@playwright/test'
import { browserTests, fullChromium } from '../../../.ci/chromium.ts'

export default defineConfig({
  ...browserTests(undefined, fullChromium()),
  timeout: 300_000,
  outputDir: '../test-results/hosts',
})
