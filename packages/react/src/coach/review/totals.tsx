import type { TurnReview } from '@mm/engine/coach'
import type { CoachMessages } from '../messages/types.ts'
import { luckLevel } from './verdict.ts'

/** Skill and luck over the whole game. */
export function Totals({ reviews, text }: { reviews: readonly TurnReview[]; text: CoachMessages }) {
  const guesses = reviews.reduce((sum, { price }) => sum + price.guesses, 0)
  const exact = reviews.every(({ price }) => price.exact)
  return (
    <dl className="mm-totals">
      <div>
        <dt>{text.skill}</dt>
        <dd>{text.totalPrice({ guesses, exact })}</dd>
      </div>
      <div>
        <dt>{text.luck}</dt>
        <dd>{text.luckLevels[luckLevel(reviews.map(({ luck }) => luck))]}</dd>
      </div>
    </dl>
  )
}
