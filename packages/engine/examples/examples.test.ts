import { presets } from '@mm/engine'
import { fromBrain } from '@mm/engine/brain'
import { evaluate, solvers } from '@mm/engine/solvers'
import { expect, test } from 'vitest'
import BacktrackingBrain from './backtracking-brain.ts'
import mostColors from './most-colors.ts'

test.each(['classic', 'fourOfSeven'])('the backtracking brain plays the lowest candidate on %s', (preset) => {
  const play = (solver) => evaluate(solver, presets[preset], { games: 200 })
  expect(play(fromBrain(BacktrackingBrain))).toEqual(play(solvers.firstConsistent))
})

test('mostColors beats the lowest candidate', () => {
  const total = (solver) => evaluate(solver, presets.classic, { games: 'all' }).totalGuesses
  expect(total(mostColors)).toBeLessThan(total(solvers.firstConsistent))
})
