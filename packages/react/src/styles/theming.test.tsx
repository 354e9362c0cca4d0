import { render } from '@testing-library/react'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Mastermind } from '../index.ts'
import { gameAfter } from '../testing/games.ts'

const read = (path) => readFileSync(`${import.meta.dirname}/${path}`, 'utf8')
const manual = read('../../../../docs/theming.md')

test('every selector that the manual promises is in the markup', () => {
  const { container } = render(<Mastermind {...gameAfter('easy', '1234', '1325')} />)
  const selectors = manual.match(/(?<=`)\.mm-[^`]+/g)
  expect(selectors.length).toBeGreaterThan(10)
  expect(selectors.filter((selector) => !container.querySelector(selector))).toEqual([])
})

test('the manual lists exactly the variables that the styles read', () => {
  const variablesIn = (text) => new Set(text.match(/--mm-[a-z-]+/g))
  const styles = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.css'))
  expect(variablesIn(manual)).toEqual(variablesIn(styles.map(read).join()))
})
