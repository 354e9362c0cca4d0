// Inside the solvers a code is one number, four bits to a peg with the first peg highest, so that
// numeric order is lexicographic order. Scoring works on all the pegs at once (SWAR).
import type { Code, Feedback, Mark, Rules } from '../../types.ts'

export type Packed = number
/** Feedback as a number below `KEY_LIMIT`. */
export type Key = number

export const KEY_LIMIT = 1 << 16

const LOW_BITS = 0x11111111
const MARKS: readonly Mark[] = ['absent', 'exact', 'misplaced']

export const pack = (code: Code): Packed => code.reduce((packed, color) => packed * 16 + color, 0)

export function unpack(code: Packed, pegs: number): number[] {
  const colors: number[] = []
  for (let shift = 4 * pegs - 4; shift >= 0; shift -= 4) colors.push((code >>> shift) & 15)
  return colors
}

/** A bit for each color that the code holds. */
export function colorsIn(code: Packed, pegs: number): number {
  let mask = 0
  for (let shift = 4 * pegs - 4; shift >= 0; shift -= 4) mask |= 1 << ((code >>> shift) & 15)
  return mask
}

/** The low bit of every peg. */
export const allPegs = (pegs: number): number => LOW_BITS >>> (32 - 4 * pegs)

/** The low bit of each peg where two codes agree, unused pegs included. */
export function samePegs(a: Packed, b: Packed): number {
  const differ = a ^ b
  const folded = differ | (differ >>> 2)
  return ~(folded | (folded >>> 1)) & LOW_BITS
}

export const countPegs = (bits: number): number => Math.imul(bits, LOW_BITS) >>> 28

/** Two bits for each peg, folded into sixteen. */
export function foldPegs(exact: number, misplaced: number): Key {
  const both = exact | (misplaced << 1)
  return (both | (both >>> 14)) & 0xffff
}

export function keyOf(secret: Packed, guess: Packed, { pegs, locationCheck }: Rules): Key {
  const exact = samePegs(secret, guess) & allPegs(pegs)
  let misplaced = 0
  let open = allPegs(pegs) ^ exact
  for (let rest = open; rest !== 0; rest &= rest - 1) {
    const color = (secret >>> (31 - Math.clz32(rest & -rest))) & 15
    const matches = samePegs(guess, Math.imul(color, LOW_BITS)) & open
    // The leftmost match is the highest bit; with no match, the mask leaves nothing.
    const leftmost = (1 << (31 - Math.clz32(matches))) & matches
    misplaced |= leftmost
    open ^= leftmost
  }
  return locationCheck ? foldPegs(exact, misplaced) : countPegs(exact) * 16 + countPegs(misplaced)
}

export function keyOfFeedback({ exact, misplaced, marks }: Feedback): Key {
  if (!marks) return exact * 16 + misplaced
  return foldPegs(pack(marks.map((mark) => MARKS.indexOf(mark))), 0)
}

export function feedbackOfKey(key: Key, { pegs, locationCheck }: Rules): Feedback {
  if (!locationCheck) return { exact: key >>> 4, misplaced: key & 15 }
  const both = (key & 0x3333) | ((key & 0xcccc) << 14)
  return {
    exact: countPegs(both & LOW_BITS),
    misplaced: countPegs((both >>> 1) & LOW_BITS),
    marks: unpack(both, pegs).map((mark) => MARKS[mark]!),
  }
}
