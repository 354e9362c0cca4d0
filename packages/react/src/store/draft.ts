// Edits of the row being composed, as pure functions from the state to its changes.
import type { Code, Rules } from '@mm/engine'
import { checkIndex, refuse } from './refuse.ts'
import type { Draft, GameFacts } from './types.ts'

export type Edit = Partial<Pick<GameFacts, 'draft' | 'cursor'>>

export const isComplete = (draft: Draft): draft is Code => !draft.includes(null)

export const sameRow = (a: Draft, b: Draft | undefined): boolean => a.join() === b?.join()

export const emptyDraft = (rules: Rules): Draft => Array<null>(rules.pegs).fill(null)

function nextEmptyHole(draft: Draft, from = 0): number | null {
  if (isComplete(draft)) return null
  return draft.indexOf(null, draft.includes(null, from) ? from : 0)
}

export function replace({ pegs, colors }: Rules, draft: Draft): Required<Edit> {
  if (!Array.isArray(draft) || draft.length !== pegs)
    refuse(`draft must be a list of ${pegs} colors or nulls.`)
  const copy = [...(draft as Draft)]
  for (const color of copy) if (color !== null) checkIndex('color', color, colors)
  return { draft: copy, cursor: nextEmptyHole(copy) }
}

export function select({ rules }: GameFacts, hole: number): Edit {
  checkIndex('hole', hole, rules.pegs)
  return { cursor: hole }
}

export function place({ rules, draft, cursor }: GameFacts, color: number, hole = cursor): Edit {
  checkIndex('color', color, rules.colors)
  if (hole === null) return {}
  checkIndex('hole', hole, rules.pegs)
  const next = draft.with(hole, color)
  // Typing over a full row walks along it.
  const overwriting = isComplete(draft) && hole === cursor && hole + 1 < rules.pegs
  return { draft: next, cursor: overwriting ? hole + 1 : nextEmptyHole(next, hole) }
}

export function remove(state: GameFacts, hole?: number): Edit {
  const { draft, cursor } = state
  const target = hole ?? draft.findLastIndex((color, at) => color !== null && at <= (cursor ?? at))
  if (hole === undefined && target < 0) return {}
  return { ...select(state, target), draft: draft.with(target, null) }
}

export function swap({ rules, draft }: GameFacts, from: number, to: number): Edit {
  for (const hole of [from, to]) checkIndex('hole', hole, rules.pegs)
  return replace(rules, draft.with(to, draft[from]!).with(from, draft[to]!))
}

export function copy({ rules, turns }: GameFacts, row: number): Edit {
  if (!turns.length) refuse('No row has been played yet.')
  checkIndex('row', row, turns.length)
  return replace(rules, turns[row]!.guess)
}

export const canEdit = ({ status, activity }: GameFacts): boolean =>
  status === 'playing' && (activity === 'idle' || activity === 'hinting')
