import type { Meta, StoryObj } from '@storybook/react-vite'
import { Mastermind } from '../../index.ts'
import { Candidates } from '../index.ts'
import '../coach.css'

const meta = {
  title: 'Coach/Candidates',
  component: Candidates,
  render: (args) => (
    <Mastermind rules="easy" seed="coach" showSettings={false}>
      <Candidates {...args} />
    </Mastermind>
  ),
} satisfies Meta<typeof Candidates>
export default meta
type Story = StoryObj<typeof meta>

/** Play a row or two, and the last few codes appear. */
export const DuringPlay: Story = {}

/** The number alone gives no code away, so the game does not count as assisted. */
export const NumberOnly: Story = { args: { limit: 0 } }
