import type { Mark } from '@mm/engine'
import type { GameState, PlayedTurn } from '@mm/react'

// Squares, in the colors that word games have taught everyone. Discs would read as pegs.
const SQUARES: Record<Mark, string> = { exact: '🟩', misplaced: '🟨', absent: '⬜' }
const CHOSEN_BY = { player: '', hint: ' 💡', machine: ' 🤖' }

function rowOf({ guess, feedback: { exact, misplaced, marks }, by }: PlayedTurn): string {
  const grouped = guess.map((_, at) =>
    at < exact ? 'exact' : at < exact + misplaced ? 'misplaced' : 'absent',
  )
  return (marks ?? grouped).map((mark) => SQUARES[mark]).join('') + CHOSEN_BY[by]
}

type Finished = Pick<GameState, 'rules' | 'turns' | 'status' | 'assisted'>

/** The score and the pins. No peg's color goes in, so it tells nothing of the secret. */
export function emojiResult(title: string, { rules, turns, status, assisted }: Finished): string {
  const score = `${status === 'won' ? turns.length : 'X'}/${rules.rows}`
  const help = status === 'solved' ? CHOSEN_BY.machine : assisted ? CHOSEN_BY.hint : ''
  return [`${title} · ${score}${help}`, ...turns.map(rowOf)].join('\n')
}
