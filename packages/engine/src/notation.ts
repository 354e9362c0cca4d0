import { describe, MastermindError } from './error.ts'
import { checkRules } from './rules.ts'
import type { Code, Rules } from './types.ts'

const SEPARATORS = /[\s,;、\p{Pd}]+/u

/** Reads a code as people type it: colors count from 1, and 0 is the tenth. */
export function parseCode(text: string, rules: Rules): Code {
  const { pegs, colors } = checkRules(rules)
  const refuse = (need: string) =>
    new MastermindError('invalid-code', `A code needs ${need}; got ${describe(text)}.`, { pegs, colors })
  if (typeof text !== 'string') throw refuse('to be text, such as "1234"')

  // NFKC turns full-width digits and punctuation into the plain ones.
  const words = text.normalize('NFKC').split(SEPARATORS).filter(Boolean)
  // "10" is one peg only where separators show it to be.
  const digits = words.map((word) => (word === '10' && words.length > 1 ? '0' : word)).join('')
  if (/\D/.test(digits)) throw refuse('digits only, with or without spaces, commas, semicolons or dashes')
  if (digits.length !== pegs) throw refuse(`${pegs} pegs`)

  const code = Array.from(digits, (digit) => (Number(digit) + 9) % 10)
  if (code.some((color) => color >= colors)) throw refuse(`colors from 1 to ${colors}`)
  return code
}

/** Writes a code as `parseCode` reads it. */
export function formatCode(code: Code): string {
  if (
    !Array.isArray(code) ||
    ![...code].every((color) => Number.isInteger(color) && color >= 0 && color < 10)
  ) {
    throw new MastermindError(
      'invalid-code',
      `A code is a list of colors from 0 to 9; got ${describe(code)}.`,
    )
  }
  return code.map((color) => (color + 1) % 10).join('')
}
