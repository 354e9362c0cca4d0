import type { Page } from '@playwright/test'
import { DESKTOP, expect, expectAccessible } from './player.ts'

/** The page as it stands passes axe in light on a desktop and in dark at 320 px, where it must not overflow. */
export async function expectPresentable(page: Page) {
  await expectAccessible(page)
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.setViewportSize({ width: 320, height: 640 })
  await expectAccessible(page)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
  await page.emulateMedia({ colorScheme: 'light' })
  await page.setViewportSize(DESKTOP)
}
