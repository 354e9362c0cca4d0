import { expectPresentable } from './looks.ts'
import { button, DESKTOP, expect, openGame, PHONE, playedRows, test, typeGuess } from './player.ts'

test('a finished Extreme game still fits the screen, and leads to its review', async ({ page }) => {
  await openGame(page)
  await button(page, 'Extreme').click()
  const link = page.getByRole('link', { name: 'Review my game' })
  await expect(link).toBeHidden()
  await expect(page.getByText('still possible')).toBeHidden()
  for (let row = 0; row < 12; row++) await typeGuess(page, row < 2 ? '112233' : `44556${(row % 8) + 1}`)
  await expect(link).toBeVisible()

  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size)
    const hidden = (selector: string) =>
      page.locator(selector).evaluate((box) => box.scrollHeight - box.clientHeight)
    expect([await hidden('html'), await hidden('.mm-rows')]).toEqual([0, 0])
  }

  const played = await playedRows(page).count()
  const worker = page.waitForEvent('worker')
  await link.press('Enter')
  await worker
  const rows = page.getByRole('listitem')
  await expect(page.getByText(`out of ${played}`)).toBeVisible()
  await expect(rows.nth(0)).toContainText(/262,144 codes.*an estimate/)
  await expect(rows.nth(1)).toContainText(/Wasted.*row 1 had ruled it out/)
  await expect(page.getByRole('table').getByRole('row')).toHaveCount(played + 1)
  await page.reload()
  await expect(rows.nth(1)).toContainText('Wasted')
})

test('before any game, the coach reviews an example', async ({ page }) => {
  await page.goto('./#/coach')
  await expect(page.getByText('An example game')).toBeVisible()
  await expect(page.getByText('out of 5')).toBeVisible()
  await expect(page.getByRole('listitem').nth(3)).toContainText(/Good probe.*worked out exactly/)
  await expectPresentable(page)
})

test('the codes still possible show during play, until they are turned off', async ({ page }) => {
  await page.goto('./#/coach')
  await page.getByRole('checkbox', { name: 'Show the codes still possible' }).check()
  await page.getByRole('link', { name: 'Play a game' }).click()
  await expect(page.getByText('120 codes still possible')).toBeVisible()
  // With location check, these two rows leave at most six codes of Easy, and cannot win.
  await typeGuess(page, '1122')
  await typeGuess(page, '3434')
  await expect(page.getByRole('listitem').first()).toBeVisible()
  await expectPresentable(page)

  await button(page, 'Hide the codes still possible').press('Enter')
  await expect(page.getByText('still possible')).toBeHidden()
  await typeGuess(page, '5555')
  await expect(playedRows(page)).toHaveCount(3)
})

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' })
  test('the review speaks French', async ({ page }) => {
    await page.goto('./#/coach')
    await expect(page.getByRole('listitem').nth(3)).toContainText('Bon test')
    await expect(page.getByRole('img', { name: /^rouge, rouge, bleu, bleu/ })).toBeVisible()
  })
})
