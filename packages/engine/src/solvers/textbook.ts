// The published one-step strategies. Each weighs every legal guess; ties go to a candidate, and
// then to the lowest code.
import { filterCandidates } from './candidates/filter.ts'
import { countGuesses, MAX_LISTED } from './codes/space.ts'
import { defineSolver } from './define.ts'
import type { Criterion } from './kernel/kernel.ts'
import { tooLarge } from './refusals.ts'
import { cheapCandidate } from './search/among-candidates.ts'
import { nodeOf, startSearch } from './search/node.ts'
import { lowestCheapest } from './search/rank.ts'
import type { Solver } from './types.ts'

export function textbookSolver(name: string, criterion: Criterion): Solver {
  return defineSolver(name, true, (position) => {
    const size = countGuesses(position.rules)
    if (size > MAX_LISTED) throw tooLarge(name, 'possible guesses', MAX_LISTED, size, 'Use the solver best.')
    const candidates = filterCandidates(position)
    if (candidates.length <= 2) return candidates[0]

    const [search, node] = [startSearch(position.rules), nodeOf(position, candidates)]
    const start = cheapCandidate(search, node, criterion)
    return start.cost === 0 ? start.guess : lowestCheapest(search, node, criterion, start)
  })
}
