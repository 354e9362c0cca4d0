export const combine = (a: number, b: number, worstCase: boolean): number =>
  worstCase ? Math.max(a, b) : a + b

export function costOfEvenSplit(
  costs: Float64Array,
  size: number,
  parts: number,
  worstCase: boolean,
): number {
  if (worstCase) return costs[Math.ceil(size / parts)]!
  const each = Math.floor(size / parts)
  const larger = size % parts
  return (parts - larger) * costs[each]! + (larger > 0 ? larger * costs[each + 1]! : 0)
}
