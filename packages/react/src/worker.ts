// A pair of helpers that put a host's solver in a worker of its own. Neither imports React.
import type { Code, Position } from '@mm/engine'
import { createChannel } from './machine/channel.ts'
import { serve } from './machine/serve.ts'
import type { AsyncSolver } from './machine/types.ts'

/** Call this in the worker. */
export function serveSolver(solver: AsyncSolver): void {
  // Cancelling ends the whole worker, so the signal in here never aborts.
  const { signal } = new AbortController()
  serve({ nextGuess: (position: Position, effort: number) => solver.nextGuess(position, { effort, signal }) })
}

/** Call this on the page, and pass the result as `solver`. Workers start on demand and end by themselves. */
export function workerSolver(createWorker: () => Worker, name?: string): AsyncSolver {
  const call = createChannel(createWorker)
  return {
    name,
    nextGuess: (position, { effort, signal }) =>
      call('nextGuess', [position, effort], signal) as Promise<Code>,
  }
}
