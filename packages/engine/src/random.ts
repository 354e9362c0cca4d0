// Shared links and daily puzzles depend on every step here: a seed's secret must never change.
// The generator is Doty-Humphrey's sfc32, which needs only 32-bit integer arithmetic and so
// gives the same numbers on every platform.
import { describe, MastermindError } from './error.ts'
import type { Code, Rules } from './types.ts'

export type Seed = number | string

const RANGE = 2 ** 32
const WARM_UP_ROUNDS = 16

export function checkSeed(seed: Seed): string {
  if (typeof seed === 'string' || Number.isFinite(seed)) return String(seed)
  throw new MastermindError('invalid-seed', `A seed is a string or a finite number; got ${describe(seed)}.`)
}

/** Like `Math.random`, but repeatable. */
export function createRandom(seed: Seed): () => number {
  const text = checkSeed(seed)
  let [a, b, c, counter] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1]
  const next = () => {
    const result = (a + b + counter++) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + result) | 0
    return (result >>> 0) / RANGE
  }
  for (let index = 0; index < text.length; index++) {
    a = Math.imul(a ^ text.charCodeAt(index), 0x01000193)
    next()
  }
  for (let round = 0; round < WARM_UP_ROUNDS; round++) next()
  return next
}

/** Unpredictable, so that a server's earlier secrets tell nothing of the next. */
export const secureRandom = (): number => crypto.getRandomValues(new Uint32Array(1))[0]! / RANGE

function drawBelow(limit: number, random: () => number): number {
  // Redrawing past the last whole multiple keeps every value equally likely.
  for (;;) {
    const value = Math.floor(random() * RANGE)
    if (value < RANGE - (RANGE % limit)) return value % limit
  }
}

export function drawSecret({ pegs, colors, repeats }: Rules, random: () => number): Code {
  const bag = Array.from({ length: colors }, (_, color) => color)
  return Array.from({ length: pegs }, () => {
    const index = drawBelow(bag.length, random)
    return repeats ? index : bag.splice(index, 1)[0]!
  })
}

/** The rules are mixed in, so that one seed's secrets on two levels are unrelated. */
export function seededSecret(rules: Rules, seed: Seed): Code {
  return drawSecret(rules, createRandom([rules.pegs, rules.colors, rules.repeats, checkSeed(seed)].join()))
}
