// The default solver. It plays from an opening book where there is one. Otherwise it searches:
// exactly if few candidates remain, and else by playing out a shortlist of guesses.
import type { Position, Rules } from '../types.ts'
import { lookUp } from './books/book.ts'
import { surveyCandidates } from './candidates/candidates.ts'
import type { Packed } from './codes/packed.ts'
import { countGuesses } from './codes/space.ts'
import { createExactSearch } from './search/exact.ts'
import { lookAhead } from './search/lookahead.ts'
import { type Node, nodeOf, type Search, startSearch } from './search/node.ts'

/** The work for one guess, at effort 1. */
const WORK = 150e6

/** An exact search is worth starting with up to this many candidates. */
export function fewCandidates(rules: Rules): number {
  const guesses = countGuesses(rules)
  if (guesses <= 2401) return 150
  return guesses <= 2 ** 21 ? 20 : 6
}

export function searchBest(search: Search, node: Node, effort: number): Packed {
  const work = WORK * effort
  if (node.candidates.length <= fewCandidates(search.rules)) {
    const proof = createExactSearch(search, work / 2)(node)
    if (proof.solved) return proof.guess
  }
  return lookAhead(search, node, {
    work,
    width: Math.ceil(16 * effort),
    shortlistWork: work / 3,
    breadth: 20_000,
  })
}

export function chooseBest(position: Position, effort: number): Packed | undefined {
  const booked = lookUp(position)
  if (booked !== undefined) return booked
  const { codes } = surveyCandidates(position)
  if (codes.length <= 2) return codes[0]
  return searchBest(startSearch(position.rules), nodeOf(position, codes), effort)
}
