import { button, color, expect, pointer, test } from './player.ts'

function countTimers() {
  const pending = (window.pendingTimers = new Set())
  const { setTimeout, clearTimeout } = window
  window.setTimeout = (run, ms) => {
    const id = setTimeout(() => pending.delete(id) && run(), ms)
    pending.add(id)
    return id
  }
  window.clearTimeout = (id) => pending.delete(id) && clearTimeout(id)
}

test('mounting and unmounting 200 boards leaves no worker, listener or timer', async ({ page }) => {
  await page.addInitScript(countTimers)
  await page.goto('?host=busy')
  const devtools = await page.context().newCDPSession(page)
  async function listeners() {
    const types = []
    for (const expression of ['window', 'document', 'document.body']) {
      const { result } = await devtools.send('Runtime.evaluate', { expression })
      const found = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId })
      types.push(...found.listeners.map(({ type }) => `${expression} ${type}`))
    }
    return types
  }
  const toggle = () => button(page, 'Toggle').evaluate((element) => element.click())
  const mouse = await pointer(page, 'mouse')
  await toggle()
  await color(page, 0).hover()
  await toggle()
  const before = await listeners()

  for (let round = 0; round < 20; round++) {
    await toggle()
    await expect(page.locator('.mm-board')).toHaveCount(10)
    await page.locator('.mm-root').evaluateAll((roots) => {
      for (const root of roots) root.dispatchEvent(new PointerEvent('pointerover', { bubbles: true }))
    })
    if (round % 10 === 0) {
      // These rounds end with every worker running, and a peg in the air.
      await expect.poll(() => page.workers().length).toBeGreaterThanOrEqual(3)
      await mouse.down(color(page, 0))
      await mouse.moveTo({ x: 600, y: 10 })
      expect(await listeners()).not.toEqual(before)
    }
    await toggle()
    await expect(page.locator('.mm-board')).toHaveCount(0)
    expect(await page.evaluate(() => window.pendingTimers.size)).toBe(0)
    expect(await listeners()).toEqual(before)
    await mouse.up()
  }
  await expect.poll(() => page.workers().length).toBe(0)
})
