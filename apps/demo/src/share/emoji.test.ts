import { createGame, parseCode, playGuess, presets } from '@mm/engine'
import { expect, test } from 'vitest'
import { emojiResult } from './emoji.ts'

function finish(rules, secret, guesses, by = []) {
  const start = createGame(rules, { secret: parseCode(secret, rules) })
  const game = guesses.reduce((played, guess) => playGuess(played, parseCode(guess, rules)), start)
  const turns = game.turns.map((turn, row) => ({ ...turn, by: by[row] ?? 'player' }))
  return { ...game, turns, assisted: by.length > 0 }
}

test('with location check, each square stands for its peg', () => {
  expect(emojiResult('Normal', finish(presets.normal, '1123', ['4111', '1123']))).toBe(
    'Normal · 2/12\n⬜🟩🟨⬜\n🟩🟩🟩🟩',
  )
})

test('without it, squares tell neither places nor colors', () => {
  const results = [
    finish(presets.classic, '1234', ['1525', '1234']),
    finish(presets.classic, '6543', ['1613', '6543']),
  ].map((game) => emojiResult('Classic', game))
  expect(results).toEqual(Array(2).fill('Classic · 2/10\n🟩🟨⬜⬜\n🟩🟩🟩🟩'))
})

test('a loss, a hint and Solution are owned up to', () => {
  const rules = { ...presets.classic, rows: 1 }
  expect(emojiResult('A', finish(rules, '1234', ['5555']))).toBe('A · X/1\n⬜⬜⬜⬜')
  expect(emojiResult('A', finish(rules, '1234', ['1234'], ['hint']))).toBe('A · 1/1 💡\n🟩🟩🟩🟩 💡')
  const solved = { ...finish(rules, '1234', ['1234'], ['machine']), status: 'solved' }
  expect(emojiResult('A', solved)).toBe('A · X/1 🤖\n🟩🟩🟩🟩 🤖')
})
