import type { TurnReview } from '@mm/engine/coach'

export const isStrong = ({ grade }: TurnReview): boolean => grade === 'best' || grade === 'good'

/** A strong guess that could not be the secret is a good probe, not a mistake. */
export const verdictOf = (review: TurnReview): TurnReview['grade'] | 'probe' =>
  isStrong(review) && review.ruledOutBy !== null ? 'probe' : review.grade

/** Luck averages one half. A mean over several rows strays less from that, so less counts as lucky. */
export function luckLevel(lucks: readonly number[]): 'bad' | 'even' | 'good' {
  const excess = lucks.reduce((sum, luck) => sum + luck - 0.5, 0) / Math.sqrt(lucks.length)
  return excess > 0.24 ? 'good' : excess < -0.24 ? 'bad' : 'even'
}
