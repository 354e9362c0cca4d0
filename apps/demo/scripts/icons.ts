// Draws the PNG icons from public/icon.svg. Run it with `pnpm exec tsx apps/demo/scripts/icons.ts`.
import { readFile, writeFile } from 'node:fs/promises'
import { chromium } from 'playwright'
import { fullChromium } from '../../../.ci/chromium.ts'

const ACCENT = '#4366b4'

/** Systems cut a maskable or Apple icon to their own shape, so its color runs to the edges. */
const ICONS = [
  { name: 'icon-192.png', size: 192, background: 'none', scale: 1 },
  { name: 'icon-512.png', size: 512, background: 'none', scale: 1 },
  { name: 'icon-maskable.png', size: 512, background: ACCENT, scale: 0.85 },
  { name: 'apple-touch-icon.png', size: 180, background: ACCENT, scale: 1 },
]

const folder = new URL('../public/', import.meta.url)
const svg = await readFile(new URL('icon.svg', folder), 'utf8')
const browser = await chromium.launch(fullChromium())
const page = await browser.newPage()
for (const { name, size, background, scale } of ICONS) {
  await page.setViewportSize({ width: size, height: size })
  await page.setContent(
    `<style>body { margin: 0; background: ${background} } svg { display: block; scale: ${scale} }</style>${svg}`,
  )
  await writeFile(new URL(name, folder), await page.screenshot({ omitBackground: true }))
}
await browser.close()
