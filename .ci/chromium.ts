import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? []
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  const found = process.env.CHROMIUM_PATH ?? onPath
  if (!found) throw new Error('No Chromium on PATH. Install one, or set CHROMIUM_PATH to its executable.')
  return found
}

/** Playwright's launch options for the machine's own Chromium. */
export const launchOptions = () => ({ executablePath: findChromium(), args: ['--disable-quic'] })
