import { type Position, type Rules, score, type Turn } from '../src/index.ts'
import { createRandom, drawSecret } from '../src/random.ts'

/** What a careless player leaves: this many random guesses, all wrong, at a random secret. */
export function randomPosition(rules: Rules, guesses: number, seed: number | string): Position {
  const random = createRandom(seed)
  const secret = drawSecret(rules, random)
  const turns: Turn[] = []
  while (turns.length < guesses) {
    const guess = drawSecret({ ...rules, repeats: true }, random)
    const feedback = score(secret, guess, rules)
    if (feedback.exact < rules.pegs) turns.push({ guess, feedback })
  }
  return { rules, turns }
}
