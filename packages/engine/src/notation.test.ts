import fc from 'fast-check'
import { expect, test } from 'vitest'
import { defineRules, formatCode, MastermindError, parseCode, presets } from './index.ts'

test.each([
  '1234',
  '1 2 3 4',
  '1,2,3,4',
  '1, 2, 3, 4',
  '1;2;3;4',
  '1-2-3-4',
  '  1234 ',
  '1234\r\n',
  '１２３４',
  '１，２，３，４',
])('reads %j', (text) => {
  expect(parseCode(text, presets.classic)).toEqual([0, 1, 2, 3])
})

test('the tenth color is 0, or 10 between separators', () => {
  expect(parseCode('90123', presets.fiveOfTen)).toEqual([8, 9, 0, 1, 2])
  expect(parseCode('9 10 1 2 3', presets.fiveOfTen)).toEqual([8, 9, 0, 1, 2])
  expect(formatCode([8, 9, 0, 1, 2])).toBe('90123')
})

test('a 10 among too few pegs is not read as two pegs', () => {
  expect(() => parseCode('10 1 2 3', presets.fiveOfTen)).toThrow(/5 pegs/)
})

test.each([
  ['123', /4 pegs/],
  ['', /4 pegs/],
  ['1237', /from 1 to 6/],
  ['1230', /from 1 to 6/],
  ['12a4', /digits only/],
  [1234, /text/],
])('refuses %j, and names the cause', (text, cause) => {
  expect(() => parseCode(text, presets.classic)).toThrow(cause)
})

test('formatCode refuses what is not a code', () => {
  for (const code of [[10], [-1], '1234', undefined]) expect(() => formatCode(code)).toThrow(MastermindError)
})

test('a formatted code reads back', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9), { minLength: 2, maxLength: 8 }), (code) => {
      expect(parseCode(formatCode(code), defineRules({ pegs: code.length, colors: 10 }))).toEqual(code)
    }),
    { seed: 1 },
  )
})

test('mangled text gives a legal code or a MastermindError', () => {
  const nearMiss = fc.string({ unit: fc.constantFrom(...'1234567890 ,;-\n１½²'.split('')), maxLength: 9 })
  fc.assert(
    fc.property(fc.oneof(nearMiss, fc.string({ unit: 'binary' }), fc.anything()), (text) => {
      let outcome
      try {
        outcome = formatCode(parseCode(text, presets.classic))
      } catch (error) {
        outcome = error.name
      }
      expect(outcome).toMatch(/^([1-6]{4}|MastermindError)$/)
    }),
    { seed: 1, numRuns: 3000 },
  )
})
