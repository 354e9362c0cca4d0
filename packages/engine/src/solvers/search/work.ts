// Searches are limited by counted work and never by the clock, so that a position gets the same
// answer on every machine. These are the rough prices of their steps, in kernel scores.
import type { Rules } from '../../types.ts'

/** Scoring one code outside the kernel. */
export const SCALAR_SCORE = 100

export const workToClassify = (candidates: number): number => 400 + 8 * candidates

export function workToWeigh(candidates: number, arrangements: number, rules: Rules): number {
  const lanes = Math.ceil(arrangements / 16) * 16
  // With location check, large classes fall back on one lane at a time.
  const rate = !rules.locationCheck ? 1 : candidates < 64 ? 2 : 8
  return workToClassify(candidates) + lanes * (candidates + 16) * rate
}
