import { defineConfig } from '@playwright/test'
import { browserTests } from '../../../.ci/chromium.ts'

export default defineConfig({ ...browserTests(), timeout: 300_000, outputDir: '../test-results/hosts' })
