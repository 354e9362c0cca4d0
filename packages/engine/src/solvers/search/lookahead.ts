// Rollout search. A quick estimate shortlists the guesses; each is then played out against every
// candidate, with the estimate choosing all later guesses, and the lowest real total wins.
import type { Packed } from '../codes/packed.ts'
import { split } from '../codes/split.ts'
import { cheapCandidate, triesAll } from './among-candidates.ts'
import { GUESS, likelyGuesses } from './criteria.ts'
import { createMemo } from './memo.ts'
import type { Node, Search } from './node.ts'
import { type Priced, rankGuesses } from './rank.ts'
import { SCALAR_SCORE } from './work.ts'

/** How far a search goes. */
export interface Reach {
  /** No play-out is begun that is likely to take the search's work past this. */
  readonly work: number
  /** The most guesses to play out. */
  readonly width: number
  /** Work for the shortlist. */
  readonly shortlistWork: number
  /** About how many guesses are weighed at each node of a play-out. */
  readonly breadth: number
}

/** More candidates than this tell the estimate little more, so it sees a sample. */
const SAMPLE = 2048

/** Evenly spread by the golden ratio, which no pattern in a sorted list lines up with. */
function sampleOf(codes: readonly Packed[], size: number): readonly Packed[] {
  if (codes.length <= size) return codes
  const step = codes.length / size
  return Array.from({ length: size }, (_, index) => {
    return codes[Math.floor((index + ((index * 0.6180339887498949) % 1)) * step)]!
  })
}

/** The `count` guesses that look best, best first. It is never empty, and each guess makes progress. */
function shortlist(search: Search, node: Node, count: number, budget: number): Priced[] {
  const candidate = cheapCandidate(search, node, likelyGuesses)
  const enough = triesAll(node) ? GUESS : 0
  if (candidate.cost <= enough) return [candidate]
  const below =
    count === 1 ? candidate.cost : likelyGuesses.costs(node.candidates.length)[node.candidates.length]!
  const ranked = rankGuesses(search, node, likelyGuesses, { count, below, enough, budget })
  return ranked[0] && ranked[0].cost <= candidate.cost ? ranked : [candidate, ...ranked]
}

export function lookAhead(search: Search, root: Node, reach: Reach): Packed {
  const { rules } = search
  const remember = createMemo<number>()
  const size = root.candidates.length

  function partsAfter(node: Node, guess: Packed): Packed[][] {
    search.work += SCALAR_SCORE * (2 * node.candidates.length + 20)
    return split(node.candidates, guess, rules)
  }

  /** The total of guesses that the estimate needs from here. */
  function playOut(candidates: readonly Packed[], guesses: readonly Packed[]): number {
    if (candidates.length <= 2) return 2 * candidates.length - 1
    return remember(candidates, () => {
      const node = { candidates, guesses }
      const { guess } = shortlist(search, node, 1, reach.breadth * (candidates.length + 16))[0]!
      const later = [...guesses, guess]
      return partsAfter(node, guess).reduce((sum, part) => sum + playOut(part, later), candidates.length)
    })
  }

  const canPlayOut = size * reach.breadth * 4 < reach.work
  const seen = canPlayOut ? root : { ...root, candidates: sampleOf(root.candidates, SAMPLE) }
  const listed = shortlist(search, seen, canPlayOut ? 4 * reach.width : 1, reach.shortlistWork)
  if (listed.length === 1 || !canPlayOut) return listed[0]!.guess

  let best = { guess: listed[0]!.guess, total: Infinity }
  const tried = new Set<string>()
  const workBefore = search.work
  for (const { guess } of listed) {
    const average = tried.size === 0 ? 0 : (search.work - workBefore) / tried.size
    if (tried.size === reach.width || search.work + average > reach.work) break
    const parts = partsAfter(root, guess).sort((a, b) => b.length - a.length)
    // Large sets that split into the same sizes are mirror images; small ones may do so by chance.
    const likeness = size > 60 ? parts.map((part) => part.length).join() : parts.join(';')
    if (tried.has(likeness)) continue
    tried.add(likeness)

    const guesses = [...root.guesses, guess]
    let total = parts.reduce((sum, part) => sum + 2 * part.length - 1, size)
    for (const part of parts) {
      if (total < best.total) total += playOut(part, guesses) - (2 * part.length - 1)
    }
    if (total < best.total) best = { guess, total }
  }
  return best.guess
}
