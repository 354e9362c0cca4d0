import { checkPosition } from '../position.ts'
import type { Position } from '../types.ts'
import { type Packed, unpack } from './codes/packed.ts'
import { checkEffort, checkUnsolved, contradiction, invalidOption } from './refusals.ts'
import type { Solver, SolverOptions } from './types.ts'

/** Chooses a guess in a valid, unsolved position. Returns nothing if no secret fits it. */
type Choose = (position: Position, options: Required<SolverOptions>) => Packed | undefined

const builtIn = /* @__PURE__ */ new WeakSet<Solver>()

/** With one or two candidates left, every deterministic built-in solver plays them in order. */
export const isBuiltIn = (solver: Solver): boolean => builtIn.has(solver)

/** A built-in solver: `choose`, behind the checks that they all share. */
export function defineSolver(name: string, deterministic: boolean, choose: Choose): Solver {
  const solver = Object.freeze({
    name,
    deterministic,
    nextGuess(given: Position, options?: SolverOptions) {
      const position = checkPosition(given)
      const random = options?.random ?? Math.random
      if (typeof random !== 'function') throw invalidOption('random', 'a function', random)
      checkUnsolved(name, position)
      const guess = choose(position, { effort: checkEffort(options?.effort), random })
      if (guess === undefined) throw contradiction(name, position)
      return unpack(guess, position.rules.pegs)
    },
  })
  builtIn.add(solver)
  return solver
}
