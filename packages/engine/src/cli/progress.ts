export interface Output {
  readonly isTTY?: boolean
  readonly columns?: number
  write(text: string): unknown
}

const WIDTH = 30
const REDRAW_MS = 100
const CLEAR_LINE = '\r\x1b[K'

/** A progress bar on a terminal; anywhere else, nothing. */
export function createProgressBar(output: Output, label: string) {
  let drawnAt = -Infinity
  return {
    update({ games, total }: { games: number; total: number }): void {
      if (!output.isTTY || performance.now() - drawnAt < REDRAW_MS) return
      drawnAt = performance.now()
      const bar = '█'.repeat(Math.floor((WIDTH * games) / total)).padEnd(WIDTH, '░')
      // A line that wrapped could not be redrawn.
      output.write(CLEAR_LINE + `${label} ${bar} ${games}/${total}`.slice(0, (output.columns || 80) - 1))
    },
    clear(): void {
      if (drawnAt > -Infinity) output.write(CLEAR_LINE)
    },
  }
}
