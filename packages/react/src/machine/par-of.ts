import type { Rules } from '@mm/engine'
import { parTable } from './par-table.generated.ts'

/** The rules that par depends on: all but `rows`. */
export const parKey = ({ pegs, colors, repeats, locationCheck }: Rules): string =>
  [pegs, colors, repeats, locationCheck].join()

/** The default machine's average number of guesses. Known for every preset, with location check on or off. */
export const parOf = (rules: Rules): number | undefined => parTable[parKey(rules)]
