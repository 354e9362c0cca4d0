import { chromium } from '@playwright/test'
import { build, preview } from 'vite'
import { fullChromium } from '../../../.ci/chromium.ts'

/** Builds and serves the demo, and starts Chromium. */
export async function launchBuiltDemo() {
  const root = `${import.meta.dirname}/..`
  await build({ root, logLevel: 'error' })
  const server = await preview({ root, logLevel: 'error', preview: { port: 4175 } })
  const browser = await chromium.launch(fullChromium())
  const close = () => Promise.all([browser.close(), server.close()])
  return { browser, address: server.resolvedUrls!.local[0]!, close }
}
