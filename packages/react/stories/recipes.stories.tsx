import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ComponentType } from 'react'
import { expect, waitFor, within } from 'storybook/test'
import * as bullsAndCows from './recipes/bulls-and-cows.tsx'
import * as childrensBoard from './recipes/childrens-board.tsx'
import * as customInterface from './recipes/custom-interface.tsx'
import * as customSolver from './recipes/custom-solver.tsx'
import * as serverHeldSecret from './recipes/server-held-secret.tsx'
import * as twoBoards from './recipes/two-boards.tsx'

/** Each recipe is a complete file. Its source is shown under it, and in the Code panel. */
const meta: Meta = { title: 'Recipes', parameters: { docs: { canvas: { sourceState: 'shown' } } } }
export default meta

const sources = import.meta.glob<string>('./recipes/*', { query: '?raw', import: 'default', eager: true })

function recipe(Recipe: ComponentType, ...files: string[]): StoryObj {
  const code = files.map((file) => `// ${file}\n${sources[`./recipes/${file}`]}`).join('\n')
  return { render: () => <Recipe />, parameters: { docs: { source: { code, language: 'tsx' } } } }
}

const hears = (region: HTMLElement, text: RegExp) =>
  waitFor(() => expect(region).toHaveTextContent(text), { timeout: 30_000 })

export const TwoBoards: StoryObj = {
  ...recipe(twoBoards.TwoBoards, 'two-boards.tsx'),
  play: async ({ canvas, userEvent }) => {
    const [left, right] = canvas.getAllByRole('region').map((region) => within(region))
    await userEvent.click(left!.getByRole('button', { name: 'red' }))
    await expect(left!.getByRole('button', { name: 'Hole 1: red' })).toBeVisible()
    await expect(right!.getByRole('button', { name: 'Hole 1: empty' })).toBeVisible()
  },
}

export const BullsAndCows: StoryObj = {
  ...recipe(bullsAndCows.BullsAndCows, 'bulls-and-cows.tsx'),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: '0' }))
    await userEvent.keyboard('123{Enter}')
    await hears(canvas.getByRole('status'), /0, 1, 2, 3\. \d bulls?, \d cows?/)
  },
}

export const ChildrensBoard: StoryObj = {
  ...recipe(childrensBoard.ChildrensBoard, 'childrens-board.tsx'),
  name: 'Children’s board',
  play: async ({ canvas, userEvent }) => {
    for (const name of ['frog', 'fox', 'pig', 'Look!'])
      await userEvent.click(canvas.getByRole('button', { name }))
    await hears(canvas.getByRole('status'), /Row 1: frog/)
  },
}

export const ServerHeldSecret: StoryObj = {
  ...recipe(serverHeldSecret.ServerHeldSecret, 'server-held-secret.tsx'),
  name: 'Server-held secret',
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('checkbox'))
    await userEvent.click(canvas.getByRole('button', { name: 'red' }))
    await userEvent.keyboard('234{Enter}')
    await hears(canvas.getByRole('status'), /Your row is kept/)
    await userEvent.click(canvas.getByRole('checkbox'))
    await userEvent.click(canvas.getByRole('button', { name: 'Get result' }))
    await hears(canvas.getByRole('status'), /Row 1: red, blue, green, yellow/)
  },
}

export const CustomSolver: StoryObj = {
  ...recipe(customSolver.CustomSolver, 'custom-solver.tsx', 'custom-solver.worker.ts'),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Hint' }))
    await hears(canvas.getByRole('status'), /Hole 4: yellow.*can be the secret/)
  },
}

export const CustomInterface: StoryObj = {
  ...recipe(customInterface.CustomInterface, 'custom-interface.tsx'),
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole('textbox'), '1 1 2 2{Enter}')
    await hears(canvas.getByRole('listitem'), /1122: \d exact/)
  },
}
