import type { Packed } from '../codes/packed.ts'

interface Link<Value> {
  readonly candidates: readonly Packed[]
  readonly value: Value
  readonly next: Link<Value> | undefined
}

/** A hash table keyed by sets of candidates, which many lines of play reach alike. */
export function createMemo<Value>(): (candidates: readonly Packed[], make: () => Value) => Value {
  const buckets = new Map<number, Link<Value>>()
  return (candidates, make) => {
    let hash = 0
    for (const code of candidates) hash = Math.imul(hash ^ (hash >>> 15) ^ code, 0x2c1b3c6d)
    hash >>>= 2
    for (let link = buckets.get(hash); link; link = link.next) {
      const known = link.candidates
      if (known.length === candidates.length && known.every((code, index) => code === candidates[index])) {
        return link.value
      }
    }
    const value = make()
    buckets.set(hash, { candidates, value, next: buckets.get(hash) })
    return value
  }
}
