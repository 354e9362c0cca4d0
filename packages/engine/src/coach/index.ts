export { findMisscoredRows, type MisscoredRow } from './misscored.ts'
export { reviewTurn, type TurnReview } from './review.ts'
