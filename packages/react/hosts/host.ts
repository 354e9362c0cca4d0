// Throw-away apps outside the repository, set up as a developer would.
import { type ChildProcess, exec, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify, stripVTControlCharacters } from 'node:util'
import { test as base, expect } from '../browser/player.ts'

export const REPOSITORY = resolve(import.meta.dirname, '../../..')

export const tarballs = () =>
  readdirSync(join(REPOSITORY, 'packs')).map((name) => JSON.stringify(join(REPOSITORY, 'packs', name)))

// Nothing of the workspace may reach a host: not its tools, and not npm's settings for this script.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle)|npm_config_(local_prefix|loglevel)|NODE_(OPTIONS|PATH))/.test(name),
    ),
  ),
  PATH: process.env.PATH?.replaceAll(/[^:]*node_modules[^:]*:/g, ''),
  NEXT_TELEMETRY_DISABLED: '1',
}

export async function run(command: string, cwd: string): Promise<string> {
  try {
    return (await promisify(exec)(command, { cwd, env })).stdout
  } catch (error) {
    const { stdout, stderr } = error as { stdout: string; stderr: string }
    throw new Error(`${command} failed:\n${stdout}\n${stderr}`, { cause: error })
  }
}

function createHost(folder: string) {
  let server: ChildProcess | undefined
  async function stop() {
    if (server?.exitCode !== null || server.signalCode) return
    process.kill(-server.pid!, 'SIGTERM')
    await once(server, 'close')
  }
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }))
  return {
    stop,
    copy: (template: string) => cpSync(join(import.meta.dirname, template), folder, { recursive: true }),
    write: (name: string, text: string) => writeFileSync(join(folder, name), text),
    run: (command: string) => run(command, folder),
    /** Starts a server in place of the last one, and returns the address that it prints. */
    async serve(command: string): Promise<string> {
      await stop()
      server = spawn(command, { cwd: folder, env, shell: true, detached: true })
      let output = ''
      for (const stream of [server.stdout, server.stderr]) {
        stream!.on('data', (text) => (output += stripVTControlCharacters(String(text))))
      }
      const address = /http:\/\/(localhost|127\.0\.0\.1):\d+\S*/
      await expect.poll(() => output, { timeout: 60_000 }).toMatch(address)
      return address.exec(output)![0]
    },
  }
}

export const test = base.extend<{ host: ReturnType<typeof createHost> }>({
  host: async ({ context }, provide) => {
    await context.route('**/favicon.ico', (route) => route.fulfill({ status: 204 }))
    const folder = mkdtempSync(join(tmpdir(), 'mastermind-host-'))
    const host = createHost(folder)
    await provide(host)
    await host.stop()
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  },
})
