import { parseArgs } from 'node:util'
import { defineRules, type PresetName, presets, type Rules } from '../index.ts'
import { solvers } from '../solvers/index.ts'

export const HELP = `Plays Mastermind solvers against many secrets, and compares them.

Usage: mm-evaluate [options]

  --rules <preset>    ${Object.keys(presets).join(', ')}
                      (default: classic); the next four options change it
  --pegs <2-8>        pegs in a code
  --colors <2-10>     colors to choose from
  --no-repeats        the secret repeats no color
  --location-check    feedback tells which peg earned which pin
  --solver <solver>   a name or the path of a module; repeat it to compare (default: best)
                      ${Object.keys(solvers).join(', ')}
  --games <all|n>     every secret (the default, also -1), or n random ones
  --effort <number>   multiplies a solver's work (default: 1)
  --seed <text>       fixes the random secrets, which all solvers share (default: 1)
  --json              print the results as JSON
  -h, --help          print this

A module's default export is a solver ({ nextGuess }) or a class that extends MasterMindMachine.

Example: mm-evaluate --rules hard --solver entropy --solver ./my-solver.js --games 1000
`

export interface Options {
  readonly rules: Rules
  readonly solvers: readonly string[]
  readonly games: 'all' | number
  readonly effort: number
  readonly seed: string
  readonly json: boolean
}

const FLAGS = {
  rules: { type: 'string', default: 'classic' },
  pegs: { type: 'string' },
  colors: { type: 'string' },
  'no-repeats': { type: 'boolean' },
  'location-check': { type: 'boolean' },
  solver: { type: 'string', multiple: true },
  games: { type: 'string', default: 'all' },
  effort: { type: 'string' },
  seed: { type: 'string', default: '1' },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h' },
} as const

/** `parseArgs` would take the -1 of `--games -1` for an option. */
function joinNegatives(args: readonly string[]): string[] {
  const joined: string[] = []
  for (const arg of args) {
    if (/^-\d/.test(arg) && /^--[a-z]+$/.test(joined.at(-1) ?? '')) joined.push(`${joined.pop()}=${arg}`)
    // pnpm passes on the separator that npm drops.
    else if (arg !== '--') joined.push(arg)
  }
  return joined
}

function readFlags(args: readonly string[]) {
  try {
    return parseArgs({ args: joinNegatives(args), options: FLAGS }).values
  } catch (error) {
    const [firstSentence] = (error as Error).message.split(/\.(?:\s|$)/)
    throw new Error(`${firstSentence}. See --help.`, { cause: error })
  }
}

function toNumber(flag: string, text: string | undefined, expected = 'a number'): number | undefined {
  if (text === undefined) return undefined
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text)
  throw new Error(`--${flag} must be ${expected}; got ${JSON.stringify(text)}.`)
}

export function parseOptions(args: readonly string[]): Options | 'help' {
  const flags = readFlags(args)
  if (flags.help) return 'help'
  if (!Object.hasOwn(presets, flags.rules)) {
    const names = Object.keys(presets).join(', ')
    throw new Error(`--rules must be one of ${names}; got ${JSON.stringify(flags.rules)}.`)
  }
  const preset = presets[flags.rules as PresetName]
  return {
    rules: defineRules({
      pegs: toNumber('pegs', flags.pegs) ?? preset.pegs,
      colors: toNumber('colors', flags.colors) ?? preset.colors,
      rows: preset.rows,
      repeats: preset.repeats && !flags['no-repeats'],
      locationCheck: flags['location-check'] ?? preset.locationCheck,
    }),
    solvers: flags.solver ?? ['best'],
    games: ['all', '-1'].includes(flags.games) ? 'all' : toNumber('games', flags.games, 'all or a number')!,
    effort: toNumber('effort', flags.effort) ?? 1,
    seed: flags.seed,
    json: flags.json,
  }
}
