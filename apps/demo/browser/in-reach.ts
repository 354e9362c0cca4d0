import type { Page } from '@playwright/test'
import { DESKTOP, expect, PHONE } from './player.ts'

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
