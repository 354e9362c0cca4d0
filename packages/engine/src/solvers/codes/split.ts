import type { Rules } from '../../types.ts'
import { KEY_LIMIT, keyOf, type Packed } from './packed.ts'

/** For each key, one more than the index of its part. All zero between calls. */
let slots: Uint16Array | undefined

/**
 * The parts into which a guess splits these codes: one for each feedback, in order of first member.
 * The guess itself is in none of them, because its game is over.
 */
export function split(codes: readonly Packed[], guess: Packed, rules: Rules): Packed[][] {
  slots ??= new Uint16Array(KEY_LIMIT)
  const parts: Packed[][] = []
  const keys: number[] = []
  for (const code of codes) {
    if (code === guess) continue
    const key = keyOf(code, guess, rules)
    const slot = slots[key]!
    if (slot > 0) {
      parts[slot - 1]!.push(code)
    } else {
      slots[key] = parts.push([code])
      keys.push(key)
    }
  }
  for (const key of keys) slots[key] = 0
  return parts
}
