// Puts the state of a game into words, for the eye and for screen readers alike.
import type { Code, Feedback } from '@mm/engine'
import { sameRow } from '../store/draft.ts'
import type { GameFacts, PlayedTurn } from '../store/types.ts'
import type { Messages } from './types.ts'

export const describeCode = (code: Code, messages: Messages, marks?: Feedback['marks']): string =>
  code
    .map((color, hole) => messages.colors[color] + (marks ? ` (${messages.marks[marks[hole]!]})` : ''))
    .join(', ')

export function describeTurn({ guess, feedback, by }: PlayedTurn, row: number, messages: Messages): string {
  const text = messages.playedRow(
    row + 1,
    describeCode(guess, messages, feedback.marks),
    messages.feedback(feedback),
  )
  return by === 'player' ? text : `${text} ${messages.chosenBy[by]}`
}

/** The one thing that the player most needs to know now, if there is any. */
export function describeNews(state: GameFacts, messages: Messages): string | undefined {
  const { status, turns, problem, activity, hint, draft } = state
  if (status !== 'playing') return status === 'lost' ? messages.lost : messages[status](turns.length)
  if (problem) {
    const { incompleteRow, refereeFailed, solverFailed } = messages
    return { 'incomplete-row': incompleteRow, referee: refereeFailed, solver: solverFailed }[problem.kind]
  }
  if (activity !== 'idle') return messages[activity === 'hinting' ? 'thinking' : activity]
  return hint && sameRow(draft, hint.guess) ? messages.explainHint(hint) : undefined
}

/** What a screen reader should say about a change of state. */
export function describeChange(state: GameFacts, before: GameFacts, messages: Messages): string {
  const { turns, draft, secret, rules } = state
  const news = describeNews(state, messages)
  if (state.gameNumber !== before.gameNumber)
    return `${messages.newGame}. ${news ?? messages.prompt(rules.pegs)}`

  const parts: (string | undefined)[] = []
  const played = turns !== before.turns
  if (played) parts.push(describeTurn(turns.at(-1)!, turns.length - 1, messages))
  else if (state.activity !== 'solving') {
    for (const [hole, color] of draft.entries()) {
      if (color !== before.draft[hole])
        parts.push(messages.hole(hole + 1, messages.colors[color ?? -1]) + '.')
    }
  }
  if (state.problem !== before.problem || news !== describeNews(before, messages)) parts.push(news)
  if (secret && !before.secret) parts.push(messages.secret(describeCode(secret, messages)))
  return parts.join(' ').trim()
}
