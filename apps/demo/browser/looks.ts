import type { Page } from '@playwright/test'
import { DESKTOP, expect, expectAccessible, PHONE } from './player.ts'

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

const overflowOf = (element: Element) => ({
  across: element.scrollWidth - element.clientWidth,
  down: element.scrollHeight - element.clientHeight,
})

/** Every row and every button is in view, on a phone and on a desktop. */
export async function expectNoScrolling(page: Page) {
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size)
    for (const part of ['html', '.mm-rows']) {
      expect(await page.locator(part).evaluate(overflowOf)).toEqual({ across: 0, down: 0 })
    }
  }
}

export const expectFocusKept = (page: Page) => expect(page.locator('#root :focus')).toHaveCount(1)
