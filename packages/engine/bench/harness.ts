import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import type { Jobs } from './jobs.ts'

const folder = mkdtempSync(join(tmpdir(), 'mastermind-bench-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))

async function bundle(entry: string, name: string, minify: boolean): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: { entry: join(import.meta.dirname, entry), formats: ['es'], fileName: () => name },
      rolldownOptions: { output: { minify } },
    },
  })
  return join(folder, name)
}

// Bundled, so that the jobs run in plain Node, with no TypeScript loader beside them.
const child = await bundle('child.ts', 'child.mjs', false)

export function runJob<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>) {
  const output = execFileSync(process.execPath, [child, JSON.stringify([name, ...args])], {
    encoding: 'utf8',
  })
  return JSON.parse(output) as ReturnType<Jobs[Name]>
}

/** The run with the median time. */
export function medianOf<Result extends { ms: number }>(runs: number, run: () => Result): Result {
  return Array.from({ length: runs }, run).sort((a, b) => a.ms - b.ms)[runs >> 1]!
}

/** Bytes of all of `@mm/engine/solvers`, minified and gzipped. */
export async function solverSize(): Promise<number> {
  return gzipSync(readFileSync(await bundle('../src/solvers/index.ts', 'solvers.mjs', true))).length
}
