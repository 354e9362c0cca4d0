// How long the coach takes over a whole game of Extreme, from opening its page, with a cold worker.
import { type Code, createGame, type Game, playGuess, presets } from '@mm/engine'
import { solvers } from '@mm/engine/solvers'
import type { Browser } from '@playwright/test'

const SEEDS = [0, 1, 2, 3, 4]
const rules = presets.extreme

const PLAYERS: Record<string, (game: Game, seed: number) => Code> = {
  'lowest candidate': ({ turns }) => solvers.firstConsistent.nextGuess({ rules, turns }),
  'random guesses': ({ turns }, seed) => createGame(rules, { seed: `${seed}/${turns.length}` }).secret,
  'one color a row': ({ turns }) => Array<number>(rules.pegs).fill(turns.length % rules.colors),
}

async function timeReview(browser: Browser, address: string, { turns }: Game): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: 'block' })
  await page.goto(address)
  const stored = JSON.stringify({ version: 1, data: { rules, turns } })
  await page.evaluate((text) => localStorage.setItem('mastermind:review', text), stored)
  await page.reload()
  const ms = await page.evaluate<number>(`new Promise((resolve) => {
    const start = performance.now()
    location.hash = '/coach'
    setInterval(() => document.querySelector('.mm-review[data-state=done]') && resolve(performance.now() - start), 20)
  })`)
  await page.close()
  return ms
}

export async function reviewTimes(browser: Browser, address: string) {
  const rows: Record<string, object> = {}
  for (const [name, nextGuess] of Object.entries(PLAYERS)) {
    const times: number[] = []
    for (const seed of SEEDS) {
      let game = createGame(rules, { seed })
      while (game.status === 'playing') game = playGuess(game, nextGuess(game, seed))
      times.push(Math.round(await timeReview(browser, address, game)))
    }
    times.sort((a, b) => a - b)
    rows[name] = { median: `${times[2]} ms`, slowest: `${times.at(-1)} ms` }
  }
  return rows
}
