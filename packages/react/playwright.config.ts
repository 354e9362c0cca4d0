import { defineConfig } from '@playwright/test'
import { browserTests } from '../../.ci/chromium.ts'

export default defineConfig({
  ...browserTests('http://localhost:4174/'),
  testDir: 'browser',
  // The development build, because that is where React warns.
  webServer: { command: 'vite browser --port 4174 --strictPort', port: 4174 },
})
