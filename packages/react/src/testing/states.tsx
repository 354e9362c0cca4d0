// The real states of a game, shared by the stories.
import type { Decorator } from '@storybook/react-vite'
import { MastermindProvider, type MastermindProviderProps } from '../index.ts'
import { gameAfter } from './games.ts'

export const states = {
  empty: gameAfter('easy', '3152'),
  locationCheck: gameAfter('normal', '3152', '1234', '3512'),
  groupedPins: gameAfter('classic', '3152', '1122', '1234', '3512'),
  won: gameAfter('normal', '3152', '1234', '3512', '3152'),
  lost: gameAfter({ rows: 4 }, '3152', '1122', '1234', '3512', '3125'),
  extreme: gameAfter('extreme', '728315', '112233', '445566', '778812', '127385'),
}

/** Puts a story in a provider, whose props come from the story's `game` parameter. */
export const inProvider: Decorator = (Story, { parameters }) => (
  <MastermindProvider {...(parameters.game as MastermindProviderProps)}>
    <Story />
  </MastermindProvider>
)

export const inState = (game: MastermindProviderProps) => ({ parameters: { game } })

/** Controls for what every component forwards to its element. */
export const forwarded = {
  className: { control: 'text', description: 'Added to the element’s own class.' },
  style: { control: 'object', description: 'Inline styles, CSS variables included.' },
  dir: {
    control: 'inline-radio',
    options: ['ltr', 'rtl'],
    description: 'Like any other attribute, it is forwarded.',
  },
} as const
