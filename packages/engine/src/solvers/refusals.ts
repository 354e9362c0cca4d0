// What solvers refuse, and how a solver's own failure is reported. Each error names the solver
// and the position.
import { checkCode } from '../code.ts'
import { describe, type ErrorReason, MastermindError } from '../error.ts'
import { formatCode } from '../notation.ts'
import type { Code, Position, Turn } from '../types.ts'

const TURNS_SHOWN = 8

function describeTurn({ guess, feedback }: Turn): string {
  const pins = feedback.marks?.join(' ') ?? `${feedback.exact} exact, ${feedback.misplaced} misplaced`
  return `${formatCode(guess)} (${pins})`
}

function describePosition({ turns }: Position): string {
  if (turns.length === 0) return 'on the first guess'
  const more = turns.length > TURNS_SHOWN ? ` and ${turns.length - TURNS_SHOWN} more` : ''
  return `after ${turns.slice(0, TURNS_SHOWN).map(describeTurn).join(', ')}${more}`
}

function refusal(reason: ErrorReason, solver: string, position: Position, cause: string, details?: object) {
  const message = `Solver ${solver} stopped ${describePosition(position)}: ${cause}`
  return new MastermindError(reason, message, { solver, position, ...details })
}

export const contradiction = (solver: string, position: Position): MastermindError =>
  refusal('contradiction', solver, position, 'no secret fits these turns.')

export function checkUnsolved(solver: string, position: Position): void {
  if (position.turns.some((turn) => turn.feedback.exact === position.rules.pegs)) {
    throw refusal('game-over', solver, position, 'the secret is already found.', { status: 'won' })
  }
}

export const notConverging = (solver: string, position: Position): MastermindError =>
  refusal(
    'solver-failed',
    solver,
    position,
    `it has not found the secret in ${position.turns.length} guesses.`,
    {
      problem: 'not-converging',
    },
  )

/** Runs code that is not the engine's, and returns a copy of its guess if that is legal. */
export function guardGuess(solver: string, position: Position, play: () => Code): Code {
  const failure = (problem: string, cause: string) =>
    refusal('solver-failed', solver, position, cause, { problem })
  let guess: Code
  try {
    guess = play()
  } catch (error) {
    // The engine's own refusals already say who and where.
    if (error instanceof MastermindError && 'solver' in error.details) throw error
    const cause = error instanceof Error ? `${error.name}: ${error.message}` : describe(error)
    throw Object.assign(failure('threw', `it threw ${cause}`), { cause: error })
  }
  if (guess instanceof Promise) {
    // Its outcome is of no use, and a rejection left unhandled would end a Node process.
    guess.catch(() => {})
    throw failure('illegal-code', 'it returned a promise, but a code is needed at once.')
  }
  try {
    checkCode(guess, position.rules)
  } catch (error) {
    throw failure('illegal-code', `it returned an illegal code. ${(error as Error).message}`)
  }
  return [...guess]
}

export function tooLarge(solver: string, what: string, limit: number, size: number, advice: string) {
  const message = `${solver} takes at most ${limit} ${what}; got ${size}. ${advice}`
  return new MastermindError('too-large', message, { solver, limit, size })
}

export function invalidOption(option: string, expected: string, value: unknown): MastermindError {
  const got = describe(value)
  return new MastermindError('invalid-option', `${option} must be ${expected}; got ${got}.`, { option, got })
}

export function checkEffort(effort = 1): number {
  if (Number.isFinite(effort) && effort > 0) return effort
  throw invalidOption('effort', 'a finite number above 0', effort)
}
