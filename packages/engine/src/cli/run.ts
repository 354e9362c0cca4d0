import { evaluate } from '../solvers/index.ts'
import { explain } from './explain.ts'
import { loadSolver, type NamedSolver } from './load-solver.ts'
import { HELP, type Options, parseOptions } from './options.ts'
import { createProgressBar, type Output } from './progress.ts'
import { formatJson, formatReport, type Result } from './report.ts'

function measure(solver: NamedSolver, { rules, games, seed, effort }: Options, terminal: Output): Result {
  const bar = createProgressBar(terminal, solver.name)
  const start = performance.now()
  try {
    const evaluation = evaluate(solver, rules, { games, seed, effort, onProgress: bar.update })
    return { solver: solver.name, ...evaluation, seconds: Math.round(performance.now() - start) / 1000 }
  } finally {
    bar.clear()
  }
}

/** The whole command. Returns its exit code. */
export async function run(args: readonly string[], stdout: Output, stderr: Output): Promise<number> {
  let files: readonly string[] = []
  try {
    const options = parseOptions(args)
    if (options === 'help') {
      stdout.write(HELP)
      return 0
    }
    files = options.solvers
    // All are loaded first, so that a mistyped name does not wait for a long run.
    const solvers = await Promise.all(options.solvers.map(loadSolver))
    const results = solvers.map((solver) => measure(solver, options, stderr))
    stdout.write(options.json ? formatJson(options, results) : formatReport(options, results))
    return 0
  } catch (error) {
    stderr.write(`mm-evaluate: ${explain(error, files)}\n`)
    return 1
  }
}
