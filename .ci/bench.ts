// The engine's benchmark, then the demo's in Chromium. Naming sections runs only those.
import { spawnSync } from 'node:child_process'

const args = process.argv.slice(2).filter((arg) => arg !== '--')
const sections = args.filter((arg) => !arg.startsWith('-'))

function run(script: string, given: string[]) {
  const flags = ['--import', 'tsx', '--conditions=@mm/source']
  const { status } = spawnSync(process.execPath, [...flags, script, ...given], { stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}

const engineArgs = args.filter((arg) => arg !== 'browser')
if (sections.join() !== 'browser') run('packages/engine/bench/main.ts', engineArgs)
if (!sections.length || sections.includes('browser')) run('apps/demo/bench/main.ts', [])
