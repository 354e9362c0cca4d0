// Generators that the solvers' property tests share.
import fc from 'fast-check'
import { randomPosition } from './positions.ts'
import { defineRules, type Position, type Rules } from '../src/index.ts'

/** Any rules with at most this many guesses. */
export const anyRules = (maxGuesses: number): fc.Arbitrary<Rules> =>
  fc
    .record({
      pegs: fc.integer({ min: 2, max: 8 }),
      colors: fc.integer({ min: 2, max: 10 }),
      repeats: fc.boolean(),
      locationCheck: fc.boolean(),
    })
    .filter(({ pegs, colors, repeats }) => colors ** pegs <= maxGuesses && (repeats || colors >= pegs))
    .map(defineRules)

/** A position after some random wrong guesses. */
export const anyPosition = (maxGuesses: number, minTurns = 0, maxTurns = 4): fc.Arbitrary<Position> =>
  fc
    .tuple(anyRules(maxGuesses), fc.integer({ min: minTurns, max: maxTurns }), fc.nat())
    .map(([rules, turns, seed]) => randomPosition(rules, turns, seed))
