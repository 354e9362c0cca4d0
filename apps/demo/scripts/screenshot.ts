// Takes the README's picture: three phones, each in the middle of a real game.
import { button, message, openGame, PHONE, typeGuess } from '../browser/player.ts'
import { launchBuiltDemo } from './built-demo.ts'

const SCENES = [
  { level: 'Easy', colorScheme: 'light', guesses: ['1122', '3344', '5513'], typed: '25' },
  {
    level: 'Extreme',
    colorScheme: 'dark',
    guesses: ['112233', '445566', '778812', '345678', '815274'],
    typed: '',
  },
  { level: 'Hard', colorScheme: 'light', guesses: ['11234', '56678', '32157', '84462'], typed: '731' },
] as const

const { browser, address, close } = await launchBuiltDemo()
let phones = ''
for (const { level, colorScheme, guesses, typed } of SCENES) {
  const page = await browser.newPage({
    viewport: PHONE,
    colorScheme,
    reducedMotion: 'reduce',
    locale: 'en-US',
  })
  await openGame(page, address)
  await button(page, level).click()
  for (const guess of guesses) await typeGuess(page, guess)
  await page.keyboard.type(typed)
  if (!typed) {
    await button(page, 'Hint').click()
    await message(page).getByText('possible').waitFor()
  }
  await page.getByText('Mastermind').first().hover()
  await page.evaluate(() => (document.activeElement as HTMLElement).blur())
  const picture = (await page.screenshot()).toString('base64')
  phones += `<img src="data:image/png;base64,${picture}" style="border-radius:20px;border:1px solid #8886">`
}

const sheet = await browser.newPage()
await sheet.setContent(`<div style="display:inline-flex;gap:24px;width:max-content">${phones}</div>`)
await sheet
  .locator('div')
  .screenshot({ path: `${import.meta.dirname}/../../../docs/screenshot.png`, omitBackground: true })
await close()
