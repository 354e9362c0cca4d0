import { checkSecret } from '../code.ts'
import { sameFeedback } from '../feedback.ts'
import { checkPosition } from '../position.ts'
import { score } from '../score.ts'
import type { Code, Feedback, Position } from '../types.ts'

export interface MisscoredRow {
  /** Counted from 0. */
  readonly row: number
  /** The feedback that this row should have had. */
  readonly feedback: Feedback
}

/** The rows whose feedback is not what `secret` gives. */
export function findMisscoredRows(position: Position, secret: Code): MisscoredRow[] {
  const { rules, turns } = checkPosition(position)
  checkSecret(secret, rules)
  return turns
    .map(({ guess }, row) => ({ row, feedback: score(secret, guess, rules) }))
    .filter(({ row, feedback }) => !sameFeedback(feedback, turns[row]!.feedback))
}
