// The least possible total of guesses over a set of candidates: depth-first branch and bound.
// A part is bounded first by its size, then by the best split that any guess makes of it, and only
// then solved. Guesses are tried in order of bound, symmetric ones are skipped, and whatever is
// proved about a set is remembered.
import type { Rules } from '../../types.ts'
import type { Packed } from '../codes/packed.ts'
import { split } from '../codes/split.ts'
import { cheapCandidate, triesAll } from './among-candidates.ts'
import { fewestGuesses } from './criteria.ts'
import { createMemo } from './memo.ts'
import type { Node, Search } from './node.ts'
import { rankGuesses } from './rank.ts'
import { createSymmetryTest } from './symmetry.ts'
import { SCALAR_SCORE } from './work.ts'

/** What is known of a set of candidates. */
export interface Proof {
  /** No strategy has a lower total. */
  least: number
  /** Is `least` reached, starting with `guess`? */
  solved: boolean
  guess: Packed
}

/** The most parts that a guess can leave, not counting the win. */
function mostBranches({ pegs, locationCheck }: Rules): number {
  if (!locationCheck) return (pegs * (pegs + 3)) / 2 - 1
  let marks = 1
  for (let peg = 0; peg < pegs; peg++) marks *= 3
  return marks - pegs - 1
}

/** Returns a function that solves a node, or leaves it unsolved once the search's work passes `maxWork`. */
export function createExactSearch(search: Search, maxWork = Infinity): (node: Node) => Proof {
  const { rules } = search
  const floor = fewestGuesses(mostBranches(rules))
  const remember = createMemo<Proof>()
  const symmetryTest = createSymmetryTest(rules)

  /** The bound from one guess ahead. Every candidate takes this guess, and all but one take another. */
  function firstProof(node: Node): Proof {
    const base = 2 * node.candidates.length - 1
    const candidate = cheapCandidate(search, node, floor)
    // Only a candidate can cost less than a probe that tells every candidate apart.
    const enough = triesAll(node) ? floor.probeCost : 0
    if (candidate.cost <= enough)
      return { least: base + candidate.cost, solved: true, guess: candidate.guess }
    const [best = candidate] = rankGuesses(search, node, floor, { count: 1, below: candidate.cost, enough })
    return { least: base + best.cost, solved: best.cost <= 1, guess: best.guess }
  }

  const proofOf = (node: Node) => remember(node.candidates, () => firstProof(node))

  /** The total when play starts with this guess, or any number from `limit` up if it is no less. */
  function totalAfter(node: Node, guess: Packed, limit: number): number {
    const size = node.candidates.length
    const parts = split(node.candidates, guess, rules)
    search.work += SCALAR_SCORE * (3 * size + 30)
    if (parts[0]!.length === size) return Infinity

    const costs = floor.costs(size)
    const leastBySize = (part: readonly Packed[]) => part.length + costs[part.length]!
    let total = parts.reduce((sum, part) => sum + leastBySize(part), size)
    const guesses = [...node.guesses, guess]
    const open: [Node, Proof][] = []
    for (const candidates of parts.filter((part) => part.length > 2).sort((a, b) => b.length - a.length)) {
      if (total >= limit || search.work > maxWork) return Infinity
      const child = { candidates, guesses }
      const proof = proofOf(child)
      total += proof.least - leastBySize(candidates)
      if (!proof.solved) open.push([child, proof])
    }
    for (const [child, proof] of open.reverse()) {
      if (total >= limit) break
      const others = total - proof.least
      improve(child, proof, limit - others)
      total = others + proof.least
    }
    return search.work > maxWork ? Infinity : total
  }

  /** Solves the node, or proves that it cannot be solved in less than `limit`. */
  function improve(node: Node, proof: Proof, limit: number): void {
    if (proof.solved || proof.least >= limit) return
    const base = 2 * node.candidates.length - 1
    const first = proof.guess
    let best = Math.min(limit, totalAfter(node, first, limit))

    if (best > proof.least && search.work <= maxWork) {
      const isLowest = symmetryTest(node.guesses)
      const tried = new Set([first])
      for (const { guess, cost } of rankGuesses(search, node, floor, {
        count: Infinity,
        below: best - base,
      })) {
        if (Math.max(base + cost, proof.least) >= best || search.work > maxWork) break
        if (tried.has(guess) || !isLowest(guess)) continue
        tried.add(guess)
        const total = totalAfter(node, guess, best)
        if (total < best) [best, proof.guess] = [total, guess]
      }
    }
    if (search.work > maxWork) return
    proof.least = best
    proof.solved = best < limit
  }

  return (node) => {
    const proof = proofOf(node)
    improve(node, proof, Infinity)
    return proof
  }
}
