import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { run } from './run.ts'

const folder = mkdtempSync(join(tmpdir(), 'mm-evaluate-'))
afterAll(() => rmSync(folder, { recursive: true }))

function moduleWith(name, source) {
  writeFileSync(join(folder, name), source)
  return join(folder, name)
}

async function command(line, extra = [], isTTY = false) {
  const seen = { stdout: '', stderr: '' }
  const output = (name) => ({ isTTY, write: (text) => (seen[name] += text) })
  const code = await run([...line.split(' '), ...extra], output('stdout'), output('stderr'))
  return { code, ...seen }
}

test('prints a column for each solver', async () => {
  const { code, stdout, stderr } = await command(
    '--rules classic --solver minimax --solver mostParts --games all',
  )
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  for (const row of [
    /minimax +mostParts/,
    /total guesses +5801 +5668/,
    /worst case +5 +6/,
    /won in 6 +0 +7/,
  ]) {
    expect(stdout).toMatch(row)
  }
})

test('builds rules from options, takes -1 for all, and prints JSON', async () => {
  const { stdout } = await command('--pegs 4 --colors 5 --no-repeats --location-check --games -1 --json')
  expect(JSON.parse(stdout)).toMatchObject({
    rules: { pegs: 4, colors: 5, repeats: false, locationCheck: true },
    games: 'all',
    results: [{ solver: 'best', games: 120, totalGuesses: 324 }],
  })
})

test('the seed chooses the secrets', async () => {
  const histogram = async (seed) =>
    JSON.parse((await command(`--solver firstConsistent --games 90 --json --seed ${seed}`)).stdout).results[0]
      .histogram
  expect(await histogram('a')).toEqual(await histogram('a'))
  expect(await histogram('a')).not.toEqual(await histogram('b'))
})

test('loads a solver and a brain from modules', async () => {
  const example = (name) => ['--solver', join(import.meta.dirname, '../../examples', name)]
  const { stdout } = await command('--games 5', [
    ...example('most-colors.ts'),
    ...example('backtracking-brain.ts'),
  ])
  expect(stdout).toMatch(/mostColors +BacktrackingBrain/)
})

test('shows a progress bar on a terminal, and clears it', async () => {
  const { stdout, stderr } = await command('--rules easy', [], true)
  expect(stderr).toMatch(/best ░+ 1\/120/)
  expect(stderr.endsWith('\r\x1b[K')).toBe(true)
  expect(stdout).not.toContain('░')
})

test('--help lists every option', async () => {
  const { code, stdout } = await command('--help')
  expect(code).toBe(0)
  for (const flag of 'rules pegs colors no-repeats location-check solver games effort seed json'.split(' ')) {
    expect(stdout).toContain(`--${flag} `)
  }
})

test.each([
  ['--nope', "Unknown option '--nope'"],
  ['--rules toString', '--rules must be one of easy'],
  ['--pegs four', '--pegs must be a number'],
  ['--pegs 9', 'from 2 to 8'],
  ['--pegs 5 --colors 4 --no-repeats', 'at least 5 colors'],
  ['--games 0', 'games must be'],
  ['--effort -2', 'effort must be'],
  ['--pegs 8 --colors 10', 'at most 2097152 games'],
  ['--solver knuth', '--solver must be one of best'],
  ['--solver', 'must export one solver', moduleWith('empty.mjs', 'export const a = 1')],
  ['--solver', 'Could not load', moduleWith('broken.mjs', 'throw new Error("no")')],
  [
    '--solver',
    'Solver bad stopped on the first guess: it threw Error: a b (at bad.mjs:2)',
    moduleWith('bad.mjs', 'export function nextGuess() {\nthrow new Error("a\\nb") }'),
  ],
])('%s fails in one line: %s', async (line, message, ...extra) => {
  const { code, stdout, stderr } = await command(line, extra)
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
  expect(stderr).toMatch(/^mm-evaluate: .+\n$/)
  expect(stderr).toContain(message)
})
