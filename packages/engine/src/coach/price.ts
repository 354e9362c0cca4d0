// The price of a guess is the expected number of guesses that it loses against the best one.
import { MastermindError } from '../error.ts'
import { findOptimal } from '../solvers/index.ts'
import type { Code, Position, Rules } from '../types.ts'
import { meanOver, type Part } from './parts.ts'

/** Up to this many candidates, the exact search is quick. The more guesses it must weigh, the fewer. */
const exactLimit = ({ pegs, colors }: Rules) => (colors ** pegs <= 7 ** 4 ? 300 : 30)

/** Solves the position, and each part, to the end. Gives nothing where that is too much work. */
export function exactPrice(
  { rules, turns }: Position,
  count: number,
  guess: Code,
  parts: readonly Part[],
): number | undefined {
  if (count > exactLimit(rules)) return undefined
  try {
    const least = findOptimal(rules, turns).totalGuesses
    let total = count
    for (const { feedback, wins } of parts) {
      if (!wins) total += findOptimal(rules, [...turns, { guess, feedback }]).totalGuesses
    }
    return (total - least) / count
  } catch (error) {
    if (error instanceof MastermindError && error.reason === 'too-large') return undefined
    throw error
  }
}

/**
 * About how many guesses good play needs for `count` candidates: 2 - 1/count while one guess can
 * tell them all apart, then one more for each `bits` of information, which a good guess yields.
 */
function guessesFor(count: number, { pegs, locationCheck }: Rules): number {
  const bits = locationCheck ? 1.5 * pegs : Math.min(3.5, pegs)
  return 2 - 1 / count + Math.max(0, Math.log2(count / 6)) / bits
}

/** Compares two guesses by the sizes of their parts alone. */
export function estimatePrice(
  rules: Rules,
  count: number,
  parts: readonly Part[],
  machineParts: readonly Part[],
): number {
  const guessesAfter = ({ share, wins }: Part) => (wins ? 0 : guessesFor(share * count, rules))
  return Math.max(0, meanOver(parts, guessesAfter) - meanOver(machineParts, guessesAfter))
}
