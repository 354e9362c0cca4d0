import { listCandidates } from '@mm/engine/solvers'
import { serveSolver } from '@mm/react/worker'

// Plays the candidate with the most different colors.
serveSolver({
  nextGuess: (position) =>
    listCandidates(position, { limit: 2000 }).reduce((best, code) =>
      new Set(code).size > new Set(best).size ? code : best,
    ),
})
