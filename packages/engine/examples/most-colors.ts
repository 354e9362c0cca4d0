// A solver is any object with `nextGuess`. This one plays the candidate with the most colors.
import type { Code } from '@mm/engine'
import { listCandidates, type Solver } from '@mm/engine/solvers'

const colorsIn = (code: Code) => new Set(code).size

const mostColors: Solver = {
  name: 'mostColors',
  deterministic: true,
  nextGuess(position) {
    const candidates = listCandidates(position, { limit: 1000 })
    return candidates.reduce((best, code) => (colorsIn(code) > colorsIn(best) ? code : best))
  },
}

export default mostColors
