import type { Mark, Rules } from '@mm/engine'
import type { TurnReview } from '@mm/engine/coach'

type Count = TurnReview['before']

/** The coach's words. Colors and pins are named by the provider's `messages`. Rows arrive counted from 1. */
export interface CoachMessages {
  /** A number of candidates, alone. */
  count: (count: Count) => string
  /** The same, as "46 codes still possible". */
  possible: (count: Count) => string
  row: (row: number) => string
  tryAgain: string

  reviewing: (done: number, rows: number) => string
  reviewFailed: string
  nothingToReview: string
  summary: (strong: number, rows: number) => string
  skill: string
  totalPrice: (price: TurnReview['price']) => string
  luck: string
  /** Unlucky, neither and lucky. */
  luckLevels: Record<'bad' | 'even' | 'good', string>
  chart: string
  /** Under the chart's first bar. */
  start: string
  grades: Record<TurnReview['grade'] | 'probe', string>
  narrowed: (before: Count, after: Count) => string
  found: (before: Count) => string
  price: (price: TurnReview['price']) => string
  wasted: string
  averageLeft: (average: number) => string
  ruledOutByRow: (row: number) => string
  ruledOutByRepeats: string
  goodProbe: string
  machineChoice: string
  sameAsMachine: string

  thinkOfSecret: (rules: Rules) => string
  machineFailed: string
  machineGuess: (row: number) => string
  ownGuess: (row: number) => string
  pinMeanings: Record<Mark, string>
  confirmPins: string
  impossiblePins: string
  changeGuess: string
  useGuess: string
  cancel: string
  takeBack: string
  secretFound: (rows: number) => string
  secretKept: string
  contradiction: string
  findMistake: string
  realSecret: string
  checkPins: string
  noRepeats: string
  yourSecret: string
  misscored: (rows: readonly number[]) => string
  pinsGiven: string
  pinsDue: string
  changeSecret: string
  fixPins: string
}
