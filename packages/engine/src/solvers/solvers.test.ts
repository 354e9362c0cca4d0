import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyPosition } from '../../bench/arbitraries.ts'
import { referenceTotals } from '../../bench/reference-totals.ts'
import { allCodes, candidatesOf, chooseGuess, measures } from '../../bench/textbook.ts'
import { createGame, defineRules, playGuess, presets } from '../index.ts'
import { evaluate, solvers } from './index.ts'

const quickRows = ['easy', 'normal', 'classic', 'fourOfSeven'].flatMap((preset) =>
  Object.entries(referenceTotals[preset]).map(([solver, expected]) => [solver, preset, expected]),
)

test.each(quickRows)('%s gives the reference total on %s', (solver, preset, expected) => {
  const { totalGuesses, worst } = evaluate(solvers[solver], presets[preset], { games: 'all' })
  expect([totalGuesses, worst]).toEqual(expected)
})

test.each(Object.keys(measures))('%s plays what weighing every guess plainly gives', (strategy) => {
  fc.assert(
    fc.property(anyPosition(750), (position) => {
      const { rules } = position
      const expected = chooseGuess(strategy, candidatesOf(position), allCodes(rules), rules)
      expect(solvers[strategy].nextGuess(position)).toEqual(expected)
    }),
    { numRuns: 80 },
  )
})

test('randomConsistent can play each candidate, by the random that it is given', () => {
  const { rules, turns } = playGuess(createGame(presets.easy, { secret: [1, 0, 3, 2] }), [0, 1, 2, 3])
  const candidates = candidatesOf({ rules, turns })
  const played = candidates.map((_, index) =>
    solvers.randomConsistent.nextGuess({ rules, turns }, { random: () => (index + 0.5) / candidates.length }),
  )
  expect(played).toEqual(candidates)
  expect(() => solvers.randomConsistent.nextGuess({ rules, turns }, { random: () => 1 })).toThrow(
    /from 0 up to 1/,
  )
})

const largest = defineRules({ pegs: 8, colors: 10 })

test.each(Object.keys(measures))('%s refuses rules that are too large, naming the limit', (name) => {
  expect(() => solvers[name].nextGuess({ rules: largest, turns: [] })).toThrow(
    expect.objectContaining({ reason: 'too-large', details: { solver: name, limit: 2 ** 21, size: 1e8 } }),
  )
})

test.each(['firstConsistent', 'randomConsistent'])('%s finishes a game on the largest rules', (name) => {
  expect(evaluate(solvers[name], largest, { games: 1 }).worst).toBeLessThan(25)
})

describe.each(Object.keys(solvers))('%s', (name) => {
  const rules = presets.classic
  const turn = (exact) => ({ guess: [0, 0, 0, 0], feedback: { exact, misplaced: 0 } })

  test('refuses turns that no secret fits, naming itself and the position', () => {
    const position = { rules, turns: [turn(1), turn(2)] }
    expect(() => solvers[name].nextGuess(position)).toThrow(
      expect.objectContaining({
        reason: 'contradiction',
        message: `Solver ${name} stopped after 1111 (1 exact, 0 misplaced), 1111 (2 exact, 0 misplaced): no secret fits these turns.`,
        details: { solver: name, position },
      }),
    )
  })

  test('refuses a solved game, and keeps its secret out of the error', () => {
    const game = playGuess(createGame(rules, { secret: [0, 0, 0, 0] }), [0, 0, 0, 0])
    const details = { solver: name, position: { rules, turns: [turn(4)] }, status: 'won' }
    expect(() => solvers[name].nextGuess(game)).toThrow(
      expect.objectContaining({ reason: 'game-over', details }),
    )
  })

  test('refuses bad input', () => {
    expect(() => solvers[name].nextGuess(null)).toThrow(/A position is/)
    expect(() => solvers[name].nextGuess({ rules, turns: [] }, { effort: 0 })).toThrow(/effort must be/)
  })

  test('plays on past the last row', () => {
    const turns = Array.from({ length: 40 }, () => turn(1))
    expect(solvers[name].nextGuess({ rules, turns })).toHaveLength(4)
  })
})
