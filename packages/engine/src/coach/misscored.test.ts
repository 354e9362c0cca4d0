import { expect, test } from 'vitest'
import { createGame, parseCode, playGuess, presets } from '../index.ts'
import { findMisscoredRows } from './index.ts'

const code = (digits) => parseCode(digits, presets.classic)
const play = (rules, secret, guesses) =>
  guesses.map(code).reduce(playGuess, createGame(rules, { secret: code(secret) }))

test('finds nothing wrong with a game that the engine scored', () => {
  const game = play(presets.classic, '5612', ['5566', '1234'])
  expect(findMisscoredRows(game, game.secret)).toEqual([])
})

test('names every wrong row, with the feedback that it should have had', () => {
  const { rules, turns, secret } = play(presets.classic, '5612', ['5566', '1234', '3333'])
  const slip = { exact: 1, misplaced: 2 }
  const scored = turns.map((turn, row) => (row === 1 ? turn : { ...turn, feedback: slip }))
  expect(findMisscoredRows({ rules, turns: scored }, secret)).toEqual([
    { row: 0, feedback: { exact: 1, misplaced: 1 } },
    { row: 2, feedback: { exact: 0, misplaced: 0 } },
  ])
})

test('with location check, the right counts on the wrong pegs are a mistake', () => {
  const feedback = { exact: 1, misplaced: 1, marks: ['absent', 'exact', 'absent', 'misplaced'] }
  const position = { rules: presets.normal, turns: [{ guess: code('4111'), feedback }] }
  const [found] = findMisscoredRows(position, code('1123'))
  expect(found.feedback.marks).toEqual(['absent', 'exact', 'misplaced', 'absent'])
})

test('refuses a secret that the rules do not allow', () => {
  expect(() => findMisscoredRows({ rules: presets.easy, turns: [] }, code('1123'))).toThrow(
    /no repeated color/,
  )
  expect(() => findMisscoredRows({ rules: presets.easy, turns: [] }, [0, 1])).toThrow(/4 pegs/)
})
