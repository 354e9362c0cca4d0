import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyPosition } from '../../bench/arbitraries.ts'
import { randomPosition } from '../../bench/positions.ts'
import { optimalTotals } from '../../bench/reference-totals.ts'
import { allCodes, candidatesOf, isOnly, partsOf } from '../../bench/textbook.ts'
import { defineRules, presets } from '../index.ts'
import { countCandidates, evaluate, findOptimal } from './index.ts'

/** Tries every guess at every node, with no bounds and no symmetry. */
function bruteForce(position) {
  const { rules } = position
  const guesses = allCodes(rules)
  const known = new Map()
  function least(candidates) {
    if (candidates.length === 1) return 1
    const key = candidates.join(' ')
    if (known.has(key)) return known.get(key)
    const totals = guesses
      .map((guess) => partsOf(candidates, guess, rules).filter((part) => !isOnly(part, guess)))
      .filter((parts) => parts[0].length < candidates.length)
      .map((parts) => parts.reduce((sum, part) => sum + least(part), candidates.length))
    return known.set(key, Math.min(...totals)).get(key)
  }
  return least(candidatesOf(position))
}

test.each(Object.entries(optimalTotals))(
  'finds the optimum of %s, and a solver that reaches it',
  (preset, total) => {
    const { totalGuesses, solver } = findOptimal(presets[preset])
    expect(totalGuesses).toBe(total)
    expect(evaluate(solver, presets[preset], { games: 'all' }).totalGuesses).toBe(total)
  },
)

test.each([
  { pegs: 2, colors: 6 },
  { pegs: 2, colors: 5, repeats: false, locationCheck: true },
  { pegs: 3, colors: 3 },
  { pegs: 3, colors: 4, locationCheck: true },
  { pegs: 3, colors: 4, repeats: false },
  { pegs: 5, colors: 2 },
])('agrees with brute force from the start of %j', (changes) => {
  const rules = defineRules(changes)
  expect(findOptimal(rules).totalGuesses).toBe(bruteForce({ rules, turns: [] }))
})

test('agrees with brute force after random turns, and counts only the guesses after them', () => {
  const positions = anyPosition(256, 1, 3).filter((position) => countCandidates(position).count <= 18)
  fc.assert(
    fc.property(positions, (position) => {
      expect(findOptimal(position.rules, position.turns).totalGuesses).toBe(bruteForce(position))
    }),
  )
})

test('its solver also plays off its own line, and under other rules', () => {
  const { solver } = findOptimal(presets.easy)
  expect(solver.nextGuess(randomPosition(presets.easy, 1, 1))).toHaveLength(4)
  const rules = defineRules({ pegs: 3, colors: 4 })
  expect(evaluate(solver, rules, { games: 'all' }).totalGuesses).toBe(findOptimal(rules).totalGuesses)
})

test('solves a few candidates on the largest rules', () => {
  const position = {
    rules: defineRules({ pegs: 8, colors: 10, locationCheck: true }),
    turns: [
      {
        guess: Array(8).fill(0),
        feedback: { exact: 7, misplaced: 0, marks: [...Array(7).fill('exact'), 'absent'] },
      },
    ],
  }
  // Only the last peg is open, with nine colors. One probe tests eight of them and so tells all nine
  // apart: two guesses each. A candidate would win once, but test only one color.
  expect(countCandidates(position).count).toBe(9)
  expect(findOptimal(position.rules, position.turns).totalGuesses).toBe(18)
})

test.each([
  ['too-large', presets.hard, []],
  ['too-large', defineRules({ pegs: 8, colors: 10 }), []],
  ['game-over', presets.classic, [{ guess: [0, 0, 0, 0], feedback: { exact: 4, misplaced: 0 } }]],
  ['contradiction', presets.classic, [{ guess: [0, 0, 0, 0], feedback: { exact: 0, misplaced: 1 } }]],
  ['invalid-rules', { pegs: 4 }, []],
])('refuses with %s', (reason, rules, turns) => {
  expect(() => findOptimal(rules, turns)).toThrow(expect.objectContaining({ reason }))
})
