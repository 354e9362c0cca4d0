import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { defineRules, MastermindError, parseCode, presets, score } from './index.ts'

const scoreText = (secret, guess, locationCheck = false) => {
  const rules = defineRules({ pegs: secret.length, locationCheck })
  return score(parseCode(secret, rules), parseCode(guess, rules), rules)
}

describe('known cases', () => {
  test.each([
    ['5612', '5566', 1, 1],
    ['3456', '3333', 1, 0],
    ['1234', '4321', 0, 4],
    ['1234', '1234', 4, 0],
  ])('secret %s, guess %s: %i exact, %i misplaced', (secret, guess, exact, misplaced) => {
    expect(scoreText(secret, guess)).toStrictEqual({ exact, misplaced })
  })

  test.each([
    ['12345', '15565', ['exact', 'absent', 'absent', 'absent', 'exact']],
    ['1123', '4111', ['absent', 'exact', 'misplaced', 'absent']],
  ])('with location check, secret %s, guess %s', (secret, guess, marks) => {
    expect(scoreText(secret, guess, true).marks).toEqual(marks)
  })

  test('without location check, nothing tells which peg earned the pin', () => {
    expect(JSON.stringify(scoreText('1234', '1555'))).toBe(JSON.stringify(scoreText('1234', '5554')))
  })
})

describe('against a plain reference', () => {
  const pairs = fc
    .tuple(fc.integer({ min: 2, max: 8 }), fc.integer({ min: 2, max: 10 }))
    .chain(([pegs, colors]) => {
      const code = fc.array(fc.nat(colors - 1), { minLength: pegs, maxLength: pegs })
      return fc.record({ size: fc.constant({ pegs, colors }), secret: code, guess: code })
    })
  const options = { seed: 1, numRuns: 3000 }
  const copies = (code, color) => code.filter((other) => other === color).length

  test("counts follow Knuth's formula", () => {
    fc.assert(
      fc.property(pairs, ({ size, secret, guess }) => {
        const exact = guess.filter((color, place) => color === secret[place]).length
        let shared = 0
        for (const color of new Set(guess)) shared += Math.min(copies(secret, color), copies(guess, color))
        expect(score(secret, guess, defineRules(size))).toStrictEqual({ exact, misplaced: shared - exact })
      }),
      options,
    )
  })

  test('the nth stray peg of a color is misplaced if the secret has n of them unmatched', () => {
    fc.assert(
      fc.property(pairs, ({ size, secret, guess }) => {
        const stray = (code) => code.map((color, place) => (secret[place] === guess[place] ? -1 : color))
        const marks = stray(guess).map((color, place, all) => {
          if (color < 0) return 'exact'
          return copies(all.slice(0, place + 1), color) <= copies(stray(secret), color)
            ? 'misplaced'
            : 'absent'
        })
        expect(score(secret, guess, defineRules({ ...size, locationCheck: true }))).toStrictEqual({
          ...score(secret, guess, defineRules(size)),
          marks,
        })
      }),
      options,
    )
  })
})

test.each([
  [[0, 1, 2]],
  [[0, 1, 2, 6]],
  [[0, 1, 2, -1]],
  [[0, 1, 2, 0.5]],
  [[0, 1, 2, '3']],
  ['0123'],
  [null],
])('refuses the code %j', (code) => {
  expect(() => score([0, 1, 2, 3], code, presets.classic)).toThrow(MastermindError)
  expect(() => score(code, [0, 1, 2, 3], presets.classic)).toThrow(/secret/)
})

test('refuses to score without rules', () => {
  expect(() => score([0, 1], [0, 1])).toThrow(/needs a preset or rules/)
})
