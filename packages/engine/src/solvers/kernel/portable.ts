// The kernel in plain TypeScript, one guess at a time, for hosts that forbid WebAssembly.
import type { Rules } from '../../types.ts'
import { allPegs, countPegs, foldPegs, KEY_LIMIT, type Packed, samePegs, unpack } from '../codes/packed.ts'
import type { Criterion, Kernel } from './kernel.ts'

/** Calls `visit` with each arrangement of these sorted colors, lowest first. */
function arrange(colors: readonly number[], visit: (guess: Packed) => void, prefix = 0, taken = 0): void {
  if (taken === (1 << colors.length) - 1) return visit(prefix)
  let previous = -1
  for (let peg = 0; peg < colors.length; peg++) {
    if ((taken >> peg) & 1 || colors[peg] === previous) continue
    previous = colors[peg]!
    arrange(colors, visit, prefix * 16 + previous, taken | (1 << peg))
  }
}

function selectCandidates(
  candidates: readonly Packed[],
  rules: Rules,
  criterion: Criterion,
  sizes: Int32Array,
) {
  const { pegs, locationCheck } = rules
  const { probeCost, worstCase } = criterion
  const count = candidates.length
  const codes = Int32Array.from(candidates)
  const costs = criterion.costs(count)
  const used = allPegs(pegs)
  const fullClass = locationCheck ? foldPegs(0, used) : pegs * 16
  const combine = (a: number, b: number) => (worstCase ? Math.max(a, b) : a + b)

  const copies = Array.from({ length: rules.colors }, () => new Uint8Array(count))
  candidates.forEach((code, index) => unpack(code, pegs).forEach((color) => copies[color]![index]!++))

  // A class plus the exact matches gives a key, so each class leaves room for them.
  const classes = new Uint16Array(count)
  const present = new Uint16Array(count)
  let colors: number[] = []
  const weightOf = (peg: number) => (locationCheck ? foldPegs(0, 1 << (4 * peg)) : 16)

  function mostParts(name: number): number {
    if (!locationCheck) return Math.min(name / 16 + 1, pegs)
    return 1 << colors.filter((color) => name & weightOf(colors.indexOf(color))).length
  }

  function costOfEvenSplit(size: number, parts: number): number {
    if (worstCase) return costs[Math.ceil(size / parts)]!
    const each = Math.floor(size / parts)
    const larger = size % parts
    return (parts - larger) * costs[each]! + (larger > 0 ? larger * costs[each + 1]! : 0)
  }

  function classify(palette: Packed): number {
    colors = unpack(palette, pegs)
    classes.fill(0)
    colors.forEach((color, peg) => {
      const [held, earlier, weight] = [copies[color]!, peg - colors.indexOf(color), weightOf(peg)]
      for (let index = 0; index < count; index++) classes[index]! += weight & ((earlier - held[index]!) >> 31)
    })
    for (const name of classes) sizes[name]!++
    const extra = sizes[fullClass]! > 0 ? 0 : probeCost
    let bound = 0
    for (const name of classes) {
      if (sizes[name]! > 1) bound = combine(bound, costOfEvenSplit(sizes[name]!, mostParts(name)))
      sizes[name] = 0
    }
    return bound + extra
  }

  function costOf(guess: Packed): number {
    let parts = 0
    for (let index = 0; index < count; index++) {
      const exact = samePegs(codes[index]!, guess) & used
      const key = classes[index]! + (locationCheck ? foldPegs(exact, 0) : countPegs(exact))
      if (sizes[key]!++ === 0) present[parts++] = key
    }
    const extra = sizes[fullClass + (locationCheck ? foldPegs(used, 0) : pegs)]! > 0 ? 0 : probeCost
    let cost = 0
    while (parts > 0) {
      const key = present[--parts]!
      cost = combine(cost, costs[sizes[key]!]!)
      sizes[key] = 0
    }
    return cost + extra
  }

  const weigh: Kernel['weigh'] = (below, report) =>
    arrange(colors, (guess) => {
      const cost = costOf(guess)
      if (cost < below) report(guess, cost)
    })

  return { classify, weigh }
}

export function createPortableKernel(): Kernel {
  /** The size of each class or part. All zero between uses. */
  const sizes = new Int32Array(KEY_LIMIT)
  let loaded: Omit<Kernel, 'load'>
  return {
    load(candidates, rules, criterion) {
      loaded = selectCandidates(candidates, rules, criterion, sizes)
    },
    classify: (palette) => loaded.classify(palette),
    weigh: (below, report) => loaded.weigh(below, report),
  }
}
